//! Pictures as people have them, and what is made of them.

use crate::support::*;
use image::{Rgb, RgbImage};

/// A folder with a program, and an orange disc with one dark pupil on white.
fn with_cat() -> Folder {
    let folder = Folder::with("main.rs", "fn main() {}");
    let colour = |x: u32, y: u32| match x.abs_diff(50).pow(2) + y.abs_diff(50).pow(2) {
        ..200 => Rgb([0, 110, 0]),
        200..2000 => Rgb([235, 120, 20]),
        _ => Rgb([255; 3]),
    };
    RgbImage::from_fn(100, 100, colour).save(folder.path("cat.png")).unwrap();
    folder
}

#[test]
fn a_light_subject_shows_unless_a_threshold_says_otherwise() {
    let folder = with_cat();
    let widest = |command: &str| {
        let picture = ink_of(&folder.run(command).succeeds());
        picture.lines().map(|line| line.matches('#').count()).max().unwrap()
    };
    assert!(widest("wordsearch --source --picture cat.png") > 68);
    assert!((78..=80).contains(&widest("shape main.rs --picture cat.png")));
    assert!((20..26).contains(&widest("shape main.rs --picture cat.png --threshold 128")));
}

#[test]
fn a_clip_in_several_files_is_cropped_as_one() {
    let folder = with_cat();
    let small =
        |x: u32, y: u32| Rgb([if x.abs_diff(50).max(y.abs_diff(50)) < 22 { 0 } else { 255 }; 3]);
    RgbImage::from_fn(100, 100, small).save(folder.path("small.png")).unwrap();
    let reel: flipquine::Reel =
        folder.run("animate cat.png small.png --terminal 80x60").succeeds().parse().unwrap();
    let widest = |page: &str| {
        let lines = page.lines().filter(|line| line.len() <= 80 && !line.starts_with("// "));
        lines.map(|line| line.trim().len()).max().unwrap()
    };
    assert_eq!(Vec::from_iter(reel.pages().map(widest)), [80, 39]);
}

#[test]
fn a_file_wins_over_a_built_in_picture_and_a_folder_does_not() {
    let folder = Folder::with("main.rs", "fn main() {}");
    let shaped = || ink_of(&folder.run("shape main.rs --picture crab").succeeds());
    let built_in = shaped();
    std::fs::create_dir(folder.path("crab")).unwrap();
    assert_eq!(shaped(), built_in);
    std::fs::remove_dir(folder.path("crab")).unwrap();
    folder.write("crab", "#".repeat(30));
    assert_eq!(shaped().trim_end(), "#".repeat(30));
}

#[test]
fn ansi_art_is_read_with_its_record_as_saved() {
    let folder = Folder::with("main.rs", "fn main() {}");
    let (full, half) = ("█".repeat(160), "█".repeat(80));
    folder.write("plain", format!("{full}\n{half}\n"));
    let art = format!("{full}{half}\x1aSAUCE00{:83}", "");
    folder.write("art.ans", [art.as_bytes(), b"\xd0\x02\0\0\x01\x01\xa0", &[0; 31]].concat());
    let shaped = |name| folder.run(&format!("shape main.rs --picture {name}")).succeeds_silently();
    assert_eq!(shaped("art.ans"), shaped("plain"));
}
