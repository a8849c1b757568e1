//! Pictures as people have them, and the advice that they get.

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
fn the_threshold_advised_for_a_lost_subject_shows_it() {
    let folder = with_cat();
    for command in [
        "shape main.rs --picture cat.png",
        "wordsearch --source --picture cat.png",
        "animate cat.png",
    ] {
        folder.run(command).says(0, "--threshold 196 shows it");
        let followed = folder.run(&format!("{command} --threshold 196"));
        assert!(!followed.stderr.contains("threshold"), "{}", followed.stderr);
        let picture = ink_of(&followed.succeeds());
        let widest = picture.lines().max_by_key(|line| line.len()).unwrap();
        assert!(widest.matches('#').count() * 10 > widest.len() * 9, "{picture}");
    }
    folder.run("shape main.rs --picture cat.png --threshold 128").succeeds_silently();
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

#[test]
fn frames_keep_the_order_given_and_a_shells_order_is_noted() {
    let folder = Folder::new();
    for (names, row) in [(["1", "01"], "#"), (["2", "02"], "##"), (["10", "10"], "###")] {
        names.iter().for_each(|name| folder.write(name, format!("####\n{row}\n")));
    }
    let sorted = folder.run("animate 1 10 2").says(0, "10 comes before 2");
    assert!(sorted.stdout == folder.run("animate 01 10 02").succeeds());
    for advised in ["animate 01 02 10", "animate 1 2 10"] {
        let followed = folder.run(advised);
        assert!(!followed.stderr.contains("order") && followed.succeeds() != sorted.stdout);
    }
}
