//! `flipquine game`

use super::complaint::Complaint;
use super::generate::PageOptions;
use super::output::{deliver, say};
use super::{game_play, screen};
use crate::game::{make_game, Session, VAST};
use crate::generate::GenerateError;
use crate::puzzle::solve::Count;
use crate::reel::Sizing;
use crate::text::count;

/// Write a puzzle as a program that takes your step and prints its own next position, or play it
#[derive(clap::Args)]
#[command(
    after_help = "Keys for --play: Tab or a click chooses a piece; arrows slide; space takes a
step of a shortest solution; u undoes; r starts again; q quits.

Examples:
  flipquine game --play
  flipquine game --fit | tee game.rs
  rustc game.rs && ./game c1L | tee game.rs     your step: the page's last line lists them
  rustc game.rs && ./game | tee game.rs         its step, on a shortest way to the goal"
)]
pub struct Game {
    #[command(flatten)]
    options: PageOptions,
    /// Play it here, by keyboard and mouse. With -o, the page that is showing is saved at the end
    #[arg(long)]
    play: bool,
}

impl Game {
    pub fn run(self) -> Result<(), Complaint> {
        if self.play {
            return self.play();
        }
        let game = self.options.generate(
            make_game,
            self.options.sizing()?,
            "`rustc -O` makes it many times faster",
        )?;
        if game.is_vast {
            say(format!(
                "Warning: this game has over {}. Far from the goal, a page may search for longer \
                 than you will wait, so keep a copy before you write over one.",
                count(VAST, "position")
            ));
        }
        deliver(self.options.output.as_deref(), &game.first_page())
    }

    fn play(self) -> Result<(), Complaint> {
        let options = &self.options;
        let puzzle = options.puzzle.read()?;
        screen::require_terminal("without --play, the page is written out")?;
        let (given, terminal) = (options.given_sizing(), screen::size()?);
        let sizing = given.unwrap_or(Sizing::Terminal(terminal));
        let seed = options.seed.draw();
        let mut session = options.puzzle.search(Count::Steps, |search| {
            let game = make_game(&puzzle, sizing, seed, search)?.result;
            Session::new(game, search).map_err(GenerateError::from)
        })?;

        // Whatever ends the game, the player's position is kept.
        let played = game_play::play(&mut session, given.is_none());
        if let Some(path) = &options.output {
            deliver(Some(path), &session.page())?;
        }
        if session.steps_to_go() == 0 {
            say(game_play::verdict(&session));
        }
        played
    }
}
