//! `flipquine play`

use crate::cli::complaint::Complaint;
use crate::cli::options::number_within;
use crate::cli::output::say;
use crate::cli::showing::Showing;
use crate::size::Size;
use crate::terminal::screen::{self, Input, Screen};
use crate::text::{shortened, wrap};
use crate::view::pictures::Pictures;
use crate::view::player::{usual_pause, Player, SPEEDS};
use crate::view::terminal::plain_row;
use std::path::PathBuf;

/// Animate a reel in this terminal, in colour, with no editor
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
        let board = showing.board.as_ref();
        let pictures = Pictures::new(&showing.reel, board, screen::colour_depth());
        let mut player = Player::new(showing.reel.pages().len(), self.fps, usual_pause(board));
        // One more row holds the status line.
        let needed = Size::new(pictures.size().width, pictures.size().height + 1);

        let mut screen = Screen::open()?;
        let (mut size, mut notice) = (Size::default(), None);
        loop {
            if size != screen::size()? {
                size = screen::size()?;
                let way = if needed.fits_in(size) { None } else { showing.way_to_fit(size) };
                notice = way.map(|way| format!("The code needs a terminal of {needed}. {way}"));
            }
            let mut below = notice.as_ref().map_or(Vec::new(), |notice| wrap(notice, size.width));
            below.push(shortened(&player.status(), size.width).into());
            let room = Size::new(size.width, size.height.saturating_sub(below.len()));
            let mut rows = pictures.draw(player.page, room);
            rows.resize(room.height, Vec::new());
            rows.extend(below.iter().map(|line| plain_row(line)));
            screen.show_rows(&rows, size)?;
            match screen.input(player.time_left())? {
                Input::Key(key) => player.press(key),
                Input::Nothing | Input::Click { .. } | Input::Drag { .. } => player.advance(),
                Input::Quit => break,
            }
        }
        // The notice is said again at the prompt, where its advice can be followed.
        drop(screen);
        notice.iter().for_each(say);
        Ok(())
    }
}
