//! `flipquine export -o OUT.html`: the pages that the tests look at, and the browsers that they share.

mod controls;
mod copying;
mod looks;
mod words;

use crate::browser::{Browser, Site};
use crate::support::*;
use std::sync::{LazyLock, Mutex, PoisonError};

/// Markup, and everything that the page's own template, escapes or script could mistake.
const ATTACK: &str = "<!--<script></script></title><img src=x onerror=alert(1)>&amp;&#60;{title}";

/// A file name cannot hold a slash.
const ODD_NAME: &str = "\"><img src=x onerror=alert(1)>&amp;.rs";

/// A solution of 13 pages, with a shelf.
static REEL: LazyLock<String> = LazyLock::new(|| {
    let rows = ".......\n".repeat(6);
    let puzzle = format!("ABB....\n{rows}\n{rows}......A\n");
    Folder::new().pipe(&puzzle, "generate - --terminal 80x24").succeeds()
});

/// The text of a page of [`REEL`], counted from 1.
fn page(number: usize) -> String {
    REEL.parse::<flipquine::Reel>().unwrap().pages().nth(number - 1).unwrap().into()
}

fn odd_program() -> String {
    format!("\n\n  fn main() {{\n\t\"{ATTACK} 名😀\0\"; /* <i> */ }}\n\n ")
}

fn export(text: &str, options: &str) -> String {
    let folder = Folder::new();
    folder.pipe(text, &format!("export - -o out.html {options}")).succeeds_silently();
    folder.read("out.html")
}

/// The pages that the browsers look at.
fn site() -> &'static Site {
    static SITE: LazyLock<Site> = LazyLock::new(|| {
        let folder = Folder::with(ODD_NAME, odd_program());
        let mut odd = folder.command(FLIPQUINE, "export -o odd.html");
        finish(odd.args([ODD_NAME, "--title", ATTACK]).env("RUSTC", "missing")).succeeds();
        let reel = export(&REEL, "");
        Site::from([
            ("loading", reel.split("<script type").next().unwrap().into()),
            ("reel", reel),
            ("tall", export(&DEFAULT_REEL, "--pages 1")),
            ("spaced", export(&REEL.replace('\n', &format!("{:300}\n", "")), "")),
            ("art", export(&REEL, "--plain --theme light --pages 2-3 --pause 600")),
            ("game", export(&folder.run("game --terminal 80x24").succeeds(), "--theme light")),
            ("odd", folder.read("odd.html")),
            ("frame", "<!DOCTYPE html><body>".into()),
        ])
    });
    &SITE
}

/// A browser that the tests share, if it is installed.
type Shared = LazyLock<Mutex<Option<Browser>>>;

static CHROMIUM: Shared = LazyLock::new(|| Mutex::new(Browser::chromium(site)));
static FIREFOX: Shared = LazyLock::new(|| Mutex::new(Browser::firefox(site)));

/// Waits until `browser` is free, and runs `check` in it.
fn take_turn(browser: &Shared, check: fn(&Browser)) {
    // Each check opens its own page, so one that has failed does not spoil the next.
    if let Some(browser) = &*browser.lock().unwrap_or_else(PoisonError::into_inner) {
        check(browser);
    }
}

/// Makes a test of each of these checks for each browser.
macro_rules! in_each_browser {
    ($($check:ident,)*) => {$(
        mod $check {
            use crate::web_page::{take_turn, CHROMIUM, FIREFOX};

            #[test]
            fn chromium() {
                take_turn(&CHROMIUM, super::$check);
            }

            #[test]
            fn firefox() {
                take_turn(&FIREFOX, super::$check);
            }
        }
    )*};
}
use in_each_browser;

#[test]
fn the_file_is_small_and_loads_nothing() {
    let html = export(&DEFAULT_REEL, "");
    assert!(html.len() * 2 <= DEFAULT_REEL.len() * 3, "{}", html.len());
    for link in ["http:", "https:", " src=", "url(", "@import"] {
        assert!(!html.contains(link), "{link}");
    }
}
