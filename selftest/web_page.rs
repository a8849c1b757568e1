//! `flipquine export -o OUT.html`. Each browser starts once, and goes through all the checks.

mod controls;
mod looks;

use crate::browser::{Browser, Site, TRUSTED_HOST};
use crate::support::*;
use serde_json::json;
use std::sync::LazyLock;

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
            ("loading", reel.split("<script").next().unwrap().into()),
            ("reel", reel),
            ("art", export(&REEL, "--plain --theme light --pages 2-3 --pause 600")),
            ("game", export(&folder.run("game --terminal 80x24").succeeds(), "--theme light")),
            ("odd", folder.read("odd.html")),
            ("frame", "<!DOCTYPE html><body>".into()),
        ])
    });
    &SITE
}

fn check_everything(browser: &Browser) {
    controls::the_address_names_the_page_that_shows(browser);
    controls::keys_go_to_the_player_unless_they_are_taken(browser);
    controls::the_speed_is_true_and_play_answers_at_once(browser);
    controls::controls_have_roles_and_names(browser);
    controls::a_page_is_copied_exactly_with_or_without_a_clipboard(browser);
    controls::any_text_stays_text_and_is_saved_exactly(browser);
    looks::the_board_fills_any_window_and_can_be_made_readable(browser);
    looks::zoom_enlarges_the_code(browser);
    looks::the_first_page_shows_while_loading_and_without_scripts(browser);
    looks::all_text_has_contrast(browser);
}

#[test]
fn it_works_in_chromium() {
    let Some(browser) = Browser::chromium(site) else { return };
    check_everything(&browser);

    // Firefox cannot be made to ask for less motion once it has started.
    let calm = json!({ "features": [{ "name": "prefers-reduced-motion", "value": "reduce" }] });
    browser
        .post("/goog/cdp/execute", json!({ "cmd": "Emulation.setEmulatedMedia", "params": calm }));
    browser.open(TRUSTED_HOST, "reel");
    controls::expect_rest_on(&browser, 1);
}

#[test]
fn it_works_in_firefox() {
    let Some(browser) = Browser::firefox(site) else { return };
    check_everything(&browser);
}

#[test]
fn the_file_is_small_and_loads_nothing() {
    let html = export(&DEFAULT_REEL, "");
    assert!(html.len() * 2 <= DEFAULT_REEL.len() * 3, "{}", html.len());
    for link in ["http:", "https:", " src=", "url(", "@import"] {
        assert!(!html.contains(link), "{link}");
    }
}

fn between<'a>(html: &'a str, opening: &str, closing: &str) -> &'a str {
    html.split_once(opening).unwrap().1.split_once(closing).unwrap().0
}

#[test]
fn each_kind_of_page_says_what_it_is() {
    let page = REEL.parse::<flipquine::Reel>().unwrap().pages().last().unwrap().to_owned();
    for (text, words) in [
        (&*REEL, "solves a puzzle in 13 pages"),
        (&"a\n// 1/2\nbb\n// 2/2\n".into(), "has 2 pages"),
        (&page, "prints the whole flipbook"),
        (&include_str!("saved/format-1.game").into(), "add one of those steps to take it."),
        (&include_str!("saved/format-2.game").into(), "move a piece in your editor"),
    ] {
        let html = export(text, "--plain");
        let header = between(&html, "<header>", "</header>");
        assert!(header.contains(words) && header.contains("flipquine"), "{header}");
        assert!(header.contains("<code>rustc page.rs &#38;&#38; ./page</code>"), "{header}");
    }
}

#[test]
fn the_command_on_a_quines_page_works() {
    let source = r#"fn main() { u8::try_from(1).ok(); print!("{}", include_str!(file!())) }"#;
    let folder = Folder::new();
    let quine = folder.pipe(source, "shape - --picture heart --quine").succeeds();
    let html = export(&quine, "");
    assert!(between(&html, "<title>", "</title>").contains("quine"));
    let command = between(&html, "run <code>", "</code>").replace("&#38;", "&");
    folder.write("page.rs", &quine);
    assert_eq!(finish(folder.command("sh", "-c").arg(command)).succeeds(), quine);
}

#[test]
fn a_program_gets_the_edition_that_it_needs_or_no_command() {
    let html = export("fn main() { if let Some(_) = Some(1) && true {} }", "");
    assert!(html.contains("rustc --edition 2024 page.rs") && html.contains("<h1>A Rust program"));

    let folder = Folder::with("other.rs", "");
    folder.pipe("mod other; fn main() {}", "export - -o out.html").says(0, "no rustc command");
    assert!(!folder.read("out.html").contains("rustc"));
}
