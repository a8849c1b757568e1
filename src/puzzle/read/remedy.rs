//! Finds the changes to the hints that would fix a mistake.
//!
//! Each mistake suggests some. A new hint is kept only if reading the file with it succeeds, or
//! leads to another question that a hint can answer.

use super::hints::{Edge, Hints, Mark};
use super::mistake::Mistake;
use crate::puzzle::{Puzzle, Rules};

/// How many further hints a remedy may turn out to need.
const MOST_FOLLOW_UPS: usize = 3;

/// The most hints that are tried for one mistake. Each costs a reading of the file.
const MOST_SUGGESTIONS: usize = 20;

/// One of the things that [`Hints`] can say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Meaning { symbol: String, mark: Mark },
    Goal(Edge),
    Rules(Rules),
}

/// A change to the hints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    Give(Hint),
    LeaveOut(Hint),
}

/// Reads one file under any hints.
pub type ReadWithHints<'a> = &'a dyn Fn(&Hints) -> Result<Puzzle, Mistake>;

/// What would fix the `mistake` that `read` finds under `hints`.
pub fn remedies(mistake: &Mistake, hints: &Hints, read: ReadWithHints) -> Vec<Remedy> {
    let is_given = |hint: &Hint| hints.has(hint);
    let unwanted = to_blame(mistake, hints).into_iter().filter(is_given).map(Remedy::LeaveOut);
    // Almost any edge works for some piece, so prefer the edges that work for the default piece.
    let suits_usual_piece = matches!(mistake, Mistake::NoGoal | Mistake::WhichExit)
        && helpful(mistake, hints, read, 0).next().is_some();
    let follow_ups = if suits_usual_piece { 0 } else { MOST_FOLLOW_UPS };
    unwanted.chain(helpful(mistake, hints, read, follow_ups).map(Remedy::Give)).collect()
}

fn helpful<'a>(
    mistake: &Mistake,
    hints: &'a Hints,
    read: ReadWithHints<'a>,
    follow_ups: usize,
) -> impl Iterator<Item = Hint> + 'a {
    // The piece that leaves is the last thing settled, so a hint about it must be enough.
    let follow_ups = if mistake.is_about_leaving() { 0 } else { follow_ups };
    let helps = move |hint: &Hint| {
        let hints = hints.with(hint);
        match read(&hints) {
            Ok(_) => true,
            // The file has to be edited, but for a reason that only these rules bring to light.
            Err(next) if *hint == Hint::Rules(Rules::RushHour) && next.shows_cars() => true,
            Err(next) => {
                follow_ups > 0 && helpful(&next, &hints, read, follow_ups - 1).next().is_some()
            }
        }
    };
    let is_new = move |hint: &Hint| !hints.has(hint);
    suggestions(mistake, hints).into_iter().filter(is_new).take(MOST_SUGGESTIONS).filter(helps)
}

/// The hints that may have caused `mistake`.
fn to_blame(mistake: &Mistake, hints: &Hints) -> Vec<Hint> {
    match mistake {
        Mistake::OtherRules { given, .. } => vec![Hint::Rules(*given)],
        Mistake::OtherGate { given, .. } => meanings(given, &[Mark::Gate]),
        Mistake::Unused { symbol, mark } => meanings(symbol, &[*mark]),
        Mistake::TwoMeanings { symbol, marks } => meanings(symbol, marks),
        Mistake::CarNotInGoal { name } => meanings(name, &[Mark::Car]),
        Mistake::TwoGoals { .. } | Mistake::GapElsewhere { .. } => {
            Vec::from_iter(hints.goal.map(Hint::Goal))
        }
        _ => Vec::new(),
    }
}

/// The hints that may settle `mistake`.
fn suggestions(mistake: &Mistake, hints: &Hints) -> Vec<Hint> {
    let cars = |names: &[String]| -> Vec<Hint> {
        let unless_named = names.iter().filter(|_| hints.car.is_none());
        unless_named.flat_map(|name| meanings(name, &[Mark::Car])).collect()
    };
    let edges_but = |tried: Option<Edge>| -> Vec<Hint> {
        Edge::ALL.into_iter().filter(|&edge| Some(edge) != tried).map(Hint::Goal).collect()
    };
    match mistake {
        Mistake::SeemsRushHour(cause) => {
            [vec![Hint::Rules(Rules::RushHour)], suggestions(cause, hints)].concat()
        }
        Mistake::WhichRules | Mistake::RulesInTitle => {
            vec![Hint::Rules(Rules::RushHour), Hint::Rules(Rules::Klotski)]
        }

        Mistake::EmptyOrPiece { symbol, other, .. } => {
            [meanings(other, &[Mark::Empty]), meanings(symbol, &[Mark::Empty])].concat()
        }
        Mistake::NoEmptyCell { names } => {
            let signs = names.iter().filter(|name| !name.contains(char::is_alphanumeric));
            signs.flat_map(|sign| meanings(sign, &[Mark::Empty])).collect()
        }
        Mistake::Scattered { name, may_be_singles: true, .. } => {
            meanings(name, &[Mark::Single, Mark::Empty, Mark::Wall])
        }
        Mistake::Scattered { name, .. }
        | Mistake::NoBar { name, .. }
        | Mistake::CannotMove { name, .. } => meanings(name, &[Mark::Empty, Mark::Wall]),
        Mistake::MeaningInTitle { name, .. } => {
            meanings(name, &[Mark::Gate, Mark::Empty, Mark::Wall])
        }
        Mistake::ExitInTitle { edge, .. } => vec![Hint::Goal(*edge)],
        Mistake::CarInTitle { name, .. } => meanings(name, &[Mark::Car]),
        Mistake::WallOrCar => [cars(&["x".into()]), meanings("x", &[Mark::Wall])].concat(),

        Mistake::NoGoal | Mistake::WhichExit => edges_but(None),
        Mistake::DoorOrPiece { name, .. } => meanings(name, &[Mark::Gate, Mark::Empty]),
        Mistake::NoLargest { names: choices }
        | Mistake::NoMiddle { choices, .. }
        | Mistake::NoCar { choices } => cars(choices),
        Mistake::WhichCar { usual, other } => cars(&[usual.clone(), other.clone()]),
        Mistake::NoWayOut { edge, choices, .. } | Mistake::HomeAlready { edge, choices, .. } => {
            [edges_but(Some(*edge)), cars(choices)].concat()
        }
        _ => Vec::new(),
    }
}

fn meanings(symbol: &str, marks: &[Mark]) -> Vec<Hint> {
    marks.iter().map(|&mark| Hint::Meaning { symbol: symbol.into(), mark }).collect()
}

impl Mistake {
    /// Whether the mistake is about the piece that leaves, which is the last thing that a file settles.
    pub fn is_about_leaving(&self) -> bool {
        matches!(
            self,
            Self::NoPieceToSend
                | Self::NoLargest { .. }
                | Self::NoMiddle { .. }
                | Self::NoCar { .. }
                | Self::WhichCar { .. }
                | Self::NoWayOut { .. }
                | Self::HomeAlready { .. }
        )
    }
}

impl Hints {
    fn has(&self, hint: &Hint) -> bool {
        match hint {
            Hint::Meaning { symbol, mark } => self.declared().any(|given| given == (symbol, *mark)),
            Hint::Goal(edge) => self.goal == Some(*edge),
            Hint::Rules(rules) => self.rules == Some(*rules),
        }
    }

    /// These hints and one more.
    fn with(&self, hint: &Hint) -> Hints {
        let mut hints = self.clone();
        match hint.clone() {
            Hint::Goal(edge) => hints.goal = Some(edge),
            Hint::Rules(rules) => hints.rules = Some(rules),
            Hint::Meaning { symbol, mark } => match mark {
                Mark::Empty | Mark::Zero | Mark::LetterO => hints.empties.push(symbol),
                Mark::Piece | Mark::Car => hints.car = Some(symbol),
                Mark::Single => hints.singles.push(symbol),
                Mark::Wall => hints.walls.push(symbol),
                Mark::Gate => hints.gate = Some(symbol),
            },
        }
        hints
    }
}
