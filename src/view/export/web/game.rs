//! What a web page says of a game: its goal, how far that is, and a step to try.
//!
//! The comments under the board cannot be trusted for this, since moving a piece by hand leaves
//! them as they were.

use super::markup::Escaped;
use crate::puzzle::solve::Unsolved;
use crate::puzzle::Rules;
use crate::templates::game::game_text::DISTANCE;
use crate::text::count;

/// How a game stands.
pub enum Standing {
    /// It is `distance` steps from its `goal`, such as `X to b1`, and can take this `step`.
    Playable { goal: String, step: Option<String>, distance: Result<usize, Unsolved>, rules: Rules },
    /// It has been edited so that it cannot be played, for this reason.
    Broken(String),
    /// It is of format 1. It does not name its goal, and its pieces cannot be moved by hand.
    Unlabelled,
}

impl Standing {
    /// Sentences on the goal and its distance, as HTML. `red_goal` is the sentence for a board
    /// that shows its goal.
    pub(super) fn goal(&self, page: &str, red_goal: Option<&str>) -> String {
        let (goal, distance) = match self {
            Standing::Playable { goal, distance, .. } => (goal, distance),
            Standing::Broken(why) => return format!("It cannot be played: {}.", Escaped(why)),
            Standing::Unlabelled => return "Its last line lists the legal steps.".into(),
        };
        let goal = red_goal
            .map_or_else(|| format!("The goal is to bring {}.", Escaped(goal)), String::from);
        let how_far = match distance {
            Ok(0) => "This position is solved.".into(),
            Ok(steps) => format!("From here that takes {}.", count(*steps, "step")),
            Err(unsolved) if unsolved.is_no() => "This position has no solution.".into(),
            Err(_) => "There are too many positions to tell how far that is.".into(),
        };
        let written = page.lines().find_map(|line| line.strip_prefix(DISTANCE));
        let is_outdated = written.and_then(|steps| steps.trim().parse().ok()) != distance.ok();
        let aside = if is_outdated { " The count under the board is out of date." } else { "" };
        format!("{goal} {how_far}{aside}")
    }

    /// What to try, as HTML. `run` says how to compile and run `page`.
    pub(super) fn invitation(&self, page: &str, run: &str) -> String {
        let next = format!("Copy it {run} for the next position");
        match self {
            Standing::Playable { step, distance: Ok(steps), rules, .. } => {
                let start = if *steps == 0 { format!("Copy it {run}") } else { next };
                let offer = offer(step.as_deref());
                let cars = " The pieces are cars, which slide only along their length.";
                let cars = if *rules == Rules::RushHour { cars } else { "" };
                format!("{start}{offer}.{cars} Compile what it prints to go on, or move a piece in your editor.")
            }
            Standing::Playable { .. } => {
                format!("Move some pieces in your editor, and then copy it {run}.")
            }
            Standing::Broken(_) => format!("Fix that, and then copy it {run}."),
            Standing::Unlabelled => {
                let legal_steps = page.trim_end().lines().next_back().unwrap_or_default();
                format!("{next}{}.", offer(legal_steps.split_whitespace().nth(1)))
            }
        }
    }
}

/// The end of a sentence that offers `step`, and another that explains it.
fn offer(step: Option<&str>) -> String {
    step.map_or(String::new(), |step| {
        format!(
            ", or <code>./page {}</code> to take a step of your own. That slides the piece on square \
             {}: columns have letters, rows count from the top, and U, D, L and R mean up, down, \
             left and right",
            Escaped(step),
            Escaped(step.trim_end_matches(['U', 'D', 'L', 'R']))
        )
    })
}
