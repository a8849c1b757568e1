//! `flipquine play`

use super::complaint::Complaint;
use super::options::number_within;
use super::output::say;
use super::screen::{self, Input, Screen};
use super::showing::{Showing, FIT_ADVICE};
use crate::size::Size;
use crate::view::player::{Player, SPEEDS};
use crate::view::terminal::{plain_row, Pictures};
use std::path::PathBuf;

/// Animate a reel in this terminal, in colour, scaled down if a page does not fit
#[derive(clap::Args)]
#[command(after_help = "Keys: space pauses; arrows, Ctrl-F and Ctrl-B step; + and - set the speed;
g and G jump to the first and last page; q quits.

Examples:
  flipquine play
  flipquine play huarong-dao
  flipquine play out --fps 20")]
pub struct Play {
    /// A reel or a built-in puzzle [default: piped input, or else the default puzzle]
    file: Option<PathBuf>,
    /// Pages per second
    #[arg(long, value_name = "N", default_value_t = 8.0, value_parser = number_within(SPEEDS))]
    fps: f64,
}

impl Play {
    pub fn run(self) -> Result<(), Complaint> {
        let showing = Showing::find(self.file.as_deref(), "play")?;
        let pictures = Pictures::new(&showing.reel, screen::colour_depth());
        let mut player = Player::new(showing.reel.pages().len(), self.fps);

        let mut screen = Screen::open()?;
        loop {
            let size = screen::size()?;
            let room = Size::new(size.width, size.height.saturating_sub(1));
            let could_fit_better = showing.was_given && !pictures.size().fits_in(room);
            let mut status = player.status();
            if could_fit_better {
                status += &format!(" | {FIT_ADVICE}");
            }
            let mut rows = pictures.draw(player.page, room);
            rows.resize(room.height, Vec::new());
            rows.push(plain_row(&status));
            screen.show_rows(&rows, size)?;
            match screen.input(player.time_left())? {
                Input::Key(key) => player.press(key),
                Input::Nothing => player.advance(),
                Input::Quit => {
                    drop(screen);
                    // A narrow terminal has cut this off the status line.
                    if could_fit_better {
                        let needed = Size::new(pictures.size().width, pictures.size().height + 1);
                        say(format!("The code shows in a terminal of {needed}; {FIT_ADVICE}."));
                    }
                    return Ok(());
                }
            }
        }
    }
}
