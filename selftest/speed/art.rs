//! Shaping and animating.

use crate::timing::*;
use std::f64::consts::TAU;
use std::fs;
use std::io::BufWriter;

pub fn shaping() {
    let sample = include_str!("../../src/shape/layout.rs");
    for lines in [10_000, 100_000] {
        fs::write("source.rs", sample.repeat(lines / sample.lines().count() + 1)).unwrap();
        measure(&format!("{lines} lines"), 5, "shape source.rs --picture crab");
    }
    let text = "A few words.".repeat(1_000_000 / 12);
    fs::write("source.rs", format!("fn main() {{ print!({text:?}) }}")).unwrap();
    measure("a string of 1 MB", 3, "shape source.rs --picture crab");
}

pub fn animating() {
    write_gif("star.gif", 200, 200, 60, turning_star);
    measure("60 frames of 200x200", 5, "animate star.gif");
    write_gif("ball.gif", 1280, 720, 1000, bouncing_ball);
    measure("1,000 frames of 1280x720", 1, "animate ball.gif");
}

pub fn quines() {
    let globe = include_str!("../../docs/examples/globe.rs");
    fs::write("globe.rs", globe).unwrap();
    let copies = (0..200_usize.div_ceil(globe.lines().count()))
        .map(|copy| format!("mod copy{copy} {{\n{globe}}}\n"));
    let main = r#"fn main() { print!("{}", include_str!(file!())) }"#;
    fs::write("source.rs", String::from_iter(copies) + main).unwrap();
    measure("200 lines as a quine", 5, "shape source.rs --picture crab --quine");

    let reel = || run(FLIPQUINE, "animate --program globe.rs --pages 60");
    let [reel, once] = in_turns(7, [&reel, &|| run("rustc", "page.rs")]);
    report("60 pages of the globe", &reel, format!("{:.2} bare rustc runs", reel.over(&once)));
}

fn measure(what: &str, turns: usize, arguments: &str) {
    let [times] = in_turns(turns, [&|| run(FLIPQUINE, arguments)]);
    report(what, &times, peak(FLIPQUINE, arguments));
}

/// A five-armed star that turns once in 60 frames.
fn turning_star(frame: f64, x: f64, y: f64) -> bool {
    let angle = y.atan2(x) + frame * TAU / 60.0;
    x.hypot(y) < 75.0 + 20.0 * (5.0 * angle).cos()
}

/// A light ball that crosses a dark field and comes back, every 200 frames.
fn bouncing_ball(frame: f64, x: f64, y: f64) -> bool {
    let centre = 8.0 * (frame % 200.0 - 100.0).abs() - 400.0;
    (x - centre).powi(2) + y.powi(2) > 100.0 * 100.0
}

/// Writes a GIF. `is_dark` takes a frame's index, and pixels from the centre.
fn write_gif(name: &str, width: u16, height: u16, frames: u16, is_dark: fn(f64, f64, f64) -> bool) {
    let (file, palette) = (fs::File::create(name).unwrap(), [255, 255, 255, 0, 0, 0]);
    let mut encoder = gif::Encoder::new(BufWriter::new(file), width, height, &palette).unwrap();
    let from_centre = |side: u16| (0..side).map(move |at| f64::from(at) - f64::from(side / 2));
    for frame in (0..frames).map(f64::from) {
        let mut pixels = Vec::new();
        for y in from_centre(height) {
            pixels.extend(from_centre(width).map(|x| u8::from(is_dark(frame, x, y))));
        }
        encoder.write_frame(&gif::Frame::from_indexed_pixels(width, height, pixels, None)).unwrap();
    }
}
