//! The built-in puzzles.

use super::read::{Hints, Mistake};
use super::Puzzle;

/// A built-in puzzle, and what is known about it. Tests solve each one to confirm its counts.
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command lists the figures"))]
pub struct Classic {
    /// What the puzzle is called on the command line.
    pub name: &'static str,
    /// The length of a shortest solution in steps.
    pub steps: usize,
    /// The length of a shortest solution in moves.
    pub moves: usize,
    /// Who designed the puzzle, or where it comes from.
    pub credit: &'static str,
    /// The puzzle file.
    pub text: &'static str,
}

macro_rules! classics {
    ($($name:literal $steps:literal $moves:literal $credit:literal)*) => {
        &[$(Classic {
            name: $name,
            steps: $steps,
            moves: $moves,
            credit: $credit,
            text: include_str!(concat!("classics/", $name, ".txt")),
        }),*]
    };
}

/// The built-in puzzles. The first is the default.
pub const CLASSICS: &[Classic] = classics! {
    "super-century" 179 138 "Gil Dogon; upside down, as in giljade"
    "century"       131  99 "John H. Conway"
    "huarong-dao"   116  81 "traditional, China"
    "ane-rouge"     114  81 "traditional, France"
    "pennant"        83  59 "L. W. Hardy"
    "quzzle"        115  84 "Jim Lewis"
    "super-compo"   158 123 "designer not traced"
    "traffic-cop"    71  47 "designer not traced"
    "blockado"      103  74 "designer not traced"
    "hughes"         31  21 "designer not traced"
    "moving-day"     17  17 "designer not traced"
    "simplicity"     31  18 "James Stephens"
    "mas-puzzle"     36  23 "C. L. A. Diamond"
    "mini-ma"       279 199 "after Dick Hess's Mini Ma"
    "maxi-ma"       888 683 "after Ma's Puzzle; designer not traced"
    "climb-12"      110  59 "Minoru Abe"
    "rush-hour"      83  51 "Nob Yoshigahara's game; a board from Michael Fogleman's rush"
    "daisy"          51  28 "a level of GNOME Klotski"
};

/// Other names in common use, each with the name in [`CLASSICS`].
pub const ALIASES: [(&str, &str); 2] = [("klotski", "huarong-dao"), ("dads-puzzle", "pennant")];

impl Classic {
    /// The built-in puzzle with this name or alias, in either case.
    pub fn named(name: &str) -> Option<&'static Classic> {
        let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(name));
        let name = alias.map_or(name, |(_, listed)| listed);
        CLASSICS.iter().find(|classic| classic.name.eq_ignore_ascii_case(name))
    }

    /// Reads the puzzle under `hints`. If they name an exit or a car, its own goal is left out.
    pub fn read(&self, hints: &Hints) -> Result<Puzzle, Mistake> {
        let has_other_goal = hints.goal.is_some() || hints.car.is_some();
        match self.text.split_once("\n\n") {
            Some((start, _)) if has_other_goal => Puzzle::parse(start, hints),
            _ => Puzzle::parse(self.text, hints),
        }
    }

    /// The puzzle as its own file gives it.
    pub fn puzzle(&self) -> Puzzle {
        self.read(&Hints::default()).expect("the built-in puzzles are tested")
    }
}
