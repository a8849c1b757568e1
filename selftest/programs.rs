//! The compactor's guarantee: each program, once compacted, prints what its templates print
//! natively. The command runs the templates natively, so its output is the standard.
//!
//! There is a test for each program in `build.rs`, of the same name. Most types are inferred
//! afresh in a compacted program, so the inputs reach for numbers that an `i32` cannot hold.
//! Plain rustc checks for overflow.

use crate::support::*;
use flipquine::Reel;

/// The largest seed that any program holds. A reel reduces it further.
const LARGEST_SEED: &str = "--seed 2147483646";

/// What `source` prints, built by plain rustc.
#[track_caller]
fn output_of(source: &str, arguments: &str) -> String {
    let folder = Folder::new();
    folder.execute(&folder.compile(source, ""), arguments).succeeds()
}

/// Makes a reel from `input`, and checks that its last page prints it.
#[track_caller]
fn check_reel(input: &str, arguments: &str) -> Reel {
    let text = Folder::new().pipe(input, &format!("{arguments} {LARGEST_SEED}")).succeeds();
    let reel: Reel = text.parse().unwrap();
    assert!(output_of(reel.pages().last().unwrap(), "") == text);
    reel
}

/// A puzzle of 7x8 cells, which take all 64 bits. `X` must reach the last of them.
fn largest_puzzle(last_rows: &str) -> String {
    let empty = |rows: usize| ".......\n".repeat(rows);
    format!("{}{last_rows}\n{}.....XX\n", empty(6), empty(7))
}

const START: &str = "......B\n...XX.B\n";
const RULES: &str = "--rules rush-hour";

#[test]
fn puzzle_page() {
    check_reel(&largest_puzzle(START), "generate - --cell 60x20");
}

#[test]
fn puzzle_page_with_a_shelf() {
    check_reel(&largest_puzzle(START), "generate - --terminal 80x24");
}

#[test]
fn puzzle_page_with_rules() {
    check_reel(&largest_puzzle(START), &format!("generate - --cell 60x20 {RULES}"));
}

/// Two steps that undo each other must give the page that the command made.
#[test]
fn game_page() {
    let arguments = format!("game - {LARGEST_SEED} {RULES} --max-memory 1048576");
    let page = Folder::new().pipe(&largest_puzzle(START), &arguments).succeeds();
    assert!(output_of(&page, "d8R e8L") == page);
}

/// Noise cannot be predicted, so it packs into many letters.
#[test]
fn animation_page() {
    let mut dice = 1_u32;
    let mut cell = |_| {
        dice = dice * 75 % 65_537;
        if dice.is_multiple_of(3) {
            '.'
        } else {
            '#'
        }
    };
    let mut row = |_| format!("#{}#\n", String::from_iter((0..14).map(&mut cell)));
    let frames = Vec::from_iter((0..40).map(|_| String::from_iter((0..8).map(&mut row))));
    assert_eq!(check_reel(&frames.join("---\n"), "animate -").pages().len(), 40);
}

/// Two gliders, as far apart as a pattern may span. They leave the display on opposite sides.
const GLIDERS: &str = "x = 256, y = 3\n3o251bo$o254bo$bo251b3o!";

#[test]
fn life_page() {
    check_reel(GLIDERS, "life - --reel 60");
}

#[cfg(unix)]
#[test]
fn life_line() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let folder = Folder::with("gliders", GLIDERS);
    let program = folder.compile(&folder.run("life gliders --source").succeeds(), "");
    let mut child =
        Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // Each display starts with an escape, as do the two commands before the first.
    let displays = BufReader::new(child.stdout.take().unwrap()).split(0x1b).skip(3);
    let displays = Vec::from_iter(displays.take(4).map(|bytes| bytes.unwrap()));
    child.kill().unwrap();
    child.wait().unwrap();

    // The live cells, counted from the first.
    let shape_of = |text: &str| {
        let mut live = Vec::new();
        for (row, y) in text.lines().filter(|line| line.starts_with(['.', 'O'])).zip(0..) {
            let cells = row.chars().filter(|&cell| cell != ' ').zip(0..);
            live.extend(cells.filter(|&(cell, _)| cell == 'O').map(|(_, x)| (x, y)));
        }
        Vec::from_iter(live.iter().map(|(x, y)| (x - live[0].0, y - live[0].1)))
    };
    assert_eq!(displays.len(), 4);
    for (age, display) in displays.iter().enumerate() {
        let native = folder.run(&format!("life gliders --generations {age}")).succeeds();
        assert_eq!(shape_of(&String::from_utf8_lossy(display)), shape_of(&native));
    }
}

/// Checks a quine that needs fixes, and has two variables with these `names`.
#[track_caller]
fn check_quine([size, width]: [&str; 2]) {
    let source = format!(
        r#"fn main() {{ let ({size}, {width}) = (1.5, &2.0); let _ = {size} / *{width};
        print!("{{}}", include_str!(file!())) }}"#
    );
    let arguments = format!("shape - --quine --picture crab --width 300 {LARGEST_SEED}");
    let quine = Folder::new().pipe(&source, &arguments).succeeds();
    assert!(output_of(&quine, "") == quine);
}

#[test]
fn shaped_quine() {
    check_quine(["size", "width"]);
}

/// Its letters take one column and two.
#[test]
fn intricate_quine() {
    check_quine(["größe", "幅"]);
}

/// A wave, which every rounding error would move.
const INK: &str = "fn ink(t: f64, x: f64, y: f64) -> bool { y < (9.0 * x + 6.0 * t).sin() / 2.0 }";
const INK_REEL: &str = "animate --program - --pages 3 --width 200 --border --invert";

#[test]
fn ink_page() {
    check_reel(INK, INK_REEL);
}

/// The command has only the compacted probe, so the native one is built here.
#[test]
fn ink_probe() {
    let native = format!(
        "#![allow(warnings)] #[path = {:?}] mod templates; {INK}
        use templates::programs::ink_reel::{{ink_probe, Sampling}};
        fn main() {{ ink_probe(ink, Sampling {{ pages: 3, is_inverted: true, has_border: true }}) }}",
        format!("{REPOSITORY}/templates/mod.rs")
    );
    let folder = Folder::new();
    let probe = folder.compile(&native, r#"--cfg feature="cli""#);
    let frames = folder.execute(&probe, "100 0 3").succeeds();
    let reel: Reel = Folder::new().pipe(INK, INK_REEL).succeeds().parse().unwrap();
    // A cell is two columns wide, and the border makes all lines equally long.
    let digits = |page| picture_of(page).replace("##", "1").replace("  ", "0").replace('\n', "");
    assert!(reel.pages().map(digits).eq(frames.lines()));
}

#[test]
fn llama() {
    let run = |options: &str| Folder::new().run(&format!("wordsearch --size 40x40 {options}"));
    let folder = Folder::new();
    let program = folder.compile(&run("--source").succeeds(), "");
    let printed = |seed: &str| folder.execute(&program, seed).succeeds();
    for seed in ["7", &u64::MAX.to_string()] {
        assert_eq!(printed(seed), run(&format!("--seed {seed}")).succeeds());
    }
    assert_ne!(printed(""), printed(""), "without a seed, each run draws its own");
}
