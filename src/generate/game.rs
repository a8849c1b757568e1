//! Makes the first page of a game.

use super::error::MOST_GAME_COLUMNS;
use super::solved::{tiling_of, Solved};
use super::terminal::{fit_terminal, squarest_cells};
use super::{GenerateError, Generated, Sizing};
use crate::puzzle::solve::Search;
use crate::puzzle::Puzzle;
use crate::reel::assemble::check_length;
use crate::reel::fit::fit;
use crate::reel::programs::Blanks;
use crate::size::Size;
use crate::templates::draw::draw;
use crate::templates::pour::fill;
use crate::templates::programs::game::{annotate, code_at, legal_steps, GamePage, RuledGamePage};
use crate::templates::random::MODULUS;
use crate::templates::slide::{for_each_step, Cells};
use rustc_hash::FxHashSet;

/// Below the picture come two comments, and then the shell's prompt.
const LINES_BELOW: usize = 3;

/// A game with more positions than this may lead a page into a long search.
pub const VAST: usize = 300_000;

/// A prime number of buckets, for searches of a few million positions.
const BUCKETS_WHEN_VAST: usize = 499_979;

/// Where a game begins.
pub struct FirstPage {
    pub text: String,
    /// Whether a player can reach more than [`VAST`] positions.
    pub is_vast: bool,
}

/// The page of the start position. Its cells hold the code all along a shortest solution.
pub fn make_game(
    puzzle: &Puzzle,
    sizing: Sizing,
    seed: u64,
    search: Search,
) -> Result<Generated<FirstPage>, GenerateError> {
    if puzzle.size.width > MOST_GAME_COLUMNS {
        return Err(GenerateError::TooWideToPlay(puzzle.size.width));
    }
    let mut solved = Solved::new(puzzle, search)?;
    let is_vast = is_vast(&solved);
    if is_vast {
        solved.board.buckets = solved.board.buckets.max(BUCKETS_WHEN_VAST);
    }
    let attempt = |cell| first_page(&solved, cell, seed);
    let cells = tiling_of(puzzle.size).growing_cells();
    let page = match sizing {
        Sizing::Grow => fit(None, cells, attempt)?.made,
        Sizing::Cell(cell) => fit(Some(cell), cells, attempt)?.made,
        Sizing::Terminal(terminal) => fit_terminal(terminal, |terminal| {
            let room = Size::new(terminal.width, terminal.height.saturating_sub(LINES_BELOW));
            let cells = squarest_cells(puzzle, puzzle.size, room);
            cells.into_iter().find_map(|cell| attempt(cell).transpose()).transpose()
        })?,
    };
    Ok(Generated { result: FirstPage { text: page, is_vast }, positions: solved.positions })
}

fn is_vast(solved: &Solved) -> bool {
    let mut seen = FxHashSet::from_iter([solved.solution[0].clone()]);
    let mut waiting = vec![solved.solution[0].clone()];
    while let Some(mut position) = waiting.pop().filter(|_| seen.len() <= VAST) {
        for_each_step(&solved.board.shapes, &solved.headings, &mut position, |next, _, _| {
            if !seen.contains(next) {
                seen.insert(next.to_vec());
                waiting.push(next.to_vec());
            }
        });
    }
    seen.len() > VAST
}

fn first_page(solved: &Solved, cell: Size, seed: u64) -> Result<Option<String>, GenerateError> {
    let (pages, picture) = (solved.solution.len(), tiling_of(solved.board.grid).picture(cell));
    check_length(pages, picture)?;
    let game = Game::new(solved, cell, seed);
    let mut pictures = solved.solution.iter().map(|position| game.pour(position));
    let Some(Some(first)) = pictures.next() else { return Ok(None) };
    if pictures.any(|later| later.is_none()) {
        return Ok(None);
    }
    let steps = legal_steps(&solved.board, &solved.headings, &solved.solution[0]);
    Ok(Some(annotate(first, pages - 1, steps).into_iter().map(char::from).collect()))
}

/// A game's program, with cells of one size.
pub struct Game {
    page: GamePage,
    source: String,
}

impl Game {
    pub fn new(solved: &Solved, cell: Size, seed: u64) -> Self {
        let page = GamePage { board: solved.board.clone(), cell, seed: seed % MODULUS };
        let ruled = RuledGamePage { page, headings: solved.headings.clone() };
        let source = if solved.has_usual_rules { ruled.page.fill_in() } else { ruled.fill_in() };
        Game { page: ruled.page, source }
    }

    /// The picture of `position` in code, unless a page would have to widen its cells for that.
    pub fn pour(&self, position: &[Cells]) -> Option<Vec<u8>> {
        let picture = draw(&self.page.board, position, self.page.cell);
        fill(picture, &code_at(&self.source, position), self.page.seed)
    }
}
