//! The benchmark: `cargo bench`, or `cargo bench -- WORD` for the sections whose names hold WORD.
//!
//! The yardstick is the plain search in `baseline.rs`. Whatever is compared is run in turns, so
//! that a busy machine slows both sides alike. Each figure is a median over those turns.

mod art;
mod baseline;
mod reels;
mod solving;
mod timing;
mod tools;

use std::{env, fs};

fn main() {
    let folder = tempfile::tempdir().unwrap();
    env::set_current_dir(&folder).unwrap();
    let reel = flipquine::generate("super-century", 0).unwrap();
    fs::write("out", reel.as_str()).unwrap();
    fs::write("page.rs", reel.pages().next().unwrap()).unwrap();

    let wanted =
        env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let sections: [(&str, fn()); 9] = [
        ("reel", reels::reels),
        ("solve", solving::solving),
        ("rush-hour", solving::rush_hour),
        ("hardest", solving::hardest_start),
        ("selftest", tools::self_tests),
        ("export", tools::exporting),
        ("shape", art::shaping),
        ("animate", art::animating),
        ("quine", art::quines),
    ];
    for (name, section) in sections.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        println!("\n{name}");
        section();
    }
    env::set_current_dir(env::temp_dir()).unwrap();
}
