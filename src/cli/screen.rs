//! Borrows the terminal, and gives it back whatever happens.

use super::complaint::{refusal, Complaint};
use super::interrupt::{catch_interrupts, was_interrupted};
use crate::size::Size;
use crate::text::printable;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

/// How long a signal may go unnoticed.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// Refuses to go on unless standard output is a terminal. `instead` suggests what else to do.
pub fn require_terminal(instead: &str) -> Result<(), Complaint> {
    if io::stdout().is_terminal() {
        return Ok(());
    }
    Err(refusal(format!("this needs a terminal, and standard output is not one; {instead}")))
}

/// The terminal's columns and rows.
pub fn size() -> io::Result<Size> {
    terminal::size().map(|(columns, rows)| Size::new(columns.into(), rows.into()))
}

/// What the user did.
pub enum Input {
    Key(KeyEvent),
    Quit,
    Nothing,
}

/// The whole terminal, until this is dropped.
pub struct Screen {
    /// What each row shows now.
    shown: Vec<String>,
    size: Size,
}

impl Screen {
    pub fn open() -> Result<Self, Complaint> {
        catch_interrupts()?;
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

    /// Shows `lines`, cut to the terminal's `size`. Writing over only the rows that
    /// changed, in one piece, is what keeps it from flickering.
    pub fn show(&mut self, lines: &[impl AsRef<str>], size: Size) -> io::Result<()> {
        let mut update = Vec::new();
        if self.size != size {
            (self.shown, self.size) = (vec![String::new(); size.height], size);
            queue!(update, Clear(ClearType::All))?;
        }
        for (row, shown) in self.shown.iter_mut().enumerate() {
            let line: String = printable(lines.get(row).map_or("", AsRef::as_ref))
                .chars()
                .take(size.width)
                .collect();
            if line != *shown {
                queue!(update, cursor::MoveTo(0, row as u16), Print(&line))?;
                // On a full row the cursor still rests on the last character.
                if line.chars().count() < size.width {
                    queue!(update, Clear(ClearType::UntilNewLine))?;
                }
                *shown = line;
            }
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(&update)?;
        stdout.flush()
    }

    /// Waits for a key, no longer than `patience`. `q` and Ctrl-C always quit.
    pub fn input(&self, patience: Duration) -> io::Result<Input> {
        let event = event::poll(patience.min(LONGEST_WAIT))?.then(event::read).transpose()?;
        Ok(match event {
            _ if was_interrupted() => Input::Quit,
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => match key.code {
                KeyCode::Char('q' | 'Q') | KeyCode::Esc => Input::Quit,
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => Input::Quit,
                _ => Input::Key(key),
            },
            _ => Input::Nothing,
        })
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal has gone, there is nothing left to restore.
        let _ = execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}
