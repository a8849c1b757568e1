//! How a web page looks. It is shown in a frame, which can be smaller than any window.

use super::{in_each_browser, page};
use crate::browser::{Browser, TRUSTED_HOST};
use serde_json::json;

in_each_browser! {
    the_board_fills_any_window,
    a_phone_held_sideways_gives_the_code_most_of_its_screen,
    an_upright_phone_folds_the_introduction,
    controls_are_large_enough_for_a_finger,
    readable_size_unfolds_the_shelf_to_the_width_of_the_screen,
    trailing_spaces_take_no_room,
    a_label_that_changes_moves_nothing_else,
    readable_size_keeps_the_board_in_view,
    code_that_a_minimum_font_size_enlarges_can_be_scrolled_to,
    the_first_page_shows_while_loading_and_without_scripts,
    all_text_has_contrast,
}

/// Names for what the checks look at.
const IN_FRAME: &str = "
    const frame = document.querySelector('iframe'), view = frame.contentWindow;
    const find = (selector) => view.document.querySelector(selector);
    const box = (selector) => find(selector).getBoundingClientRect();
    const style = (selector) => view.getComputedStyle(find(selector));
    const scrolls = (selector) => ['Width', 'Height']
        .some((side) => find(selector)['scroll' + side] > find(selector)['client' + side]);
    const resize = (width, height) => Object.assign(frame, { width, height }).offsetWidth;
    const pixels = () => parseFloat(style('#sheet').fontSize) * view.devicePixelRatio;
";

/// The lowest contrast of any text that shows, against whatever is painted behind it.
const LOWEST_CONTRAST: &str = "
    const luminance = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
        .map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4)
        .reduce((sum, light, at) => sum + light * [0.2126, 0.7152, 0.0722][at], 0.05);
    const layers = [...view.document.querySelectorAll('rect')].reverse();
    function ground(element) {
        const { left, top, height } = element.getClientRects()[0], x = left + 1, y = top + height / 2;
        const covers = (area) => area.left < x && x < area.right && area.top < y && y < area.bottom;
        const layer = element.matches('.pieces i') && layers.find((rect) => covers(rect.getBoundingClientRect()));
        if (layer) return view.getComputedStyle(layer).fill;
        const colour = view.getComputedStyle(element).backgroundColor;
        return colour.startsWith('rgba') ? ground(element.parentElement) : colour;
    }
    const texts = view.document.querySelectorAll('h1, p, code, button, label, output, #number, i, b, .shelf, .note');
    Math.min(...[...texts].filter((element) => element.checkVisibility()).map((element) => {
        const [one, other] = [view.getComputedStyle(element).color, ground(element)].map(luminance);
        return Math.max(one / other, other / one);
    }))
";

fn show(browser: &Browser, name: &str, attributes: &str) {
    browser.open(TRUSTED_HOST, "frame");
    browser.value(&format!(
        "document.body.innerHTML = '<iframe src={name} {attributes} width=1000 height=600>';
        new Promise((done) => document.querySelector('iframe').onload = () => done())"
    ));
}

#[track_caller]
fn expect(browser: &Browser, script: &str, expected: serde_json::Value) {
    browser.wait_for(&format!("{IN_FRAME} {script}"), expected);
}

fn the_board_fills_any_window(browser: &Browser) {
    for name in ["reel#1", "game"] {
        show(browser, name, "");
        for (width, height) in [(1440, 900), (740, 360), (360, 640)] {
            let script = format!(
                "resize({width}, {height});
                const board = box('rect'), room = box('#room');
                ({{
                    width: view.innerWidth,
                    scrolls: scrolls('#room') || {height} > 480 && scrolls('html'),
                    is_inside: board.left >= 0 && board.top >= room.top && room.bottom <= {height},
                    is_large: Math.max(board.width / room.width, board.height / room.height) > 0.6,
                }})"
            );
            let fits =
                json!({ "width": width, "scrolls": false, "is_inside": true, "is_large": true });
            expect(browser, &script, fits);
        }
    }
}

fn a_phone_held_sideways_gives_the_code_most_of_its_screen(browser: &Browser) {
    for name in ["tall", "reel#1"] {
        show(browser, name, "width=750 height=342");
        let script = "const { width, height } = box('#sheet');
            [box('#room').height, Math.max(width / 750, height / 342) > 0.6, box('#play').bottom < 342]";
        expect(browser, script, json!([342, true, true]));
    }
}

fn an_upright_phone_folds_the_introduction(browser: &Browser) {
    let showing = "['summary', 'header p'].map((part) => find(part).checkVisibility())";
    show(browser, "tall", "");
    expect(browser, showing, json!([false, true]));
    show(browser, "tall", "width=390 height=664");
    expect(browser, showing, json!([true, false]));
    expect(browser, "box('#room').height > 500", json!(true));
    expect(browser, &format!("find('summary').click(); {showing}"), json!([true, true]));
}

fn controls_are_large_enough_for_a_finger(browser: &Browser) {
    show(browser, "reel#1", "");
    for size in ["320, 568", "390, 664", "750, 342"] {
        let script = format!(
            "resize({size});
            const controls = view.document.querySelectorAll('button, label, #slider');
            Math.min(...[...controls].flatMap((control) => [control.offsetWidth, control.offsetHeight]))"
        );
        expect(browser, &script, json!(44));
    }
}

fn readable_size_unfolds_the_shelf_to_the_width_of_the_screen(browser: &Browser) {
    for name in ["reel#1", "game"] {
        show(browser, name, "width=390 height=664");
        expect(
            browser,
            "[find('#shelf-hint').checkVisibility(), scrolls('.shelf')]",
            json!([true, true]),
        );
        expect(
            browser,
            "find('#readable').click(); [pixels(), scrolls('#room')]",
            json!([16, true]),
        );
        for across in [0, 200, 1000] {
            let script = format!(
                "find('#room').scrollLeft = {across};
                [scrolls('.shelf'), box('.shelf').left >= 0, box('.shelf').right <= 390]"
            );
            expect(browser, &script, json!([false, true, true]));
        }
        expect(browser, "find('#readable').click(); scrolls('#room')", json!(false));
    }
}

fn trailing_spaces_take_no_room(browser: &Browser) {
    let [clean, spaced] = ["reel#1", "spaced#1"].map(|name| {
        show(browser, name, "");
        browser.value(&format!("{IN_FRAME} [pixels(), box('rect').toJSON(), scrolls('#room')]"))
    });
    assert_eq!(spaced, clean);
}

fn a_label_that_changes_moves_nothing_else(browser: &Browser) {
    show(browser, "reel#9", "width=1024 height=700");
    let places = format!(
        "{IN_FRAME} [...view.document.querySelectorAll('#sheet, footer *')]
            .map((element) => element.getBoundingClientRect().toJSON())"
    );
    let before = browser.value(&places);
    expect(browser, "find('#next').click(); find('#number').textContent", json!("10/13"));
    expect(browser, "find('#slower').click(); find('#speed').textContent", json!("0.25 fps"));
    browser.value(&format!("{IN_FRAME} view.setTimeout = () => {{}}; find('#copy').click()"));
    expect(browser, "find('#copy').textContent == 'Copy page'", json!(false));
    assert_eq!(browser.value(&places), before);
}

fn readable_size_keeps_the_board_in_view(browser: &Browser) {
    for size in ["width=1280 height=800", "width=390 height=664", "width=750 height=342"] {
        show(browser, "game", size);
        let script = "if (!find('#readable').checked) find('#readable').click();
            const { top, bottom } = box('.picture');
            top < view.innerHeight / 2 && bottom > view.innerHeight / 2";
        expect(browser, script, json!(true));
    }
}

fn code_that_a_minimum_font_size_enlarges_can_be_scrolled_to(browser: &Browser) {
    show(browser, "tall", "");
    let script = "find('#sheet').style.fontSize = '12px';
        const top = box('.picture').top >= box('#room').top;
        [style('#room').overflowY, scrolls('#room'), top]";
    expect(browser, script, json!(["auto", true, true]));
}

fn the_first_page_shows_while_loading_and_without_scripts(browser: &Browser) {
    for (name, attributes) in [("loading", ""), ("reel", "sandbox=allow-same-origin")] {
        show(browser, name, attributes);
        let seen = "[find('#sheet').textContent, style('body').backgroundColor,
            box('rect').height > box('#room').height / 2 && !scrolls('#room'),
            find('button:enabled')]";
        expect(browser, seen, json!([page(1), "rgb(14, 16, 21)", true, null]));
    }
}

fn all_text_has_contrast(browser: &Browser) {
    for name in ["reel#1", "art#2", "game", "odd"] {
        show(browser, name, "");
        let lowest = browser.value(&format!("{IN_FRAME} {LOWEST_CONTRAST}"));
        assert!(lowest.as_f64().unwrap() >= 4.5, "{name}: {lowest}");
    }
}
