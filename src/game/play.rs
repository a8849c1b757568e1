//! `flipquine game --play`: the keys, the mouse, and the lines under the board.

use super::saving::GameFile;
use crate::cli::complaint::Complaint;
use crate::game::scene::{fitting_cell, Scene, Square};
use crate::game::{cell_for, Score, Session};
use crate::generate::terminal::LEAST_CELL;
use crate::puzzle::Direction;
use crate::reel::Sizing;
use crate::size::Size;
use crate::terminal::screen::{self, Input, Screen};
use crate::text::{count, shortened, wrap};
use crate::view::colours::Depth;
use crate::view::terminal::{plain_row, row_of, Drawn, Row};
use anstyle::{AnsiColor, Style};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use std::time::Duration;

const KEYS: &str =
    "q quit, Tab pick, arrows/hjkl/drag slide, space hint, u undo, ^R redo, r restart";

/// The page's own comments, the status and the keys.
const ROWS_UNDER_BOARD: usize = 3;

/// What to tell the player about the last key or click, if nothing came of it.
type Remark = Option<&'static str>;

/// Plays until the player quits, or the puzzle proves to have no solution. Unless a size is
/// `given`, the page follows the terminal's.
pub fn play(
    session: &mut Session,
    given: Option<Sizing<Size>>,
    mut file: Option<&mut GameFile>,
) -> Result<(), Complaint> {
    let depth = screen::colour_depth();
    let mut screen = Screen::open()?.with_mouse()?;
    let mut remark = None;
    // The square at which the mouse holds the chosen piece.
    let mut held: Option<Square> = None;
    while session.dead_end().is_none() {
        let terminal = screen::size()?;
        let room = Size { height: terminal.height.saturating_sub(ROWS_UNDER_BOARD), ..terminal };
        if given.is_none() {
            session.resize(fitting_cell(&session.recipe().puzzle, room).unwrap_or(LEAST_CELL));
        }
        if let Some(file) = &mut file {
            file.save(session)?;
        }
        let scene = Scene::new(session);
        let Drawn { rows, edge } =
            draw(&scene, footer(session, remark, depth, terminal), depth, terminal);
        screen.show_rows(&rows, terminal)?;
        match screen.input(Duration::MAX)? {
            Input::Key(key) if key.code == KeyCode::Char('n') && session.is_won() => {
                move_on(session, given)?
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

/// Obeys a key.
fn press(session: &mut Session, key: KeyEvent) -> Remark {
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return (key.code == KeyCode::Char('r') && !session.redo()).then_some("Nothing to redo.");
    }
    match key.code {
        KeyCode::Left | KeyCode::Char('h') => return slide(session, Direction::Left),
        KeyCode::Down | KeyCode::Char('j') => return slide(session, Direction::Down),
        KeyCode::Up | KeyCode::Char('k') => return slide(session, Direction::Up),
        KeyCode::Right | KeyCode::Char('l') => return slide(session, Direction::Right),
        KeyCode::Tab | KeyCode::BackTab => session.choose_another(key.code == KeyCode::BackTab),
        KeyCode::Char(' ') => return (!session.hint()).then_some("No hint without the distance."),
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
fn drag(session: &mut Session, mut held: Square, pointer: Square) -> Square {
    while let Some(way) = held.ways_to(pointer).into_iter().find(|&way| session.slide_chosen(way)) {
        held = held.neighbour(way);
    }
    held
}

/// Starts the next harder puzzle, if there is one.
fn move_on(session: &mut Session, given: Option<Sizing<Size>>) -> Result<(), Complaint> {
    let Some(classic) = session.next_harder() else { return Ok(()) };
    let recipe = session.recipe().followed_by(classic);
    let cell = cell_for(recipe.puzzle.size, given.unwrap_or_default())?;
    *session = Session::new(recipe, cell, None);
    Ok(())
}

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

/// The status and the keys.
fn footer(session: &Session, remark: Remark, depth: Depth, terminal: Size) -> [Row; 2] {
    let keys_row = |keys: &str| plain_row(shortened(keys, terminal.width));
    let score = session.score();
    if session.is_won() {
        let green = (depth != Depth::Plain).then_some(AnsiColor::BrightGreen.into());
        let banner = Style::new().bold().invert().fg_color(green);
        let offer = match session.next_harder() {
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
    status += match session.guide().failure() {
        Some(failure) if failure.is_no() => ". No solution from here; r goes to the start",
        Some(_) => ". Too many positions for --max-memory",
        None if session.steps_to_go().is_none() => ". Working out the distance",
        None => "",
    };
    [plain_row(&format!("{status}. {}", remark.unwrap_or_default())), keys_row(KEYS)]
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
