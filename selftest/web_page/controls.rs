//! What a web page does when it is used.

use super::{odd_program, ATTACK, ODD_NAME, REEL};
use crate::browser::key::{CONTROL, DOWN, RIGHT, SHIFT, UP};
use crate::browser::{Browser, PLAIN_HOST, TRUSTED_HOST};
use crate::terminal::eventually;
use serde_json::json;

const TEXT: &str = "document.getElementById('sheet').textContent";
const BUTTON: &str = "document.getElementById('play').textContent";
const SPEED: &str = "document.getElementById('speed').textContent";
const NUMBER: &str = "parseInt(document.getElementById('number').textContent)";

pub fn page(number: usize) -> String {
    REEL.parse::<flipquine::Reel>().unwrap().pages().nth(number - 1).unwrap().into()
}

#[track_caller]
pub fn expect_rest_on(browser: &Browser, number: usize) {
    let state = format!("[{NUMBER}, location.hash, {BUTTON}, {TEXT}]");
    browser.wait_for(&state, json!([number, format!("#{number}"), "Play", page(number)]));
}

fn focus(browser: &Browser, id: &str) {
    browser.value(&format!("document.getElementById('{id}').focus()"));
}

pub fn the_address_names_the_page_that_shows(browser: &Browser) {
    for id in ["sheet", "copy"] {
        browser.open(TRUSTED_HOST, "reel");
        browser.wait_for(&format!("{NUMBER} > 1"), true);
        browser.click(id);
        let number = browser.value(NUMBER).as_u64().unwrap() as usize;
        expect_rest_on(browser, number);
        browser.post("/refresh", json!({}));
        expect_rest_on(browser, number);
    }

    // Drivers lift the browser's limit on changes of address, so this puts one back.
    browser.value(
        "let calls = 0;
        const replace = history.replaceState.bind(history);
        history.replaceState = (...given) => ++calls > 100 || replace(...given);
        const slider = document.getElementById('slider');
        for (let drag = 0; drag <= 110; drag++) {
            slider.value = drag < 110 ? 1 + drag % 2 : 9;
            slider.dispatchEvent(new Event('input'));
        }",
    );
    expect_rest_on(browser, 9);

    browser.open(TRUSTED_HOST, "reel");
    browser.value("location.hash = '#99'");
    expect_rest_on(browser, 13);
    browser.value(&format!("addEventListener('hashchange', () => document.title = {NUMBER})"));
    browser.post("/back", json!({}));
    browser.wait_for(&format!("[document.title, location.hash, {BUTTON}]"), ["1", "", "Pause"]);
}

pub fn keys_go_to_the_player_unless_they_are_taken(browser: &Browser) {
    browser.open(TRUSTED_HOST, "reel#5");
    let expect = |keys: &[&str], number: usize| {
        browser.press(keys);
        assert_eq!(browser.value(&format!("[{NUMBER}, {BUTTON}]")), json!([number, "Play"]));
    };
    expect(&[RIGHT], 6);
    expect(&[UP], 5);
    expect(&["G"], 13);
    expect(&[RIGHT], 13);
    expect(&["g"], 1);
    expect(&[SHIFT, RIGHT], 1);
    focus(browser, "next");
    expect(&[" "], 2);
    expect(&[RIGHT], 3);
    focus(browser, "slider");
    expect(&[UP], 4);

    focus(browser, "readable");
    expect(&[" "], 4);
    browser.value("document.getElementById('sheet').style.height = '300vh'");
    focus(browser, "room");
    expect(&[DOWN], 4);
    browser.wait_for("document.getElementById('room').scrollTop > 0", true);

    let untouched = "['f', 'b', '+', '-'].every(key => document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key, ctrlKey: true, bubbles: true, cancelable: true })))";
    assert_eq!(browser.value(untouched), true);
    browser.press(&[" "]);
    assert_eq!(browser.value(BUTTON), "Pause");
}

pub fn the_speed_is_true_and_play_answers_at_once(browser: &Browser) {
    browser.open(TRUSTED_HOST, "reel#1");
    let after = |id: &str, clicks: usize| {
        let click = format!("document.getElementById('{id}').click();");
        browser.value(&(click.repeat(clicks) + SPEED))
    };
    let speeds = [after("faster", 9), after("slower", 19), after("faster", 6), after("faster", 9)];
    assert_eq!(speeds, ["60 fps", "0.1 fps", "8 fps", "60 fps"]);

    // Its last page stays for ten minutes.
    browser.open(TRUSTED_HOST, "art#3");
    assert_eq!(browser.value(&format!("document.getElementById('play').click(); {NUMBER}")), 2);
}

pub fn controls_have_roles_and_names(browser: &Browser) {
    browser.open(TRUSTED_HOST, "reel#4");
    for (id, spoken) in [
        ("room", ["main", "The code"]),
        ("player", ["group", "Pages"]),
        ("previous", ["button", "Previous page"]),
        ("play", ["button", "Play"]),
        ("next", ["button", "Next page"]),
        ("slider", ["slider", "Page"]),
        ("slower", ["button", "Slower"]),
        ("speed", ["status", "Pages a second"]),
        ("faster", ["button", "Faster"]),
        ("readable", ["checkbox", "Readable size"]),
        ("copy", ["button", "Copy page"]),
        ("save", ["button", "Save all pages"]),
    ] {
        assert_eq!(browser.spoken(id), spoken);
    }
    assert_eq!(browser.value("document.getElementById('slider').ariaValueText"), "4 of 13");
}

fn pasted(browser: &Browser) -> serde_json::Value {
    browser.value("document.body.appendChild(document.createElement('textarea')).focus()");
    browser.press(&[CONTROL, "v"]);
    browser.wait_for("document.activeElement.value != ''", true);
    browser.value("document.activeElement.value")
}

pub fn a_page_is_copied_exactly_with_or_without_a_clipboard(browser: &Browser) {
    for (host, has_clipboard, number) in [(TRUSTED_HOST, true, 12), (PLAIN_HOST, false, 13)] {
        browser.open(host, &format!("reel#{number}"));
        assert_eq!(browser.value("'clipboard' in navigator"), has_clipboard);
        browser.value(
            "new MutationObserver(([change]) => change.target.dataset.said ??= change.target.textContent)
                .observe(document.getElementById('copy'), { childList: true })",
        );
        browser.click("copy");
        browser.wait_for("document.getElementById('copy').dataset.said", "Copied");
        assert_eq!(pasted(browser), page(number));
    }
}

#[track_caller]
fn expect_to_save(browser: &Browser, expected: &str) {
    browser.click("save");
    let is_saved = || {
        let files = std::fs::read_dir(browser.folder.path("downloads")).into_iter().flatten();
        files
            .flatten()
            .any(|file| std::fs::read(file.path()).is_ok_and(|saved| saved == expected.as_bytes()))
    };
    assert!(eventually(is_saved));
}

pub fn any_text_stays_text_and_is_saved_exactly(browser: &Browser) {
    browser.open(TRUSTED_HOST, "art#2");
    expect_to_save(browser, &REEL);

    browser.open(TRUSTED_HOST, "odd");
    let seen = browser.value(&format!(
        "[{TEXT}, document.title, document.querySelector('h1').textContent,
        document.getElementById('save').dataset.name, document.images.length,
        document.getElementById('play').checkVisibility(), location.hash]"
    ));
    let shown = odd_program().replace('\0', "\u{fffd}");
    assert_eq!(seen, json!([shown, ATTACK, ATTACK, ODD_NAME, 0, false, ""]));
    expect_to_save(browser, &odd_program());
}
