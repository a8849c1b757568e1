//! A game in the terminal, by keyboard and mouse. It shows real pages, but needs no compiler.

mod charts;
mod controls;
mod footer;
mod guide;
mod ladder;
mod placed;
mod saving;
mod scene;
mod session;
mod square;

pub use footer::verdict;
pub use saving::Record;
pub use session::Session;

use super::cells::cell_for;
use super::write::Printer;
use crate::generate::terminal::LEAST_CELL;
use crate::reel::Sizing;
use crate::size::Size;
use crate::terminal::screen::{self, Input, Screen};
use crate::text::wrap;
use crate::view::colours::Depth;
use crate::view::terminal::{plain_row, Drawn, Row};
use controls::{drag, press};
use crossterm::event::KeyCode;
use footer::footer;
use ladder::next_harder;
use scene::{fitting_cell, Scene};
use std::io;
use std::time::Duration;

/// The page's own comments, the status and the keys.
const ROWS_UNDER_BOARD: usize = 3;

/// A game, and how it is shown and saved.
pub struct Play {
    pub session: Session,
    /// The size that the player asked for. Without one, the screen's page follows the terminal.
    pub given: Option<Sizing<Size>>,
    /// The game as it is saved.
    pub record: Record,
    /// What to call the limit on memory, if a search passes it.
    pub memory_limit: &'static str,
}

impl Play {
    /// Plays until the player quits, or the puzzle proves to have no solution. Whenever the text
    /// of the record changes, `save` gets it.
    pub fn run<Error: From<io::Error>>(
        &mut self,
        mut screen: Screen,
        mut save: impl FnMut(&str) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let depth = screen::colour_depth();
        let mut printer = Printer::new(self.session.recipe(), self.screen_cell(screen::size()?));
        let mut remark = None;
        // The square at which the mouse holds the chosen piece.
        let mut held = None;
        while self.session.dead_end().is_none() {
            if let Some(text) = self.record.unsaved(&self.session) {
                save(&text)?;
            }
            let terminal = screen::size()?;
            let cell = self.screen_cell(terminal);
            let session = &mut self.session;
            if cell != printer.table.cell {
                printer = Printer::new(session.recipe(), cell);
            }
            let scene = Scene::new(session, &printer);
            let footer = footer(session, remark, self.memory_limit, depth, terminal);
            let Drawn { rows, edge } = draw(&scene, footer, depth, terminal);
            screen.show_rows(&rows, terminal)?;
            match screen.input(Duration::MAX)? {
                Input::Key(key) if key.code == KeyCode::Char('n') && session.is_won() => {
                    self.move_on(terminal);
                    printer = Printer::new(self.session.recipe(), self.screen_cell(terminal));
                }
                Input::Key(key) => (remark, held) = (press(session, key), None),
                Input::Click { column, row } => {
                    let square = scene.square_at(column, row, edge);
                    (remark, held) = match scene.piece_on(square) {
                        Some(piece) if session.choose(piece) => (None, Some(square)),
                        Some(_) => (Some("That piece cannot slide."), None),
                        None => (None, None),
                    };
                }
                Input::Drag { column, row } => {
                    let pointer = scene.square_at(column, row, edge);
                    held = held.map(|square| drag(session, square, pointer));
                }
                Input::Nothing => {}
                Input::Quit => break,
            }
        }
        Ok(())
    }

    /// The cell of the page on the screen. Where none fits, the screen says what room it needs.
    fn screen_cell(&self, terminal: Size) -> Size {
        let puzzle = &self.session.recipe().puzzle;
        let room = Size { height: terminal.height.saturating_sub(ROWS_UNDER_BOARD), ..terminal };
        match self.given {
            Some(sizing) => cell_for(puzzle.size, sizing).unwrap_or(LEAST_CELL),
            None => fitting_cell(puzzle, room).unwrap_or(LEAST_CELL),
        }
    }

    /// Starts the next harder puzzle, if there is one, and picks a new cell size for its board.
    fn move_on(&mut self, terminal: Size) {
        let Some(classic) = next_harder(&self.session) else { return };
        let recipe = self.session.recipe().followed_by(classic);
        let sizing = self.given.unwrap_or(Sizing::Terminal(terminal));
        self.record.move_on(&recipe, cell_for(recipe.puzzle.size, sizing).unwrap_or(LEAST_CELL));
        self.session = Session::new(recipe, None);
    }
}

/// The board, the page's own comments and the `footer`.
fn draw(scene: &Scene, footer: [Row; 2], depth: Depth, terminal: Size) -> Drawn {
    let needed =
        Size { height: scene.least_room().height + ROWS_UNDER_BOARD, ..scene.least_room() };
    if !needed.fits_in(terminal) {
        let notice = format!("This page needs a terminal of {needed}, not {terminal}. q quits.");
        let rows: Vec<Row> =
            wrap(&notice, terminal.width).iter().map(|line| plain_row(line)).collect();
        return Drawn { rows, edge: terminal };
    }
    let room = Size { height: terminal.height - ROWS_UNDER_BOARD, ..terminal };
    let mut drawn = scene.draw(depth, room);
    drawn.rows.push(plain_row(&scene.last_comments()));
    drawn.rows.extend(footer);
    drawn
}

#[cfg(test)]
mod tests;
