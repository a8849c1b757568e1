//! What was assumed about a puzzle, and what to do about its mistakes, in terms of the options.

use super::complaint::{refusal, Complaint};
use super::output::say;
use crate::puzzle::read::{Hints, Mark, Mistake, Note};
use crate::puzzle::{Puzzle, Rules};

/// Reads a puzzle, and says whatever may have been meant otherwise.
pub fn parse_with_notes(text: &str, hints: &Hints) -> Result<Puzzle, Complaint> {
    let mut notes = Vec::new();
    let puzzle = Puzzle::read(text, hints, &mut notes);
    notes
        .iter()
        .for_each(|note| say(format!("Note: {}.", word_note(note, hints).replace('\t', " "))));
    let suits_rush_hour = suits_rush_hour(text, hints);
    if suits_rush_hour {
        say("Note: this looks like a Rush Hour board. If its cars slide only along their length, \
             pass --rules rush-hour.");
    }
    puzzle.map_err(|mistake| match mistake {
        // The note has given the advice that works.
        Mistake::Scattered { .. } if suits_rush_hour => refusal(mistake),
        _ => explain(mistake, hints),
    })
}

/// Whether no rules are named, and those of Rush Hour would do.
fn suits_rush_hour(text: &str, hints: &Hints) -> bool {
    use Mistake::{EmptyOrPiece, NoCar, NoLargest, NoSquare, NoWayOut, OnePerLine, OtherRules};
    let under = |rules| Puzzle::parse(text, &Hints { rules: Some(rules), ..hints.clone() });
    match (under(Rules::Klotski), under(Rules::RushHour)) {
        _ if hints.rules.is_some() => false,
        (Err(OtherRules { .. }), _) | (_, Err(OtherRules { .. })) => false,
        (Ok(puzzle), _) if puzzle.has_empty_cell() => puzzle.may_be_cars(),
        // `o` may have been taken for a piece, or the goal left to the rules.
        (_, Ok(_) | Err(NoCar | NoWayOut { .. } | NoLargest(_))) => true,
        (_, Err(OnePerLine { .. } | NoSquare { .. })) => true,
        (_, Err(mistake)) => matches!(mistake, EmptyOrPiece { symbol, .. } if symbol == "o"),
    }
}

fn word_note(note: &Note, hints: &Hints) -> String {
    match note {
        Note::SkippedLine { line, text } => format!(
            "line {line}, `{text}`, is skipped as a title. \
             If it is a row, write it like the others; if not, delete it"
        ),
        Note::FirstRow { line, text } => {
            format!(
                "line {line}, `{text}`, is read as a row of pieces. If it is a title, delete it"
            )
        }
        Note::SingleLane => "the board is read as one row, since no car stands upright. \
                               If it is a square, give each row a line"
            .into(),
        Note::WallsOfX if hints.car.is_some() => {
            "`x` is read as a wall. If it is a car, rename it; if not, pass --wall x".into()
        }
        Note::WallsOfX => "`x` is read as a wall. If it is the car that must leave, pass \
                                --car x; if another car, rename it; if a wall, pass --wall x"
            .into(),
        Note::RightExit { name, doubt } => format!(
            "car `{name}` is taken to leave by the right edge, though {doubt}. To choose, pass {}",
            car_and_edge(hints)
        ),
        Note::LargestLeaves { name } => format!(
            "--goal moves `{name}`, since it is the largest piece. \
             Name the car that must leave with --car SYMBOL"
        ),
    }
}

/// `mistake`, with the advice that suits the `hints` that the options gave.
fn explain(mistake: Mistake, hints: &Hints) -> Complaint {
    let may_mark_exit = hints.rules == Some(Rules::RushHour) && hints.goal.is_none();
    let advice = match &mistake {
        Mistake::NoGrid => "`flipquine solve --help` shows an example".into(),
        Mistake::OtherRules { .. } if hints.rules.is_some() => "leave out --rules".into(),
        Mistake::OtherGate { .. } if hints.gate.is_some() => "leave out --gate".into(),
        Mistake::Unused { symbol, mark } if is_option(*mark, hints) => {
            format!("leave out {}", option(*mark, symbol))
        }
        Mistake::TwoMeanings { symbol, marks } => {
            let given = marks.iter().filter(|&&mark| is_option(mark, hints));
            let options = Vec::from_iter(given.map(|&mark| option(mark, symbol)));
            format!("leave out {}", options.join(" or "))
        }

        Mistake::Ragged { .. } | Mistake::BlankCell(_) if may_mark_exit => {
            format!("if a mark shows the exit, delete it and pass {}", car_and_edge(hints))
        }
        Mistake::OnePerLine { line } => {
            format!("copy one to a file of its own, as `sed -n {line}p FILE > one.txt` does")
        }
        Mistake::TitleOrRow { .. } if hints.goal.is_some() => {
            "that grid takes the place of --goal".into()
        }

        Mistake::EmptyOrPiece { symbol, other, .. } => {
            let [piece, empty] = [other, symbol].map(|symbol| option(Mark::Empty, symbol));
            format!("pass {piece} if `{symbol}` is a piece, or {empty} if it is empty")
        }
        Mistake::Scattered { name, may_be_singles: true, .. } => {
            let singles = option(Mark::Single, name);
            format!("if every `{name}` is a 1x1 piece, pass {singles}; {}", if_no_piece(name))
        }
        Mistake::Scattered { name, .. }
        | Mistake::NoBar { name, .. }
        | Mistake::CannotMove { name, .. } => if_no_piece(name),

        Mistake::NoGoal if hints.car.is_some() => "or pass --goal top|bottom|left|right".into(),
        Mistake::NoGoal => "or pass --goal top|bottom|left|right \
                            to send the largest piece to the middle of that edge"
            .into(),
        Mistake::TwoGoals { .. } => "leave out either the grid or --goal".into(),
        Mistake::CarNotInGoal { .. } => "leave out either the grid or --car".into(),
        Mistake::NoCar => "or name it with --car SYMBOL".into(),
        Mistake::NoWayOut { .. } if hints.goal.is_some() => "or choose another edge".into(),
        Mistake::NoWayOut { .. } => format!("or pass {}", car_and_edge(hints)),
        Mistake::NoLargest(_) | Mistake::NoMiddle { .. } if hints.car.is_none() => {
            "name the piece that must leave with --car SYMBOL, or add a goal grid instead of --goal"
                .into()
        }
        Mistake::NoPieceToSend | Mistake::NoMiddle { .. } => {
            "add a goal grid instead of --goal".into()
        }
        _ => return refusal(mistake),
    };
    refusal(mistake).advise(advice)
}

impl From<Mistake> for Complaint {
    fn from(mistake: Mistake) -> Self {
        explain(mistake, &Hints::default())
    }
}

/// What is still to be said about the car that must leave.
fn car_and_edge(hints: &Hints) -> &'static str {
    if hints.car.is_some() {
        "--goal top|bottom|left|right"
    } else {
        "--car SYMBOL and, unless it leaves on the right, --goal top|bottom|left"
    }
}

fn if_no_piece(symbol: &str) -> String {
    let [empty, wall] = [Mark::Empty, Mark::Wall].map(|mark| option(mark, symbol));
    format!("if it marks empty cells, pass {empty}; if it is a wall, pass {wall}")
}

/// Whether `mark` was declared by an option. Only a gate can be declared by the file instead.
fn is_option(mark: Mark, hints: &Hints) -> bool {
    mark != Mark::Gate || hints.gate.is_some()
}

/// The option that gives `symbol` the meaning `mark`, as it must be typed in a shell.
fn option(mark: Mark, symbol: &str) -> String {
    let name = match mark {
        Mark::Empty | Mark::Zero | Mark::LetterO => "--empty",
        Mark::Piece | Mark::Car => "--car",
        Mark::Single => "--singles",
        Mark::Wall => "--wall",
        Mark::Gate => "--gate",
    };
    // After a space, `--` would not be taken for a value.
    let joint = if symbol.starts_with('-') && symbol != "-" { '=' } else { ' ' };
    format!("{name}{joint}{}", shell_words::quote(symbol))
}
