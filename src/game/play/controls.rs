//! What the keys and the mouse do to a game.

use super::session::Session;
use super::square::Square;
use crate::puzzle::Direction;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// What to tell the player about the last key or click, if nothing came of it.
pub type Remark = Option<&'static str>;

/// Obeys a key.
pub fn press(session: &mut Session, key: KeyEvent) -> Remark {
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return (key.code == KeyCode::Char('r') && !session.redo()).then_some("Nothing to redo.");
    }
    match key.code {
        KeyCode::Left | KeyCode::Char('h') => return slide(session, Direction::Left),
        KeyCode::Down | KeyCode::Char('j') => return slide(session, Direction::Down),
        KeyCode::Up | KeyCode::Char('k') => return slide(session, Direction::Up),
        KeyCode::Right | KeyCode::Char('l') => return slide(session, Direction::Right),
        KeyCode::Tab | KeyCode::BackTab => session.choose_another(key.code == KeyCode::BackTab),
        KeyCode::Char(' ') => {
            return (!session.hint()).then_some("No hint: the distance is not known.")
        }
        KeyCode::Char('u' | 'U') | KeyCode::Backspace => {
            return (!session.undo()).then_some("Nothing to undo.")
        }
        KeyCode::Char('r' | 'R') => {
            session.restart();
            return Some("Back at the start; u undoes that.");
        }
        _ => {}
    }
    None
}

fn slide(session: &mut Session, direction: Direction) -> Remark {
    match session.slide(direction) {
        Ok(()) => None,
        Err(0) => Some("No piece can go that way."),
        Err(_) => Some("Several pieces can go that way: choose one."),
    }
}

/// Has the piece that is `held` follow the `pointer` as far as it can. Gives where it is held then.
pub fn drag(session: &mut Session, mut held: Square, pointer: Square) -> Square {
    while let Some(way) = held.ways_to(pointer).into_iter().find(|&way| session.slide_chosen(way)) {
        held = held.neighbour(way);
    }
    held
}
