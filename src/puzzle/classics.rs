//! The built-in puzzles.

use super::read::Hints;
use super::Puzzle;

/// A built-in puzzle, and what is known about it. Tests solve each one to confirm its counts.
pub struct Classic {
    /// What it is called on the command line.
    pub name: &'static str,
    /// The fewest steps that solve it.
    pub steps: usize,
    /// The fewest moves that solve it.
    pub moves: usize,
    /// Where it comes from.
    pub credit: &'static str,
    /// Its puzzle file.
    pub text: &'static str,
    winner: Winner,
}

/// What a name means when a file has it too. Give a new puzzle `File`, so that it cannot take
/// the place of a file that someone has been using.
#[derive(PartialEq)]
enum Winner {
    BuiltIn,
    File,
}

macro_rules! classics {
    ($($name:literal $steps:literal $moves:literal $winner:ident $credit:literal)*) => {
        &[$(Classic {
            name: $name,
            steps: $steps,
            moves: $moves,
            credit: $credit,
            text: include_str!(concat!("classics/", $name, ".txt")),
            winner: Winner::$winner,
        }),*]
    };
}

/// All of them. The first is the default.
pub const CLASSICS: &[Classic] = classics! {
    "super-century" 179 138 BuiltIn "Gil Dogon; upside down, as in giljade"
    "century"       131  99 BuiltIn "John H. Conway"
    "huarong-dao"   116  81 BuiltIn "traditional, China"
    "ane-rouge"     114  81 BuiltIn "traditional, France"
    "pennant"        83  59 BuiltIn "L. W. Hardy"
    "quzzle"        115  84 BuiltIn "Jim Lewis"
    "super-compo"   158 123 BuiltIn "designer not traced"
    "traffic-cop"    71  47 BuiltIn "designer not traced"
    "blockado"      103  74 BuiltIn "designer not traced"
    "hughes"         31  21 BuiltIn "designer not traced"
    "moving-day"     17  17 BuiltIn "designer not traced"
    "simplicity"     31  18 BuiltIn "James Stephens"
    "mas-puzzle"     36  23 BuiltIn "C. L. A. Diamond"
    "mini-ma"       279 199 BuiltIn "after Dick Hess's Mini Ma"
    "maxi-ma"       888 683 BuiltIn "after Ma's Puzzle; designer not traced"
    "climb-12"      110  59 BuiltIn "Minoru Abe"
    "rush-hour"      83  51 File    "Nob Yoshigahara's game; a board from Michael Fogleman's rush"
    "daisy"          51  28 File    "a level of GNOME Klotski"
};

/// Other names in common use, each with the name in [`CLASSICS`].
pub const ALIASES: [(&str, &str); 2] = [("klotski", "huarong-dao"), ("dads-puzzle", "pennant")];

impl Classic {
    /// The one with this name or alias, in either case.
    pub fn named(name: &str) -> Option<&'static Classic> {
        let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(name));
        let name = alias.map_or(name, |(_, listed)| listed);
        CLASSICS.iter().find(|classic| classic.name.eq_ignore_ascii_case(name))
    }

    /// Whether `name` means this puzzle even beside a file of that name. An alias never does.
    pub fn outranks_file(&self, name: &str) -> bool {
        self.winner == Winner::BuiltIn && self.name.eq_ignore_ascii_case(name)
    }

    /// Its board and goal.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::parse(self.text, &Hints::default()).expect("the built-in puzzles are tested")
    }
}
