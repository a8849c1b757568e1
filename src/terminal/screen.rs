//! Borrows the terminal, and gives it back whatever happens.

use crate::files::interrupt::{catch_interrupts, was_interrupted};
use crate::size::Size;
use crate::text::printable;
use crate::view::colours::Depth;
use crate::view::terminal::Row;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEventKind};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue, style};
use std::io::{self, IsTerminal, Write};
use std::time::Duration;
use std::{env, panic};

/// How long a signal may go unnoticed.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// The terminal's columns and rows.
pub fn size() -> io::Result<Size> {
    terminal::size().map(|(columns, rows)| Size::new(columns.into(), rows.into()))
}

/// The size of the terminal that we run in, even if standard output is a file.
pub fn attached_size() -> Option<Size> {
    let is_attached = io::stdin().is_terminal()
        || io::stdout().is_terminal()
        || io::stderr().is_terminal()
        || std::fs::File::open("/dev/tty").is_ok();
    is_attached.then(size)?.ok().filter(|size| size.area() > 0)
}

/// How many colours the terminal shows, as far as the environment tells. `NO_COLOR` gives none.
pub fn colour_depth() -> Depth {
    if anstyle_query::no_color() || !anstyle_query::term_supports_color() {
        Depth::Plain
    } else if style::available_color_count() > 256 {
        Depth::True
    } else if env::var("TERM").is_ok_and(|name| name.contains("256")) {
        // crossterm overlooks `TERM` whenever `COLORTERM` is set, even to `yes`.
        Depth::Indexed
    } else {
        Depth::Basic
    }
}

/// What the user did.
pub enum Input {
    /// Pressed a key that does not quit.
    Key(KeyEvent),
    /// Pressed the left button on a character, counted from 0.
    Click { column: usize, row: usize },
    /// Moved the mouse to a character, with the left button held.
    Drag { column: usize, row: usize },
    /// Asked to stop: by a key, by a signal, or by closing the terminal.
    Quit,
    /// Nothing in the time allowed.
    Nothing,
}

/// The whole terminal, until this is dropped.
pub struct Screen {
    /// What each row shows now.
    shown: Vec<Row>,
    size: Size,
}

impl Screen {
    /// Takes over the terminal.
    pub fn open() -> io::Result<Self> {
        catch_interrupts()?;
        // In a release build a panic aborts, so `drop` would not give the terminal back.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |cause| {
            give_back();
            report(cause);
        }));
        terminal::enable_raw_mode()?;
        let screen = Screen { shown: Vec::new(), size: Size::new(0, 0) };
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(screen)
    }

    /// Takes over the mouse as well.
    pub fn with_mouse(self) -> io::Result<Self> {
        execute!(io::stdout(), event::EnableMouseCapture)?;
        Ok(self)
    }

    /// Shows `rows`, cut to the terminal's `size`. Writing over only the rows that
    /// changed, in one piece, is what keeps it from flickering.
    pub fn show_rows(&mut self, rows: &[Row], size: Size) -> io::Result<()> {
        let mut update = Vec::new();
        if self.size != size {
            (self.shown, self.size) = (vec![Row::new(); size.height], size);
            queue!(update, Clear(ClearType::All))?;
        }
        for (index, shown) in self.shown.iter_mut().enumerate() {
            let row = rows.get(index).map_or(&[][..], |row| &row[..row.len().min(size.width)]);
            if row == *shown {
                continue;
            }
            queue!(update, cursor::MoveTo(0, index as u16))?;
            for alike in row.chunk_by(|one, other| one.style == other.style) {
                let (style, text) = (alike[0].style, alike.iter().map(|mark| mark.glyph));
                write!(update, "{style}{}{style:#}", printable(&String::from_iter(text)))?;
            }
            // After a full row the cursor is still on the last character, which this would erase.
            if row.len() < size.width {
                queue!(update, Clear(ClearType::UntilNewLine))?;
            }
            *shown = row.to_vec();
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(&update)?;
        stdout.flush()
    }

    /// Waits for a key, no longer than `patience`. `q` and Ctrl-C always quit.
    pub fn input(&self, patience: Duration) -> io::Result<Input> {
        let has_event = event::poll(patience.min(LONGEST_WAIT));
        // Under `nohup`, no signal says that the terminal has closed. It just stops being one.
        if was_interrupted() || !io::stdout().is_terminal() {
            return Ok(Input::Quit);
        }
        Ok(match has_event?.then(event::read).transpose()? {
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => match key.code {
                KeyCode::Char('q' | 'Q') => Input::Quit,
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => Input::Quit,
                _ => Input::Key(key),
            },
            Some(Event::Mouse(mouse)) => {
                let (column, row) = (mouse.column.into(), mouse.row.into());
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Input::Click { column, row },
                    MouseEventKind::Drag(MouseButton::Left) => Input::Drag { column, row },
                    _ => Input::Nothing,
                }
            }
            _ => Input::Nothing,
        })
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// Restores the terminal. If that fails it has gone, and there is nothing left to restore.
fn give_back() {
    let _ = execute!(io::stdout(), event::DisableMouseCapture);
    let _ = execute!(
        io::stdout(),
        cursor::Show,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
}
