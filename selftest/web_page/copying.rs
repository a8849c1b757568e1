//! Taking the code away from a web page.

use super::{in_each_browser, odd_program, page, ATTACK, ODD_NAME, REEL};
use crate::browser::key::CONTROL;
use crate::browser::{Browser, PLAIN_HOST, TRUSTED_HOST};
use crate::terminal::eventually;
use serde_json::json;
use std::fs;

in_each_browser! {
    a_page_is_copied_exactly_with_or_without_a_clipboard,
    select_all_in_the_code_takes_only_the_code,
    all_pages_are_saved_though_only_some_show,
    any_text_stays_text_and_is_saved_exactly,
}

fn pasted(browser: &Browser) -> serde_json::Value {
    browser.value("document.body.appendChild(document.createElement('textarea')).focus()");
    browser.press(&[CONTROL, "v"]);
    browser.wait_for("document.activeElement.value != ''", true);
    browser.value("document.activeElement.value")
}

fn a_page_is_copied_exactly_with_or_without_a_clipboard(browser: &Browser) {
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

fn select_all_in_the_code_takes_only_the_code(browser: &Browser) {
    browser.open(TRUSTED_HOST, "reel#7");
    browser.click("sheet");
    browser.press(&[CONTROL, "a"]);
    browser.wait_for("getSelection().anchorNode.id", "sheet");
    browser.press(&[CONTROL, "c"]);
    assert_eq!(pasted(browser), page(7));
}

#[track_caller]
fn expect_to_save(browser: &Browser, expected: &str) {
    browser.click("save");
    let is_saved = || {
        let mut files = fs::read_dir(&browser.downloads).into_iter().flatten().flatten();
        files.any(|file| fs::read(file.path()).is_ok_and(|saved| saved == expected.as_bytes()))
    };
    assert!(eventually(is_saved));
}

fn all_pages_are_saved_though_only_some_show(browser: &Browser) {
    browser.open(TRUSTED_HOST, "art#2");
    expect_to_save(browser, &REEL);
}

fn any_text_stays_text_and_is_saved_exactly(browser: &Browser) {
    browser.open(TRUSTED_HOST, "odd");
    let seen = browser.value(
        "[document.getElementById('sheet').textContent, document.title,
        document.querySelector('h1').textContent, document.getElementById('save').dataset.name,
        document.images.length, document.getElementById('play').checkVisibility(), location.hash]",
    );
    let shown = odd_program().replace('\0', "\u{fffd}");
    assert_eq!(seen, json!([shown, ATTACK, ATTACK, ODD_NAME, 0, false, ""]));
    expect_to_save(browser, &odd_program());
}
