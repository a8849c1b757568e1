//! The keys that take a step in vim, by moving a piece's text. They need `virtualedit=all`.

use super::table::choices_at;
use crate::size::Size;
use crate::templates::game::blocks::{outline, Strip, Table};
use crate::templates::puzzle::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};
use crate::templates::puzzle::slide::Cells;
use std::cmp::Reverse;

/// One legal step, as it is typed in vim.
#[derive(Debug)]
pub struct VimStep {
    /// The tag of the piece that moves.
    pub tag: String,
    /// The step as the page lists it: `c1L`.
    pub name: String,
    /// The keys for each rectangle of the piece, in the order in which they must be typed.
    pub keys: Vec<String>,
    /// How many columns and lines any step goes.
    pub pitch: Size,
}

/// Strips that lie exactly under each other, so that one block selection takes them all.
struct Stack {
    top: Strip,
    height: usize,
}

impl VimStep {
    /// The step from `anchors` whose piece has the fewest rectangles, if any step is legal.
    pub fn simplest(table: &Table, tags: &[&str], anchors: &[Cells]) -> Option<Self> {
        let stacks_at = |piece| stacks_of(outline(table, piece, anchors[piece]));
        let choices = choices_at(table, anchors).into_iter();
        let choice = choices.min_by_key(|choice| stacks_at(choice.piece).len())?;
        let mut stacks = stacks_at(choice.piece);

        let pitch = Size::new(table.cell.width + GUTTER_WIDTH, table.cell.height + GUTTER_HEIGHT);
        // The stack that is furthest ahead goes first, so that none is put over another.
        let motion = match choice.step.name.chars().next_back() {
            Some('L') => {
                stacks.sort_by_key(|stack| stack.top.column);
                format!("{}h", pitch.width)
            }
            Some('R') => {
                stacks.sort_by_key(|stack| Reverse(stack.top.column));
                format!("{}l", pitch.width)
            }
            Some('U') => format!("{}k", pitch.height),
            _ => {
                stacks.reverse();
                format!("{}j", pitch.height)
            }
        };
        let keys = stacks.iter().map(|stack| stack.keys(&motion)).collect();
        Some(VimStep { tag: tags[choice.piece].into(), name: choice.step.name, keys, pitch })
    }
}

impl Stack {
    /// Goes to the corner, copies the stack, blanks it, and puts it where `motion` leads.
    fn keys(&self, motion: &str) -> String {
        let Strip { line, column, .. } = self.top;
        let down = if self.height > 1 { format!("{}j", self.height - 1) } else { String::new() };
        format!("{}G{}|<C-V>{down}Eygvr<Space>{motion}1vp", line + 1, column + 1)
    }
}

/// The stacks of a piece's `strips`, from the top down.
fn stacks_of(strips: Vec<Strip>) -> Vec<Stack> {
    let mut stacks: Vec<Stack> = Vec::new();
    for strip in strips {
        let is_above = |Stack { top, height }: &&mut Stack| {
            top.line + height == strip.line
                && top.column == strip.column
                && top.content.len() == strip.content.len()
        };
        match stacks.iter_mut().find(is_above) {
            Some(stack) => stack.height += 1,
            None => stacks.push(Stack { top: strip, height: 1 }),
        }
    }
    stacks
}
