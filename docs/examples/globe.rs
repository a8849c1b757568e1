//! A turning globe, for `flipquine animate --program`. Run by itself, it shows one frame.

use std::f64::consts::{PI, TAU};

/// How far the axis leans to the right, and towards us, in radians.
const LEAN: f64 = 0.41;
const NOD: f64 = 0.45;

/// The globe is cut into this many slices, and this many bands.
const SLICES: f64 = 14.0;
const BANDS: f64 = 7.0;

fn turned(a: f64, b: f64, angle: f64) -> (f64, f64) {
    let (sin, cos) = angle.sin_cos();
    (a * cos + b * sin, b * cos - a * sin)
}

fn ink(t: f64, x: f64, y: f64) -> bool {
    let depth_squared = 1.0 - x * x - y * y;
    // A solid rim keeps the outline round.
    if depth_squared < 0.06 {
        return depth_squared > 0.0;
    }
    let (x, y) = turned(x, y, LEAN);
    let (y, z) = turned(y, depth_squared.sqrt(), -NOD);
    // After two slices the pattern is the same again, so the reel loops.
    let slice = x.atan2(z) / TAU * SLICES - 2.0 * t;
    let band = y.acos() / PI * BANDS;
    (slice.floor() + band.floor()) % 2.0 == 0.0
}

fn main() {
    for row in -15..15 {
        let mark = |column| if ink(0.0, column as f64 / 30.0, row as f64 / 15.0) { '#' } else { ' ' };
        println!("{}", (-30..30).map(mark).collect::<String>());
    }
}
