//! A page that can be played: takes some steps, and prints the page that follows.

use crate::templates::draw::{draw, GUTTER_WIDTH};
use crate::templates::pour::fill;
use crate::templates::publish::{print, Outcome};
use crate::templates::search::{solve, NO_LIMIT};
use crate::templates::size::Size;
use crate::templates::slide::{usual_headings, Board, Cells, Headings};
use crate::templates::steps::{legal_steps, list};
use crate::templates::tokens::{split, Code};
use std::env;

/// How much longer a shelf gets, each time that the code does not fit.
const SHELF_GROWTH: usize = 32;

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

/// A game whose board holds only the end of its code.
pub struct ShelvedGamePage {
    pub ruled: RuledGamePage,
    /// How long its shelf is at least.
    pub shelf: usize,
}

pub fn game_page(source: &str, position: &[Cells], blanks: GamePage) -> Outcome {
    let headings = usual_headings(&blanks.board);
    play(position, &blanks.board, &headings, |reached| pour_on_board(source, &blanks, reached))
}

pub fn ruled_game_page(source: &str, position: &[Cells], blanks: RuledGamePage) -> Outcome {
    let game = &blanks.page;
    play(position, &game.board, &blanks.headings, |reached| pour_on_board(source, game, reached))
}

pub fn shelved_game_page(source: &str, position: &[Cells], blanks: ShelvedGamePage) -> Outcome {
    let game = &blanks.ruled.page;
    play(position, &game.board, &blanks.ruled.headings, |reached| {
        pour_on_shelf(source, game, reached, blanks.shelf)
    })
}

/// Prints a page whatever happens, since the shell has already emptied the player's file.
#[allow(deprecated, reason = "`sleep_ms` takes half the room of `sleep`")]
fn play(
    position: &[Cells],
    board: &Board,
    headings: &Headings,
    pour: impl Fn(&[Cells]) -> Vec<u8>,
) -> Outcome {
    let steps_from = |from: &[Cells]| legal_steps(board, headings, from);
    let mut reached = position.to_vec();
    let mut illegal = None;
    for argument in env::args_os().skip(1) {
        let typed = argument.to_str().unwrap_or("?");
        // Once `c1l` has been taken, `c1ll` goes on as `b1l`. It is done when only `a1` is left.
        let mut rest = typed.to_lowercase();
        while illegal.is_none() {
            let steps = steps_from(&reached);
            match steps.iter().find(|step| rest.starts_with(&step.name.to_lowercase())) {
                Some(step) => {
                    reached = step.leads_to.clone();
                    rest = step.arrival.clone() + &rest[step.name.len()..];
                    if rest == step.arrival {
                        break;
                    }
                }
                None => {
                    reached = position.to_vec();
                    illegal = Some(typed.to_owned());
                }
            }
        }
    }
    let mut solution = solve(board, headings, reached, NO_LIMIT).ok_or("stuck")?;
    if env::args_os().len() == 1 && solution.len() > 1 {
        solution.remove(0);
    }
    let legal = list(steps_from(&solution[0]));
    print(annotate(pour(&solution[0]), solution.len() - 1, &legal))?;
    if let Some(typed) = illegal {
        // Otherwise `tee` may show the page after the complaint, and scroll that away.
        std::thread::sleep_ms(99);
        Err(format!("illegal step {typed}; as compiled, try{legal}"))?;
    }
    Ok(())
}

/// Adds the last two comments: how far the goal is, and what can be played.
pub fn annotate(mut picture: Vec<u8>, distance: usize, legal: &str) -> Vec<u8> {
    picture.extend(format!("// Steps to go: {distance}\n//{legal}\n").bytes());
    picture
}

/// Pours the program into its picture, widening the cells until it fits.
pub fn pour_on_board(source: &str, game: &GamePage, position: &[Cells]) -> Vec<u8> {
    let code = code_at(source, position);
    let mut cell = game.cell;
    loop {
        if let Some(picture) = fill(draw(&game.board, position, cell), &code, game.seed) {
            break name_columns(picture, game.board.grid, cell);
        }
        cell.width += 1;
    }
}

/// Pours the program onto a shelf and then into its picture, lengthening the shelf until it fits.
///
/// A terminal wraps the shelf. It comes first, so that it scrolls away and the board stays.
pub fn pour_on_shelf(source: &str, game: &GamePage, position: &[Cells], least: usize) -> Vec<u8> {
    let code = code_at(source, position);
    let board = draw(&game.board, position, game.cell);
    let mut shelf = least;
    loop {
        if let Some(picture) = fill("#".repeat(shelf) + "\n\n" + &board, &code, game.seed) {
            break name_columns(picture, game.board.grid, game.cell);
        }
        shelf += SHELF_GROWTH;
    }
}

/// Adds a comment with each column's letter under its middle.
fn name_columns(mut picture: Vec<u8>, grid: Size, cell: Size) -> Vec<u8> {
    let mut comment = "//".to_owned();
    for column in 0..grid.width {
        let middle = column * (cell.width + GUTTER_WIDTH) + cell.width / 2;
        comment = format!("{comment:middle$}{}", (b'a' + column as u8) as char);
    }
    picture.extend((comment + "\n").bytes());
    picture
}

/// A page's whole code: `source`, which never changes, and then its position as the constant `P`.
pub fn code_at(source: &str, position: &[Cells]) -> Code {
    split(&format!("{source}const P:&[u64]=&{position:?};"))
}
