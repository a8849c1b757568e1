//! The last two rows of the screen: how the game stands, and what the keys do.

use super::controls::Remark;
use super::ladder::next_harder;
use super::session::{Score, Session};
use crate::size::Size;
use crate::text::{count, shortened};
use crate::view::colours::Depth;
use crate::view::terminal::{plain_row, row_of, Row};
use anstyle::{AnsiColor, Style};

const KEYS: &str =
    "q quit, Tab pick, arrows/hjkl/drag slide, space hint, u undo, ^R redo, r restart";

/// How the steps taken compare with the fewest possible. A win is praised only if it is known to
/// have had no hints, which a saved game does not record.
pub fn verdict(score: &Score) -> String {
    if score.steps == 0 {
        return "This game is solved.".into();
    }
    let mut words = format!("Solved in {}", count(score.steps, "step"));
    if score.is_resumed {
        words += " from where it was saved";
    }
    if score.hints > 0 {
        words += &format!(", with {}", count(score.hints, "hint"));
    }
    let is_unaided = score.hints == 0 && !score.is_resumed;
    let stop = if is_unaided { '!' } else { '.' };
    match score.fewest {
        Some(fewest) if fewest < score.steps => {
            format!("{words}{stop} The fewest possible is {fewest}.")
        }
        Some(_) if is_unaided => format!("{words}, the fewest possible!"),
        _ => format!("{words}{stop}"),
    }
}

/// The status and the keys. `memory_limit` is what to call the limit that a search may pass.
pub fn footer(
    session: &Session,
    remark: Remark,
    memory_limit: &str,
    depth: Depth,
    terminal: Size,
) -> [Row; 2] {
    let keys_row = |keys: &str| plain_row(shortened(keys, terminal.width));
    let score = session.score();
    if session.is_won() {
        let green = (depth != Depth::Plain).then_some(AnsiColor::BrightGreen.into());
        let banner = Style::new().bold().invert().fg_color(green);
        let offer = match next_harder(session) {
            Some(next) => format!("n next puzzle: {} in {} steps", next.name, next.steps),
            None => "no built-in puzzle is harder".into(),
        };
        let keys = format!("q quit, {offer}, u undo, r restart");
        return [row_of(&format!(" {} ", verdict(&score)), banner), keys_row(&keys)];
    }
    let mut status = format!("Step {}, {}", score.steps, session.chosen_square());
    if score.hints > 0 {
        status += &format!(", {}", count(score.hints, "hint"));
    }
    match session.guide().failure() {
        Some(failure) if failure.is_no() => {
            status += ". No solution from here; r goes to the start"
        }
        Some(_) => status += &format!(". Too many positions for {memory_limit}"),
        None if session.steps_to_go().is_none() => status += ". Working out the distance",
        None => {}
    }
    [plain_row(&format!("{status}. {}", remark.unwrap_or_default())), keys_row(KEYS)]
}
