//! `flipquine game`

use super::complaint::{refusal, within, Complaint};
use super::generate::PageOptions;
use super::input::{read_text, SMALL_FILE};
use super::output::{as_argument, deliver, say};
use super::{game_play, screen};
use crate::game::{cell_for, is_game_page, make_game, Recipe, Saved, Session};
use crate::puzzle::Puzzle;
use crate::reel::Sizing;
use crate::size::Size;
use crate::templates::slide::Cells;
use std::path::Path;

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
        let options: &PageOptions = &self.options;
        let relief: &str = "`rustc -O` makes it many times faster";
        let page: String = options.generate(make_game, options.sizing()?, relief)?;
        deliver(options.output.as_deref(), &page)
    }

    fn play(self) -> Result<(), Complaint> {
        let options: &PageOptions = &self.options;
        let mut recipe: Recipe =
            Recipe::new(options.puzzle.read()?, options.seed.draw(), options.puzzle.memory())
                .map_err(|error| options.puzzle.blame(error))?;
        let saved: Option<Vec<Cells>> = match &options.output {
            Some(path) if path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) => {
                Some(carry_on(path, &mut recipe)?)
            }
            _ => None,
        };
        screen::require_terminal("without --play, the page is written out")?;
        let given: Option<Sizing<Size>> = options.given_sizing();
        let sizing: Sizing<Size> = given.unwrap_or(Sizing::Terminal(screen::size()?));
        let cell: Size = cell_for(recipe.puzzle.size, sizing)?;
        let asked_for: Puzzle = recipe.puzzle.clone();
        let mut session: Session = Session::new(recipe, cell, saved);

        // Whatever ends the game, the player's position is kept.
        let played: Result<(), Complaint> = game_play::play(&mut session, given);
        if let Some(path) = &options.output {
            deliver(Some(path), &session.page())?;
            if let Some(next) = session.classic().filter(|next| next.puzzle() != asked_for) {
                say(format!("To carry on: {}", command_to_play(next.name, path)));
            }
        }
        if session.is_won() {
            say(game_play::verdict(&session.score()));
        }
        played.map_err(|error| options.puzzle.blame(error))
    }
}

/// Where the pieces stand in the file at `path`. Saving will replace that file, so it must hold
/// a game of the `recipe`'s puzzle.
fn carry_on(path: &Path, recipe: &mut Recipe) -> Result<Vec<Cells>, Complaint> {
    let saved: Saved = read_text(path, SMALL_FILE, |text| match is_game_page(text) {
        true => Saved::read(text).map_err(refusal),
        false => Err(refusal("this is no game")),
    })
    .map_err(|complaint| complaint.advise("for a new game, give -o another file"))?;
    recipe.carry_on(saved).ok_or_else(|| {
        let command: String = command_to_play(&as_argument(path), path);
        within(path.display(), refusal("this is another puzzle's game"))
            .advise(format!("give -o another file, or carry it on with `{command}`"))
    })
}

fn command_to_play(puzzle: &str, saved: &Path) -> String {
    format!("flipquine game {puzzle} --play -o {}", as_argument(saved))
}
