//! `flipquine export -o OUT.html`, in a real browser.

use crate::browser::Browser;
use crate::support::*;
use crate::terminal::eventually;
use flipquine::Reel;
use serde_json::json;

const TEXT: &str = "document.querySelector('pre#page').textContent";
const NUMBER: &str = "document.getElementById('number').textContent";
const BUTTON: &str = "document.getElementById('play').textContent";

/// Whether the board is all in sight, nothing scrolls, and the board takes most of its room.
const PICTURE_IN_WINDOW: &str = "{
    const box = document.querySelector('#board div').getBoundingClientRect();
    const room = document.getElementById('window').getBoundingClientRect();
    const page = document.documentElement;
    [
        box.left >= 0 && box.top >= room.top && box.right <= innerWidth && box.bottom <= room.bottom,
        page.scrollWidth <= innerWidth && page.scrollHeight <= innerHeight,
        Math.max(box.width / room.width, box.height / room.height) > 0.6,
    ]
}";

fn click(browser: &mut Browser, id: &str) {
    browser.value(&format!("document.getElementById('{id}').click()"));
}

#[track_caller]
fn check_download(browser: &mut Browser, folder: &Folder, expected: &str) {
    click(browser, "save");
    let saved = || {
        let file = std::fs::read_dir(folder.path("downloads")).ok()?.next()?.ok()?;
        std::fs::read_to_string(file.path()).ok()
    };
    assert!(eventually(|| saved().is_some_and(|saved| saved == expected)));
}

#[test]
fn the_file_is_small_and_loads_nothing() {
    let folder = Folder::with("out", &*DEFAULT_REEL);
    folder.run("export out -o out.html").succeeds_silently();
    let html = folder.read("out.html");
    assert!(html.len() * 2 <= DEFAULT_REEL.len() * 3, "{}", html.len());
    assert!(["http:", "https:", " src=", "url(", "@import"]
        .iter()
        .all(|link| !html.contains(link)));
}

#[test]
fn a_reel_flips_and_is_copied_and_saved_exactly() {
    if !has("chromium") {
        return;
    }
    let (folder, reel) =
        (Folder::with("out", &*DEFAULT_REEL), DEFAULT_REEL.parse::<Reel>().unwrap());
    let page = |number: usize| reel.pages().nth(number - 1).unwrap();
    folder.run("export out -o out.html").succeeds();
    let mut browser = Browser::start(&folder);
    browser.open(&folder, "out.html");
    browser.wait_for(&format!("parseInt({NUMBER}) > 2"), true);

    browser.open(&folder, "out.html#42");
    assert_eq!([browser.value(TEXT), browser.value(BUTTON)], [page(42), "Play"]);
    let keys = [
        ("ArrowRight", 43),
        ("Ctrl-f", 44),
        ("Ctrl-b", 43),
        ("G", 180),
        ("ArrowRight", 180),
        ("g", 1),
    ];
    for (key, number) in keys {
        browser.press(key);
        assert_eq!(browser.value(TEXT), page(number));
        assert_eq!(browser.value("location.hash"), format!("#{number}"));
    }
    browser.press("+");
    assert_eq!(browser.value("document.getElementById('speed').textContent"), "12 fps");
    browser.value("location.hash = '#7'");
    browser.wait_for(NUMBER, "7/180");
    browser.value("slider.value = 99; slider.dispatchEvent(new Event('input'))");
    click(&mut browser, "next");
    click(&mut browser, "copy");
    browser.wait_for("navigator.clipboard.readText()", page(100));
    check_download(&mut browser, &folder, &DEFAULT_REEL);
    browser.press(" ");
    browser.wait_for(&format!("parseInt({NUMBER}) != 100"), true);

    let calm = json!({ "features": [{ "name": "prefers-reduced-motion", "value": "reduce" }] });
    browser.call("Emulation.setEmulatedMedia", calm);
    browser.open(&folder, "out.html");
    assert_eq!([browser.value(NUMBER), browser.value(BUTTON)], ["1/180", "Play"]);
}

#[test]
fn the_picture_fills_any_window_with_or_without_a_shelf() {
    if !has("chromium") {
        return;
    }
    let folder = Folder::new();
    let mut browser = Browser::start(&folder);
    for command in ["generate hughes", "generate --terminal 80x24", "game --terminal 80x24"] {
        folder.pipe(&folder.run(command).succeeds(), "export - -o out.html").succeeds();
        browser.open(&folder, "out.html#1");
        for (width, height) in [(320, 568), (1440, 900), (740, 360)] {
            browser.resize(width, height);
            browser.wait_for("innerWidth", width);
            browser.wait_for(PICTURE_IN_WINDOW, vec![true; 3]);
        }
    }
}

#[test]
fn a_programs_text_and_name_stay_text_and_it_gets_no_player() {
    if !has("chromium") {
        return;
    }
    let attack = "<!--<script></script><img src=x onerror=document.title='lost'>";
    let program = format!(
        "\n\n  fn main() {{\n\t\"{attack}&amp; 名😀\"; /* the reel */ }} /* player.js */\n\n "
    );
    let name = "<img src=x onerror=document.title=1>&amp;.rs";
    let folder = Folder::with(name, &program);
    finish(folder.command(FLIPQUINE, "export -o out.html").arg(name)).succeeds();
    let mut browser = Browser::start(&folder);
    browser.open(&folder, "out.html");
    assert_eq!([browser.value(TEXT), browser.value("document.title")], [&program, name]);
    assert_eq!(browser.value("document.querySelectorAll('img, input, #play').length"), 0);
    check_download(&mut browser, &folder, &program);
}
