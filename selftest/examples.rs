//! The examples in the manual are made again and compared, so they cannot go stale.
//!
//! `UPDATE_EXAMPLES=1 cargo test examples` rewrites them.

use crate::support::*;
use std::path::Path;
use std::{env, fs};

#[track_caller]
fn compare(name: &str, fresh: impl AsRef<[u8]>) {
    let path = Path::new(REPOSITORY).join(name);
    if env::var_os("UPDATE_EXAMPLES").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    assert!(
        fs::read(path).unwrap() == fresh.as_ref(),
        "{name} is stale: see the top of {}",
        file!()
    );
}

/// Checks the code block that follows `<!-- output: label -->` in a document.
#[track_caller]
fn compare_block(name: &str, label: &str, fresh: &str) {
    let document = fs::read_to_string(Path::new(REPOSITORY).join(name)).unwrap();
    let marker = format!("<!-- output: {label} -->\n```text\n");
    let (above, rest) = document.split_once(&marker).expect("the marker is there");
    let (_, below) = rest.split_once("```").unwrap();
    compare(name, format!("{above}{marker}{fresh}```{below}"));
}

/// Images are compared by their pixels, which no new version of an encoder changes.
#[track_caller]
fn compare_image(name: &str, folder: &Folder, reel: &str, options: &str) {
    use image::AnimationDecoder;
    let pixels = |bytes: &[u8]| -> Option<Vec<image::RgbaImage>> {
        let frames =
            image::codecs::gif::GifDecoder::new(std::io::Cursor::new(bytes)).ok()?.into_frames();
        frames.map(|frame| Some(frame.ok()?.into_buffer())).collect()
    };
    folder.pipe(reel, &format!("export - -o fresh.gif {options}")).succeeds();
    let fresh = fs::read(folder.path("fresh.gif")).unwrap();
    assert!(fresh.len() < 1_500_000);
    if pixels(&fs::read(Path::new(REPOSITORY).join(name)).unwrap_or_default()) != pixels(&fresh) {
        compare(name, fresh);
    }
}

#[test]
fn the_main_job() {
    let lines: Vec<&str> = DEFAULT_REEL.split_inclusive('\n').collect();
    compare("docs/page1.rs", lines[..75].concat());
    compare_block("README.md", "page 1", &lines[11..23].concat());
    compare_image("docs/flipbook.gif", &Folder::new(), &DEFAULT_REEL, "--pages 111-180");
}

#[test]
fn the_game() {
    compare("docs/game.rs", Folder::new().run("game").succeeds());
}

#[test]
fn the_globe() {
    let folder = Folder::with("globe.rs", include_str!("../docs/examples/globe.rs"));
    let reel = folder.run("animate --program globe.rs --pages 16").succeeds();
    compare_image("docs/examples/globe.gif", &folder, &reel, "--font 6x13 --fps 10");
}

#[test]
fn solving() {
    let report = Folder::new().run("solve hughes --count moves").succeeds();
    compare_block(
        "docs/puzzles.md",
        "hughes",
        &String::from_iter(report.split_inclusive('\n').take(10)),
    );
}

#[test]
fn shapes_and_animations() {
    let folder = Folder::with("primes.rs", include_str!("../docs/examples/primes.rs"));
    compare_block(
        "docs/shape.md",
        "heart",
        &folder.run("shape primes.rs --picture heart --width 36 --check").succeeds(),
    );
    let reel = folder.pipe(include_str!("../docs/examples/chomp.txt"), "animate -").succeeds();
    compare_image("docs/examples/chomp.gif", &folder, &reel, "--font 4x6");
}

#[test]
fn side_shows() {
    let folder = Folder::new();
    compare_block(
        "docs/side-shows.md",
        "wordsearch",
        &folder.run("wordsearch --seed 7").succeeds(),
    );
    compare("docs/examples/llama.rs", folder.run("wordsearch --source").succeeds());
    compare("docs/examples/life.rs", folder.run("life --source").succeeds());
    compare_image(
        "docs/examples/life.gif",
        &folder,
        &folder.run("life pentadecathlon --reel 15").succeeds(),
        "--font 4x6 --fps 5",
    );
}

/// The small quine that `docs/quine.md` builds up to must be one, token for token.
#[test]
fn the_quine_in_the_explanation_prints_its_own_tokens() {
    let document = include_str!("../docs/quine.md");
    let source = document.split("```rust\n").nth(1).unwrap().split("```").next().unwrap();
    let folder = Folder::new();
    let printed = folder.execute(&folder.compile(source, ""), "").succeeds();
    assert_eq!(
        String::from_iter(printed.split_whitespace()),
        String::from_iter(source.split_whitespace())
    );
}
