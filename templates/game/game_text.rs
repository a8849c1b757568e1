//! Writes a game's page: the shelf, each block where it lies, and the comments under the board.

use super::blocks::{model, Block, Strip, Table, TOP_LINE};
use super::steps::square_of;
use crate::templates::art::random::next_random;
use crate::templates::page::pour::SHORTEST_COMMENT;
use crate::templates::page::tokens::split;
use crate::templates::puzzle::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};

/// Closes the two braces that the shelf leaves open.
pub const CLOSER: &str = "}}";

/// How the comment with the goal starts.
pub const GOAL: &str = "// Goal: ";

/// How the comment with the distance from the goal starts.
pub const DISTANCE: &str = "// Steps to go: ";

/// Spells each strip as it stands on the page: `code` becomes `A!{code}`, and a comment fills
/// what is left of its length. `seed` chooses the filler.
pub fn dress(table: &Table, tags: &[&str], blocks: &mut [Block], mut seed: u64) {
    // Filler comes from the pieces' code. That may be nearly empty, so start with a word.
    let mut scraps = "flipquine".to_owned();
    for strip in blocks.iter().flatten() {
        scraps += &tight(&strip.content);
    }
    let filler = split(&scraps).filler;
    for piece in 0..blocks.len() {
        for (strip, ink) in blocks[piece].iter_mut().zip(model(table, piece)) {
            let mut text = tags[piece].to_owned() + "!{" + &tight(&strip.content) + "}";
            if text.len() + SHORTEST_COMMENT <= ink.content.len() {
                seed = next_random(seed);
                text += "/*";
                while text.len() + 2 < ink.content.len() {
                    text.push(filler[(seed as usize + text.len()) % filler.len()] as char);
                }
                text += "*/";
            }
            strip.content = text;
        }
    }
}

/// `code` without whitespace, however `stringify!` has spaced it.
pub fn tight(code: &str) -> String {
    split(code).text.into_iter().map(char::from).collect()
}

/// The page. `distance` says how far the goal is, and `legal` lists the steps.
pub fn write_page(
    table: &Table,
    tags: &[&str],
    shelf: &str,
    blocks: &[Block],
    distance: &str,
    legal: &str,
) -> String {
    let height = table.board.grid.height * (table.cell.height + GUTTER_HEIGHT) - 1;
    let mut lines: Vec<String> = vec![String::new(); TOP_LINE + height];
    lines[0] += shelf;
    let mut strips: Vec<Strip> = blocks.concat();
    strips.sort();
    for strip in strips {
        // A block that lies outside the board stays there, for the player to fetch.
        lines.resize(lines.len().max(strip.line + 1), String::new());
        let gap = strip.column.saturating_sub(lines[strip.line].len());
        lines[strip.line] += &(" ".repeat(gap) + &strip.content);
    }
    // The goal shares a line, since a terminal of 24 rows has none to spare.
    lines.push(CLOSER.to_owned() + " " + GOAL + &goal_of(table, tags));
    lines.push(column_names(table));
    lines.join("\n") + "\n" + DISTANCE + distance + "\n//" + legal + "\n"
}

/// Where the pieces have to go, in reading order: `X to b1, A/B to a4/c4`. Alike pieces may take
/// their squares in any order.
pub fn goal_of(table: &Table, tags: &[&str]) -> String {
    let mut aims: Vec<String> = vec![];
    for first in 0..64 {
        for (kind, goal) in table.board.goal.iter().enumerate() {
            if goal.trailing_zeros() == first {
                aims.push(aim_of(table, tags, kind));
            }
        }
    }
    aims.join(", ")
}

/// The pieces of one `kind`, and the squares that they have to reach.
fn aim_of(table: &Table, tags: &[&str], kind: usize) -> String {
    let mut names: Vec<String> = vec![];
    let mut squares: Vec<String> = vec![];
    let mut left = table.board.goal[kind];
    for (tag, &its_kind) in tags.iter().zip(&table.kind_of) {
        if its_kind == kind {
            names.push(tag.to_string());
            squares.push(square_of(left, table.board.stride));
            left &= left - 1;
        }
    }
    names.join("/") + " to " + &squares.join("/")
}

/// A comment with each column's letter under its middle.
pub fn column_names(table: &Table) -> String {
    let mut comment = "//".to_owned();
    for column in 0..table.board.grid.width {
        let middle = column * (table.cell.width + GUTTER_WIDTH) + table.cell.width / 2;
        comment += &" ".repeat(middle - comment.len());
        comment.push((b'a' + column as u8) as char);
    }
    comment
}
