//! A page that can be played: finds where its pieces lie, takes some steps, and prints the page
//! that follows. `src/game/loader.rs` explains how it learns where they lie.

use crate::templates::game::blocks::{arrange, follow, locate, position_of, Block, Table};
use crate::templates::game::game_text::{dress, tight, write_page, CLOSER};
use crate::templates::game::steps::{legal_steps, list, Step};
use crate::templates::page::publish::{print, Outcome};
use crate::templates::puzzle::search::solve;
use crate::templates::puzzle::slide::Cells;
use std::env;

/// Stands for a distance that is not known.
pub const UNKNOWN: &str = "?";

/// What differs from game to game. The position is not here: only the whitespace holds that.
pub struct GamePage {
    pub table: Table,
    /// The word that starts every line of each piece, between commas.
    pub tags: String,
    /// Chooses the filler in the comments.
    pub seed: u64,
    /// How many positions a search may store.
    pub limit: usize,
}

/// What a run comes to.
struct Turn {
    /// Where each piece is to be printed. With none, the blocks stay where they were found.
    squares: Vec<Cells>,
    distance: String,
    /// Empty, unless the page must print itself and fail.
    complaint: String,
}

/// Prints a page whatever happens, since the shell may already have emptied the player's file.
///
/// `source` is the page without its board, and `blocks` has the code of each piece.
pub fn game_page(source: &str, mut blocks: Vec<Block>, blanks: GamePage) -> Outcome {
    let table = &blanks.table;
    let tags: Vec<&str> = blanks.tags.split(",").map(|tag| tag.trim()).collect();
    let turn = match find_pieces(table, &tags, &blocks) {
        Ok(found) => take_turn(table, found, blanks.limit),
        Err(complaint) => Turn { squares: vec![], distance: UNKNOWN.into(), complaint },
    };
    dress(table, &tags, &mut blocks, blanks.seed);
    arrange(table, &mut blocks, &turn.squares);
    let mut shelf = tight(source);
    shelf.truncate(shelf.len() - CLOSER.len());
    let legal = list(steps_from(table, &turn.squares));
    print(write_page(table, &tags, &shelf, &blocks, &turn.distance, &legal).into())?;
    if !turn.complaint.is_empty() {
        // Otherwise `tee` may show the page after the complaint, and scroll that away.
        std::thread::sleep(std::time::Duration::from_millis(100));
        Err(turn.complaint)?;
    }
    Ok(())
}

/// The anchor of each piece, or what is wrong with the first that has none.
pub fn find_pieces(table: &Table, tags: &[&str], blocks: &[Block]) -> Result<Vec<Cells>, String> {
    let mut found: Vec<Cells> = vec![];
    for piece in 0..blocks.len() {
        match locate(table, piece, &blocks[piece]) {
            Ok(anchor) => found.push(anchor),
            Err(fault) => return Err(format!("piece {} {fault}", tags[piece])),
        }
    }
    Ok(found)
}

/// The legal steps of pieces that have these `anchors`.
pub fn steps_from(table: &Table, anchors: &[Cells]) -> Vec<Step> {
    legal_steps(&table.board, &table.headings, &position_of(table, anchors))
}

/// Takes the steps on the command line or, if there are none, one of a shortest solution.
fn take_turn(table: &Table, found: Vec<Cells>, limit: usize) -> Turn {
    let mut squares = found.clone();
    let mut complaint = String::new();
    for argument in env::args_os().skip(1) {
        let typed = argument.to_str().unwrap_or("?");
        if !take_steps(table, &mut squares, typed.to_lowercase()) {
            let legal = list(steps_from(table, &found));
            complaint = format!("illegal step {typed}; as compiled, try one of{legal}");
            squares = found.clone();
            break;
        }
    }
    match solve(&table.board, &table.headings, position_of(table, &squares), limit) {
        Ok(solution) => {
            let way = &solution[1..];
            let mut distance = way.len();
            if env::args_os().len() == 1 && distance > 0 {
                follow(table, &mut squares, &way[0]);
                distance -= 1;
            }
            Turn { squares, distance: distance.to_string(), complaint }
        }
        Err(stored) => {
            if stored > limit {
                complaint = format!("gave up: no solution among the nearest {limit} positions");
            } else {
                complaint = "this position has no solution".into();
            }
            Turn { squares: found, distance: UNKNOWN.into(), complaint }
        }
    }
}

/// Takes the steps of one piece, such as `c1ll`, and says whether all were legal.
fn take_steps(table: &Table, squares: &mut [Cells], mut typed: String) -> bool {
    loop {
        let steps = steps_from(table, squares);
        match steps.iter().find(|step| typed.starts_with(&step.name.to_lowercase())) {
            Some(step) => {
                follow(table, squares, &step.leads_to);
                // Once `c1l` has been taken, `c1ll` goes on as `b1l`.
                typed = step.arrival.clone() + &typed[step.name.len()..];
                if typed == step.arrival {
                    break true;
                }
            }
            None => break false,
        }
    }
}
