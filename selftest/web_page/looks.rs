//! How a web page looks. It is shown in a frame, which can be smaller than any window.

use super::controls::page;
use crate::browser::{Browser, TRUSTED_HOST};
use serde_json::json;

/// Names for what the checks look at.
const IN_FRAME: &str = "
    const frame = document.querySelector('iframe'), view = frame.contentWindow;
    const find = (selector) => view.document.querySelector(selector);
    const box = (selector) => find(selector).getBoundingClientRect();
    const style = (selector) => view.getComputedStyle(find(selector));
    const scrolls = (selector) => ['Width', 'Height']
        .some((side) => find(selector)['scroll' + side] > find(selector)['client' + side]);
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
        "document.body.innerHTML = '<iframe src={name} width=1000 height=600 {attributes}>';
        new Promise((done) => document.querySelector('iframe').onload = () => done())"
    ));
}

#[track_caller]
fn expect(browser: &Browser, script: &str, expected: serde_json::Value) {
    browser.wait_for(&format!("{IN_FRAME} {script}"), expected);
}

pub fn the_board_fills_any_window_and_can_be_made_readable(browser: &Browser) {
    for name in ["reel#1", "game"] {
        show(browser, name, "");
        for (width, height) in [(1440, 900), (740, 360), (320, 568)] {
            let script = format!(
                "Object.assign(frame, {{ width: {width}, height: {height} }});
                const board = box('rect'), room = box('#room');
                ({{
                    width: view.innerWidth,
                    scrolls: scrolls('html') || scrolls('#room'),
                    is_inside: board.left >= 0 && board.top >= room.top,
                    is_large: Math.max(board.width / room.width, board.height / room.height) > 0.6,
                }})"
            );
            let fits =
                json!({ "width": width, "scrolls": false, "is_inside": true, "is_large": true });
            expect(browser, &script, fits);
        }
        let shelf = "[find('#shelf-hint').checkVisibility(), find('.shelf').scrollWidth > box('#sheet').width]";
        expect(browser, shelf, json!([true, true]));
        expect(
            browser,
            "find('#readable').click(); [pixels(), scrolls('#room')]",
            json!([16, true]),
        );
        expect(browser, shelf, json!([true, false]));
        expect(browser, "find('#readable').click(); scrolls('#room')", json!(false));
    }
}

/// Zooming a frame does to its page what the browser's zoom does to a window's.
pub fn zoom_enlarges_the_code(browser: &Browser) {
    show(browser, "reel#1", "");
    let usual = browser.value(&format!("{IN_FRAME} pixels()"));
    for (zoom, percent) in [(1.25, 125), (2.0, 200), (1.0, 100)] {
        let script = format!(
            "Object.assign(frame, {{ width: 1000 / {zoom}, height: 600 / {zoom} }}).style.zoom = {zoom};
            [view.innerWidth * {zoom}, Math.round(100 * pixels() / {usual})]"
        );
        expect(browser, &script, json!([1000, percent]));
    }
}

pub fn the_first_page_shows_while_loading_and_without_scripts(browser: &Browser) {
    for (name, attributes) in [("loading", ""), ("reel", "sandbox=allow-same-origin")] {
        show(browser, name, attributes);
        let seen = "[find('#sheet').textContent, style('body').backgroundColor,
            box('rect').height > box('#room').height / 2 && !scrolls('#room'),
            find('button:enabled')]";
        expect(browser, seen, json!([page(1), "rgb(14, 16, 21)", true, null]));
    }
}

pub fn all_text_has_contrast(browser: &Browser) {
    for name in ["reel#1", "art#2", "game", "odd"] {
        show(browser, name, "");
        let lowest = browser.value(&format!("{IN_FRAME} {LOWEST_CONTRAST}"));
        assert!(lowest.as_f64().unwrap() >= 4.5, "{name}: {lowest}");
    }
}
