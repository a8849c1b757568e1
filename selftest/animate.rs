//! `flipquine animate`

use crate::support::*;

/// `frame` with every cell `scale` times as wide and as high.
fn enlarged(frame: &str, scale: usize) -> String {
    let line =
        |line: &str| String::from_iter(line.chars().flat_map(|c| vec![c; scale])).replace('.', " ");
    frame.lines().map(|row| (line(row).trim_end().to_owned() + "\n").repeat(scale)).collect()
}

/// A GIF of a dark square that crosses a 200x200 field, with a slanted side.
fn write_gif(folder: &Folder, side: usize) {
    let file = std::fs::File::create(folder.path("in.gif")).unwrap();
    let mut encoder = gif::Encoder::new(file, 200, 200, &[255, 255, 255, 0, 0, 0]).unwrap();
    for offset in [0, 10, 20, 30] {
        let is_dark = |x: usize, y: usize| (offset..offset + side).contains(&y) && x <= y.min(side);
        let pixels = Vec::from_iter((0..40_000).map(|at| u8::from(is_dark(at % 200, at / 200))));
        encoder.write_frame(&gif::Frame::from_indexed_pixels(200, 200, pixels, None)).unwrap();
    }
}

#[test]
fn page_k_draws_frame_k() {
    let frames =
        ["##....\n######\n#.##.#\n", "......\n######\n######\n", "#.#.#.\n######\n...###\n"];
    let folder = Folder::with("frames", frames.join("---\n"));
    let reel = folder.reproducing_reel("animate frames");
    let scale = reel.as_str().lines().map(str::len).max().unwrap() / 6;
    assert_eq!(
        Vec::from_iter(reel.pages().map(picture_of)),
        frames.map(|frame| enlarged(frame, scale))
    );

    frames.iter().zip(["f1", "f2", "f10"]).for_each(|(frame, name)| folder.write(name, frame));
    assert!(folder.run("animate f1 f10 f2").succeeds() == reel.as_str());
}

#[test]
fn a_gif_makes_a_reel_that_the_other_commands_take() {
    let folder = Folder::new();
    write_gif(&folder, 160);
    let reel = folder.reproducing_reel("animate in.gif");
    folder.write("reel", reel.as_str());
    let tops: Vec<usize> =
        reel.pages().map(|page| page.lines().take_while(|line| line.is_empty()).count()).collect();
    assert!(tops.len() == 4 && tops.is_sorted_by(|above, below| above < below), "{tops:?}");
    folder.run("split reel -o pages").says(0, "4 pages");
    folder.run("export reel -o out.gif").succeeds();
    let program = folder.compile(&folder.read("pages/003.rs"), "--edition 2024");
    assert_eq!(folder.execute(&program, "reel").succeeds().lines().count(), 4);
}

#[test]
fn one_frame_is_a_classic_quine() {
    let folder = Folder::new();
    let quine = folder.run("animate crab").succeeds();
    assert!(folder.execute(&folder.compile(&quine, ""), "").succeeds() == quine);
}

#[test]
fn a_clip_with_too_little_ink_gets_a_shelf() {
    let folder = Folder::new();
    write_gif(&folder, 9);
    let reel = folder.reproducing_reel("animate in.gif");
    assert_eq!(reel.pages().len(), 4);
    assert_eq!(reel.as_str().lines().filter(|line| line.len() > 200).count(), 4);
}

#[test]
fn a_border_holds_the_code_of_a_blank_frame() {
    let folder = Folder::with("frames", "####\n####\n---\n....\n....\n");
    let reel = folder.run("animate frames --border").succeeds();
    assert!(reel.lines().all(|line| line.len() <= 200));
}

#[test]
fn a_clip_without_any_ink_is_refused() {
    Folder::new().pipe("....\n", "animate -").says(2, "no frame has any ink").says(2, "--invert");
}

#[test]
fn a_width_at_which_nothing_works_points_to_the_shelf() {
    let folder = Folder::with("frames", "####\n---\n....\n");
    folder.run("animate frames --width 900").says(1, "with no width given");
}

#[test]
fn a_file_wins_over_a_built_in_picture() {
    let folder = Folder::with("ring", "####\n---\n####\n");
    folder.run("animate ring").says(0, "2 pages");
    folder.write("crab", "\x7fELF\0\0");
    assert!(folder.run("animate crab").succeeds() == Folder::new().run("animate crab").succeeds());
}

#[test]
fn images_of_two_sizes_are_refused() {
    Folder::new().run("animate heart ring").says(2, "frame 2 is 360x360, but frame 1");
}

#[test]
fn a_width_that_is_too_small_names_one_that_works() {
    Folder::new().run("animate heart --width 20").says(1, "does not fit").says(1, " works");
}

#[test]
fn a_width_past_the_limit_is_refused_before_the_rest_is_decoded() {
    let folder =
        Folder::with("cut.png", &include_bytes!("../src/picture/drawings/ring.png")[..200]);
    folder.run("animate ring cut.png").says(2, "cut.png: the image is damaged");
    folder.run("animate ring cut.png --width 9000").says(2, "2 pictures of 9000x4500");
}

#[test]
fn a_separator_splits_a_text_file_that_would_be_one_frame() {
    let frames = ["####\n##\n", "####\n  ##\n", "####\n####\n"];
    let folder = Folder::with("plain", frames.join("---\n"));
    folder.write("marked", frames.join("--cut--\n"));
    folder.run("animate marked").says(2, "--separator");
    folder.run("animate marked --separator cut").says(2, "no line reads `cut`");
    let split = folder.run("animate marked --separator --cut--").succeeds();
    assert!(split == folder.run("animate plain").succeeds());
}

#[test]
fn every_nth_frame_is_counted_over_all_the_files() {
    let frame = |number: usize| format!("######\n{}\n", "#".repeat(number));
    let frames = |numbers: &[usize]| Vec::from_iter(numbers.iter().map(|&n| frame(n))).join("\x0c");
    let folder = Folder::with("a", frames(&[1, 2]));
    folder.write("b", frames(&[3]));
    folder.write("kept", frames(&[1, 4]));
    let thinned = folder.pipe(&frames(&[4, 5, 6]), "animate a b - --every 3").succeeds();
    assert!(thinned == folder.run("animate kept").succeeds());
}

#[test]
fn advice_names_no_option_that_was_given() {
    let folder = Folder::with("long", "#\x0c".repeat(2001));
    folder.run("animate long").says(2, "--every 3");
    let thinned = folder.run("animate long --every 2").says(2, "one in 3");
    assert!(!thinned.stderr.contains("--"), "{}", thinned.stderr);

    let inverted = folder.pipe("####\n", "animate - --invert").says(2, "no frame has any ink");
    assert!(!inverted.stderr.contains("--invert"), "{}", inverted.stderr);
}

#[test]
fn for_a_terminal_even_a_blank_frame_needs_no_larger_picture() {
    let folder = Folder::with("frames", "..#...\n######\n---\n......\n......\n---\n#.....\n");
    let reel = folder.reproducing_reel("animate frames --terminal 80x24");
    assert_eq!((reel.pages().len(), reel.page_lines()), (3, 21));
    let picture = String::from_iter(reel.as_str().split_inclusive('\n').skip(2).take(16));
    assert_eq!(ink_of(&picture), enlarged("..#...\n######", 8));
}

#[test]
fn a_terminal_that_is_too_low_names_one_that_works() {
    let folder = Folder::with("frames", "..#...\n######\n");
    folder.run("animate frames --terminal 80x8").says(1, "a terminal of 80x8; 80x10 works");
}

#[test]
fn a_terminal_and_a_width_exclude_each_other() {
    Folder::new().run("animate ring --terminal 80x24 --width 40").says(2, "cannot be used with");
}

#[test]
fn a_reel_that_went_to_a_pipe_must_be_saved_first() {
    Folder::new().run("animate ring ring --terminal 200x100").says(0, "Save them as `out`");
}

#[test]
fn a_single_picture_is_not_offered_for_flipping() {
    let ended = Folder::new().run("animate ring").says(0, "prints itself");
    assert!(!ended.stderr.contains("Ctrl-F"));
}

#[test]
fn a_program_is_animated_for_a_terminal_too() {
    let donut =
        "fn ink(t: f64, x: f64, y: f64) -> bool { (0.3 + t / 2.0..1.0).contains(&x.hypot(y)) }";
    let folder = Folder::with("donut.rs", donut);
    let animate = |options| folder.run(&format!("animate --program donut.rs --pages 3 {options}"));
    // `animate` has proved that a page prints it.
    let reel = animate("--terminal 80x24").says(0, "3 pages of 21 lines").stdout;
    let widths = reel.lines().take(21).map(str::len).filter(|&width| width <= 80);
    assert_eq!((reel.lines().count(), widths.clone().count(), widths.max()), (63, 20, Some(32)));
    folder.write("donut.rs", "fn ink(_: f64, x: f64, y: f64) -> bool { x.hypot(y) < 0.01 }");
    animate("--terminal 80x24").says(1, "terminal of 80x24").says(1, " works");
    // cargo compiles nothing with rustc's arguments, so the limit is found before any compiling.
    animate("--width 60000 --rustc cargo").says(2, "would pass the limit");
}
