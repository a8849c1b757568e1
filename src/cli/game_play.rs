//! `flipquine game --play`: the keys, the mouse, and the lines under the board.

use super::complaint::Complaint;
use super::screen::{self, Input, Screen};
use crate::game::scene::{chart_width, Scene};
use crate::game::Session;
use crate::puzzle::Direction;
use crate::size::Size;
use crate::text::{count, shortened, wrap};
use crate::view::colours::Depth;
use crate::view::terminal::{plain_row, row_of, Drawn, Row};
use anstyle::{AnsiColor, Style};
use crossterm::event::KeyCode;
use std::time::Duration;

const KEYS: &str = "q quit, Tab/click pick, arrows slide, space hint, u undo, r reset";

/// Plays until the player quits. If the pages `follow_terminal`, they are made again for each size.
pub fn play(session: &mut Session, follows_terminal: bool) -> Result<(), Complaint> {
    let depth = screen::colour_depth();
    let mut screen = Screen::open()?.with_mouse()?;
    let (mut fitted_to, mut remark) = (None, None);
    loop {
        let size = screen::size()?;
        if follows_terminal && fitted_to.replace(size) != Some(size) {
            refit(session, size);
        }
        let scene = Scene::new(session);
        let Drawn { rows, edge } = draw(&scene, status(session, remark, depth), depth, size);
        screen.show_rows(&rows, size)?;
        remark = match screen.input(Duration::MAX)? {
            Input::Key(key) => press(session, key.code),
            Input::Click { column, row } => {
                let place = column.checked_sub(edge.width).zip(row.checked_sub(edge.height));
                match place.and_then(|(column, line)| scene.piece_at(column, line)) {
                    Some(piece) if !session.choose(piece) => Some("That piece cannot slide."),
                    _ => None,
                }
            }
            Input::Nothing | Input::Drag { .. } => remark,
            Input::Quit => return Ok(()),
        };
    }
}

/// Leaves room for the charts if it can. In a terminal that is too small, [`draw`] says so.
fn refit(session: &mut Session, terminal: Size) {
    let width = terminal.width.saturating_sub(chart_width(&session.game.puzzle));
    if session.game.refit(Size { width, ..terminal }).is_err() {
        let _ = session.game.refit(terminal);
    }
}

/// Obeys a key. If nothing came of it, says why.
fn press(session: &mut Session, key: KeyCode) -> Option<&'static str> {
    match key {
        KeyCode::Up => return slide(session, Direction::Up),
        KeyCode::Down => return slide(session, Direction::Down),
        KeyCode::Left => return slide(session, Direction::Left),
        KeyCode::Right => return slide(session, Direction::Right),
        KeyCode::Tab | KeyCode::BackTab => session.choose_another(key == KeyCode::BackTab),
        KeyCode::Char(' ') => session.step_towards_goal(),
        KeyCode::Char('u' | 'U') | KeyCode::Backspace => session.undo(),
        KeyCode::Char('r' | 'R') => session.restart(),
        _ => {}
    }
    None
}

fn slide(session: &mut Session, direction: Direction) -> Option<&'static str> {
    match session.slide(direction) {
        Ok(()) => None,
        Err(0) => Some("No piece can go that way."),
        Err(_) => Some("Several pieces can go that way: choose one."),
    }
}

/// How the steps taken compare with the fewest possible.
pub fn verdict(session: &Session) -> String {
    let (taken, fewest) = (count(session.steps_taken(), "step"), session.fewest_steps());
    if session.steps_taken() == fewest {
        format!("Solved in {taken}, the fewest possible!")
    } else {
        format!("Solved in {taken}! The fewest possible is {fewest}.")
    }
}

fn status(session: &Session, remark: Option<&str>, depth: Depth) -> Row {
    if session.steps_to_go() == 0 {
        let green = (depth != Depth::Plain).then_some(AnsiColor::BrightGreen.into());
        let banner = Style::new().bold().invert().fg_color(green);
        return row_of(&format!(" {} ", verdict(session)), banner);
    }
    let (taken, square) = (session.steps_taken(), session.square_of(session.chosen()));
    plain_row(&remark.map_or(format!("Step {taken}, {square}"), String::from))
}

/// The board, the page's own comments, the status and the keys. The last two share a row if they must.
fn draw(scene: &Scene, mut status: Row, depth: Depth, terminal: Size) -> Drawn {
    let mut below = Vec::from_iter(scene.notes().map(plain_row));
    let needed = Size::new(scene.size().width, scene.size().height + below.len() + 1);
    if !needed.fits_in(terminal) {
        let notice = format!("This page needs a terminal of {needed}, not {terminal}. q quits.");
        let rows = wrap(&notice, terminal.width).iter().map(|line| plain_row(line)).collect();
        return Drawn { rows, edge: terminal };
    }
    if needed.height < terminal.height {
        below.push(std::mem::take(&mut status));
    } else {
        status.extend(plain_row(" | "));
    }
    status.extend(plain_row(shortened(KEYS, terminal.width.saturating_sub(status.len()))));
    below.push(status);
    let mut drawn = scene.draw(depth, Size { height: terminal.height - below.len(), ..terminal });
    drawn.rows.extend(below);
    drawn
}
