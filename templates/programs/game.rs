//! A page that can be played: takes some steps, and prints the page that follows.

use crate::templates::draw::draw;
use crate::templates::pour::fill;
use crate::templates::publish::{print, Outcome};
use crate::templates::search::{solve, NO_LIMIT};
use crate::templates::size::Size;
use crate::templates::slide::{
    for_each_step, usual_headings, Board, Cells, Heading, Headings, Position,
};
use crate::templates::tokens::{split, Code};
use std::env;
use std::path::PathBuf;

/// A game under the usual rules. The position is no blank: it changes from page to page.
pub struct GamePage {
    pub board: Board,
    /// How many characters one cell of the board takes, unless it has to widen.
    pub cell: Size,
    /// Chooses the filler in the comments.
    pub seed: u64,
}

/// A game with rules of its own.
pub struct RuledGamePage {
    pub page: GamePage,
    pub headings: Headings,
}

/// A legal step.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    /// What the player types, such as `c1L`.
    pub name: String,
    pub leads_to: Position,
}

pub fn game_page(source: &str, position: &[Cells], blanks: GamePage) -> Outcome {
    let headings = usual_headings(&blanks.board);
    play(source, position, &blanks, &headings)
}

pub fn ruled_game_page(source: &str, position: &[Cells], blanks: RuledGamePage) -> Outcome {
    play(source, position, &blanks.page, &blanks.headings)
}

/// Prints a page whatever happens, since the shell has already emptied the player's file.
fn play(source: &str, position: &[Cells], game: &GamePage, headings: &Headings) -> Outcome {
    let steps_from = |from: &[Cells]| legal_steps(&game.board, headings, from);
    let mut reached = position.to_vec();
    let mut illegal = None;
    for typed in env::args_os().skip(1) {
        match steps_from(&reached).iter().find(|step| typed == *step.name) {
            Some(step) => reached = step.leads_to.clone(),
            None => {
                illegal = Some(PathBuf::from(typed));
                reached = position.to_vec();
                break;
            }
        }
    }
    let mut solution = solve(&game.board, headings, reached, NO_LIMIT).ok_or("stuck")?;
    if env::args_os().len() == 1 && solution.len() > 1 {
        solution.remove(0);
    }
    let picture = pour_position(source, game, &solution[0]);
    print(annotate(picture, solution.len() - 1, steps_from(&solution[0])))?;
    if let Some(typed) = illegal {
        Err(format!("illegal step {}", typed.display()))?;
    }
    Ok(())
}

/// Adds the two comments: how far the goal is, and what can be played.
pub fn annotate(mut picture: Vec<u8>, distance: usize, steps: Vec<Step>) -> Vec<u8> {
    let mut comments = format!("// Steps to go: {distance}\n//");
    for step in steps {
        comments = comments + " " + &step.name;
    }
    picture.extend(Vec::from(comments + "\n"));
    picture
}

/// Pours the program into its picture, widening the cells until it fits.
fn pour_position(source: &str, game: &GamePage, position: &[Cells]) -> Vec<u8> {
    let code = code_at(source, position);
    let mut cell = game.cell;
    loop {
        if let Some(page) = fill(draw(&game.board, position, cell), &code, game.seed) {
            break page;
        }
        cell.width += 1;
    }
}

/// A page's whole code: `source`, which never changes, and then its position as the constant `P`.
pub fn code_at(source: &str, position: &[Cells]) -> Code {
    split(&format!("{source}const P:&[u64]=&{position:?};"))
}

/// Every legal step from `position`, in the order of their names.
pub fn legal_steps(board: &Board, headings: &Headings, position: &[Cells]) -> Vec<Step> {
    let mut steps = vec![];
    for_each_step(&board.shapes, headings, &mut position.to_vec(), |next, heading, anchor| {
        steps.push(Step { name: name_of(board, heading, anchor), leads_to: next.to_vec() })
    });
    steps.sort();
    steps
}

/// The column letter and row number of the piece's anchor, and the way that it goes.
fn name_of(board: &Board, heading: &Heading, anchor: Cells) -> String {
    let bit = anchor.trailing_zeros() as usize;
    let column = (b'a' + (bit % board.stride) as u8) as char;
    let way = match (heading.forward, heading.back) {
        (1, _) => "R",
        (_, 1) => "L",
        (0, _) => "U",
        _ => "D",
    };
    format!("{column}{}{way}", bit / board.stride + 1)
}
