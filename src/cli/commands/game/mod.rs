//! `flipquine game`

mod advice;
mod file;

use super::generate::PageOptions;
use crate::cli::complaint::Complaint;
use crate::cli::output::{deliver, require_terminal, say};
use crate::files::interrupt::give_up_if_interrupted;
use crate::game::play::{verdict, Play, Record, Session};
use crate::game::{cell_for, make_game, Recipe};
use crate::reel::Sizing;
use crate::terminal::screen::{self, Screen};
use file::{GameFile, Resumed};
use std::io::{self, IsTerminal};

/// Write a puzzle as a program whose pieces you can move, by its arguments or in an editor; or play it
#[derive(clap::Args)]
#[command(
    after_help = "Keys for --play: Tab or a click chooses a piece; arrows, hjkl or dragging slide it; space
takes a step of a shortest solution; u undoes; Ctrl-R redoes; r starts again; q quits.

Examples:
  flipquine game --play -o game.rs    play, and carry on next time
  flipquine game --fit -o game.rs
  rustc game.rs && ./game c1L         the page after your step; its last line lists them
  rustc game.rs && ./game             the page after its own step towards the goal
  flipquine generate game.rs > out    the reel from where the pieces lie"
)]
pub struct Game {
    #[command(flatten)]
    options: PageOptions,
    /// Play it here, by keyboard and mouse. With -o, the game is saved in that file, and carries on from it
    #[arg(long)]
    play: bool,
}

impl Game {
    pub fn run(self) -> Result<(), Complaint> {
        if self.play {
            return self.play();
        }
        let options = &self.options;
        let relief = "`rustc -O` makes it many times faster";
        let game = options.generate(make_game, options.sizing()?, relief)?;
        deliver(options.output.as_deref(), &game.page)?;
        if io::stderr().is_terminal() {
            advice::introduce(&game, options.output.as_deref());
        }
        Ok(())
    }

    fn play(self) -> Result<(), Complaint> {
        let options = &self.options;
        let mut recipe =
            Recipe::new(options.puzzle.read()?, options.seed.draw(), options.puzzle.max_memory)
                .map_err(|error| options.puzzle.blame(error))?;
        let mut file = match &options.output {
            Some(path) => GameFile::open(path)?,
            None => None,
        };
        let resumed = match &file {
            Some(file) => file.carry_on(&mut recipe)?,
            None => None,
        };
        require_terminal("leave out --play to print the page instead")?;
        let given = options.given_sizing();
        let cell =
            cell_for(recipe.puzzle.size, given.unwrap_or(Sizing::Terminal(screen::size()?)))?;
        let (record, anchors) = match resumed {
            Some(Resumed { record, anchors }) => (record, Some(anchors)),
            None => (Record::new(&recipe, cell), None),
        };
        let session = Session::new(recipe, anchors);
        let mut play = Play { session, given, record, memory_limit: "--max-memory" };

        play.run(Screen::open()?.with_mouse()?, |text| match &mut file {
            Some(file) => file.save(text),
            None => Ok(()),
        })?;
        give_up_if_interrupted()?;
        let Play { session, record, .. } = play;
        if let Some(failure) = session.dead_end() {
            return Err(options.puzzle.blame(failure));
        }
        // A pipe or a device gets only the last page.
        if file.is_none() && options.output.is_some() {
            deliver(options.output.as_deref(), &record.text(&session))?;
        }
        if session.is_won() {
            say(verdict(&session.score()));
        }
        Ok(())
    }
}
