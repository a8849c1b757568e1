//! Shaping and animating.

use crate::timing::*;
use std::fs;

pub fn shaping() {
    let sample = include_str!("../../src/art/shape/layout.rs");
    for lines in [10_000, 100_000] {
        fs::write("source.rs", sample.repeat(lines / sample.lines().count() + 1)).unwrap();
        let arguments = "shape source.rs --picture crab";
        let [times] = in_turns(5, [&|| run(FLIPQUINE, arguments)]);
        report(&format!("{lines} lines"), &times, peak(FLIPQUINE, arguments));
    }
}

/// A five-armed star that turns once in 60 frames of 200x200.
pub fn animating() {
    let palette = [255, 255, 255, 0, 0, 0];
    let mut encoder =
        gif::Encoder::new(fs::File::create("star.gif").unwrap(), 200, 200, &palette).unwrap();
    for frame in 0..60 {
        let pixel = |index: i32| {
            let (x, y) = (f64::from(index % 200 - 100), f64::from(index / 200 - 100));
            let angle = y.atan2(x) + f64::from(frame) * std::f64::consts::TAU / 60.0;
            u8::from(x.hypot(y) < 75.0 + 20.0 * (5.0 * angle).cos())
        };
        let pixels = Vec::from_iter((0..200 * 200).map(pixel));
        encoder.write_frame(&gif::Frame::from_indexed_pixels(200, 200, pixels, None)).unwrap();
    }
    drop(encoder);
    let [times] = in_turns(5, [&|| run(FLIPQUINE, "animate star.gif")]);
    report("60 frames of 200x200", &times, peak(FLIPQUINE, "animate star.gif"));
}
