//! Writes a game's shelf: the macros that find the pieces and put the program together again.
//!
//! The program is cut up. Each line of a piece holds one stretch of it, as `A!{stretch}`, and the
//! shelf has the rest, with a hole where each stretch belongs. Moving a piece changes the order
//! of the lines, so the macros first sort them by their tags, and then fill the holes.
//!
//! The same lines also run once more just as they stand, as calls of a macro named after their
//! piece. That macro notes `line!()` and `column!()`, which is how the page learns its position.

use super::cut::{Cut, Part};
use crate::templates::game::game_text::{tight, CLOSER};

/// Makes its first argument the rules of `i`, and gives `i` all three arguments.
const HEAD: &str = "
    macro_rules! f {
        ($rules:tt $facts:tt $board:tt) => {
            macro_rules! i $rules;
            i! { 1 [$rules $facts $facts $board] $board }
        }
    }
    f!";

/// The rules of `i`. The words in capitals are filled in for each game.
const RULES: &str = "
    // Puts each line of the board in brackets.
    (1 $kept:tt { $($tag:tt ! $code:tt)* }) => { i! { 2 $kept $([$tag $code])* } };

    // Sorts the lines by their tags. The lines of one piece keep their order.
    (2 $kept:tt $([ANY_TAG])*) => { i! { 3 $kept EACH_TAG } };

    // Fills the holes, and calls the program with its source and its blocks.
    (3 [$own:tt $all:tt [$label:tt $note:tt LETTERS] { $($lines:tt)* }] STRETCHES) => {
        PROGRAM
        fn main() -> impl std::process::Termination {
            let $s = line!();
            let mut $b = vec![vec![]; PIECES];
            NOTE_TAKERS
            $($lines)*
            play(stringify!(HEAD { $own $all {} }), $b)
        }
    }";

/// The rules of each piece's macro. Where that is defined, `p` is the piece's number and `s` is
/// the shelf's line. It adds a [`Strip`](crate::templates::game::blocks::Strip) to the blocks in `b`.
const NOTE: &str = "{
    ($($code:tt)*) => {
        b[p].push((
            (line!() - s) as usize,
            column!() as usize - 1,
            stringify!($($code)*).to_owned()
        ))
    }
}";

/// A macro's own variables are hidden from its arguments, and the stretches are arguments. So the
/// shelf gets its variables as arguments too: where the program says `a`, the shelf says `$a`.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The shelf of a program that is `cut` for pieces with these `tags`. It also carries `label`.
pub fn shelf(cut: &Cut, tags: &[&str], label: &str) -> String {
    let for_each_tag = |spell: fn(usize, &str) -> String| -> String {
        tags.iter().enumerate().map(|(piece, tag)| spell(piece, tag)).collect()
    };
    let note_taker =
        |piece: usize, tag: &str| format!("let $p = {piece}usize; macro_rules! {tag} $note ");
    let uncommented = RULES.lines().filter(|line| !line.trim_start().starts_with("//"));
    let rules = String::from_iter(uncommented)
        .replace("HEAD", HEAD)
        .replace("ANY_TAG", &for_each_tag(|_, tag| format!("$({tag} ${tag}:tt)?")))
        .replace("EACH_TAG", &for_each_tag(|_, tag| format!("$($(${tag})?)*")))
        .replace("LETTERS", &String::from_iter(LETTERS.chars().map(|name| format!("${name}:tt,"))))
        .replace("PIECES", &tags.len().to_string())
        .replace("NOTE_TAKERS", &for_each_tag(note_taker))
        .replace("STRETCHES", &stretches(cut, tags))
        .replace("PROGRAM", &program(cut, tags));
    let letters: String = LETTERS.chars().map(|name| format!("{name},")).collect();
    let whole = tight(&format!("{HEAD} {{ ({rules}) [{label} {NOTE} {letters}] {{}} }}"));
    whole[..whole.len() - CLOSER.len()].into()
}

/// A pattern for the sorted lines. It calls the stretch in piece A's third line `$A3`.
fn stretches(cut: &Cut, tags: &[&str]) -> String {
    let mut pattern = String::new();
    for (tag, slots) in tags.iter().zip(&cut.slots) {
        for (slot, number) in slots.iter().zip(1..) {
            if slot.is_idle {
                pattern += &format!("{{{}}}", slot.code);
            } else {
                pattern += &format!("{{$(${tag}{number}:tt)*}}");
            }
        }
    }
    pattern
}

/// What is left of the program, with its holes.
fn program(cut: &Cut, tags: &[&str]) -> String {
    let mut text = String::new();
    for part in &cut.parts {
        match part {
            Part::Hole { piece, strip } => text += &format!("$(${}{})*", tags[*piece], strip + 1),
            Part::Kept(word) if word.len() == 1 && LETTERS.contains(word) => {
                text += &format!("${word} ")
            }
            Part::Kept(token) => text += &format!("{token} "),
            Part::Gone => {}
        }
    }
    text
}
