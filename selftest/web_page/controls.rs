//! What a web page does when it is used.

use super::{in_each_browser, page, take_turn, CHROMIUM};
use crate::browser::key::{DOWN, RIGHT, SHIFT, UP};
use crate::browser::{Browser, TRUSTED_HOST};
use serde_json::json;

in_each_browser! {
    the_address_names_the_page_that_shows,
    the_address_keeps_up_with_a_dragged_slider,
    the_reel_follows_the_address_and_the_back_button,
    another_page_than_the_first_is_announced_while_it_loads,
    keys_go_to_the_player_unless_they_are_taken,
    readable_size_pauses_and_the_keys_then_scroll,
    an_unfolded_shelf_scrolls_and_keeps_its_place_on_other_pages,
    the_speed_is_true_even_on_a_slow_screen,
    the_speed_has_limits,
    play_leaves_the_last_page_at_once,
    controls_have_roles_and_names,
}

const TEXT: &str = "document.getElementById('sheet').textContent";
const BUTTON: &str = "document.getElementById('play').textContent";
const SPEED: &str = "document.getElementById('speed').textContent";
const NUMBER: &str = "parseInt(document.getElementById('number').textContent)";

/// Takes the clock and the screen's frames from the browser. `pagesIn` then lets so many seconds
/// pass, at so many frames a second, and counts the pages by which the reel of 13 has gone on.
const FAKE_CLOCK: &str = "
    let now = 0, waiting;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => { waiting = callback; };
    const number = () => Number(document.getElementById('slider').value);
    window.pagesIn = (seconds, frames) => {
        let passed = 0;
        for (let frame = 0; frame < seconds * frames; frame++) {
            const before = number();
            waiting(now += 1000 / frames);
            passed += (number() - before + 13) % 13;
        }
        return passed;
    };
";

#[track_caller]
fn expect_rest_on(browser: &Browser, number: usize) {
    let state = format!("[{NUMBER}, location.hash, {BUTTON}, {TEXT}]");
    browser.wait_for(&state, json!([number, format!("#{number}"), "Play", page(number)]));
}

fn focus(browser: &Browser, id: &str) {
    browser.value(&format!("document.getElementById('{id}').focus()"));
}

fn the_address_names_the_page_that_shows(browser: &Browser) {
    for id in ["sheet", "copy"] {
        browser.open(TRUSTED_HOST, "reel");
        browser.wait_for(&format!("{NUMBER} > 1"), true);
        browser.click(id);
        let number = browser.value(NUMBER).as_u64().unwrap() as usize;
        expect_rest_on(browser, number);
        browser.post("/refresh", json!({}));
        expect_rest_on(browser, number);
    }
}

fn the_address_keeps_up_with_a_dragged_slider(browser: &Browser) {
    browser.open(TRUSTED_HOST, "reel#1");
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
}

fn the_reel_follows_the_address_and_the_back_button(browser: &Browser) {
    browser.open(TRUSTED_HOST, "reel");
    browser.value("location.hash = '#99'");
    expect_rest_on(browser, 13);
    browser.value(&format!("addEventListener('hashchange', () => document.title = {NUMBER})"));
    browser.post("/back", json!({}));
    browser.wait_for(&format!("[document.title, location.hash, {BUTTON}]"), ["1", "", "Pause"]);
}

fn another_page_than_the_first_is_announced_while_it_loads(browser: &Browser) {
    let in_room = "document.getElementById('room').innerText.trim()";
    browser.open(TRUSTED_HOST, "loading#12");
    assert_eq!(browser.value(in_room), "Loading page 12…");
    browser.open(TRUSTED_HOST, "reel#12");
    assert_eq!(browser.value(&format!("{in_room}.includes('Loading')")), false);
}

fn keys_go_to_the_player_unless_they_are_taken(browser: &Browser) {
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

    browser.value("document.getElementById('sheet').style.width = '300vw'");
    focus(browser, "room");
    expect(&[RIGHT], 4);
    browser.wait_for("document.getElementById('room').scrollLeft > 0", true);

    let untouched = "['f', 'b', '+', '-'].every(key => document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key, ctrlKey: true, bubbles: true, cancelable: true })))";
    assert_eq!(browser.value(untouched), true);
    browser.press(&[" "]);
    assert_eq!(browser.value(BUTTON), "Pause");
}

fn readable_size_pauses_and_the_keys_then_scroll(browser: &Browser) {
    browser.open(TRUSTED_HOST, "reel");
    focus(browser, "readable");
    browser.press(&[" "]);
    let number = browser.value(NUMBER).as_u64().unwrap() as usize;
    browser.press(&[DOWN]);
    browser.wait_for("scrollY > 0", true);
    expect_rest_on(browser, number);
}

fn an_unfolded_shelf_scrolls_and_keeps_its_place_on_other_pages(browser: &Browser) {
    browser.open(TRUSTED_HOST, "reel#1");
    browser.click("readable");
    browser.value("document.querySelector('.shelf').scrollIntoView(); scrollBy(0, -300)");
    let shelf_top = "Math.round(document.querySelector('.shelf').getBoundingClientRect().top)";
    let before = browser.value(shelf_top).as_i64().unwrap();
    browser.turn_wheel(500, 400, 100);
    browser.wait_for(shelf_top, before - 100);
    browser.click("next");
    assert_eq!(browser.value(&format!("[{NUMBER}, {shelf_top}]")), json!([2, before - 100]));
}

fn the_speed_is_true_even_on_a_slow_screen(browser: &Browser) {
    // At 8 a second, 12 pages take 1.5 seconds, and the last stays for 2. So 15 seconds are four
    // rounds and 8 pages. At 12 a second they are five rounds.
    for (faster, frames, pages) in [(0, 64, 60), (0, 4, 60), (1, 64, 65)] {
        browser.open(TRUSTED_HOST, "reel#1");
        browser.value(FAKE_CLOCK);
        (0..faster).for_each(|_| browser.click("faster"));
        browser.click("play");
        // The extra frame keeps the count clear of the very moment of a flip.
        let script = format!("pagesIn(15, {frames}) + pagesIn(1 / 64, 64)");
        assert_eq!(browser.value(&script), pages, "at {frames} frames a second");
    }
}

fn the_speed_has_limits(browser: &Browser) {
    browser.open(TRUSTED_HOST, "reel#1");
    let after = |id: &str, clicks: usize| {
        let click = format!("document.getElementById('{id}').click();");
        browser.value(&(click.repeat(clicks) + SPEED))
    };
    let speeds = [after("faster", 9), after("slower", 19), after("faster", 6), after("faster", 9)];
    assert_eq!(speeds, ["60 fps", "0.1 fps", "8 fps", "60 fps"]);
}

fn play_leaves_the_last_page_at_once(browser: &Browser) {
    // Its last page stays for ten minutes.
    browser.open(TRUSTED_HOST, "art#3");
    assert_eq!(browser.value(&format!("document.getElementById('play').click(); {NUMBER}")), 2);
}

/// Firefox cannot be made to ask for less motion once it has started.
#[test]
fn a_reader_who_asks_for_less_motion_gets_a_paused_reel() {
    take_turn(&CHROMIUM, |browser| {
        let ask_for = |motion: &str| {
            let media =
                json!({ "features": [{ "name": "prefers-reduced-motion", "value": motion }] });
            let command = json!({ "cmd": "Emulation.setEmulatedMedia", "params": media });
            browser.post("/goog/cdp/execute", command);
        };
        ask_for("reduce");
        browser.open(TRUSTED_HOST, "reel");
        ask_for("");
        expect_rest_on(browser, 1);
    });
}

fn controls_have_roles_and_names(browser: &Browser) {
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
