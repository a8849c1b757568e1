//! Makes the pages of a game, just as they make each other.

use crate::generate::error::MOST_GAME_COLUMNS;
use crate::generate::solved::{can_travel, tiling_of, Solved};
use crate::generate::terminal::{shelved_cell, squarest_cells};
use crate::generate::{GenerateError, Generated};
use crate::puzzle::solve::Search;
use crate::puzzle::Puzzle;
use crate::reel::fit::first_fit;
use crate::reel::margins::check_length;
use crate::reel::programs::Blanks;
use crate::reel::sizing::{fit_scale, fit_terminal, shelves, Sizing};
use crate::size::Size;
use crate::templates::draw::draw;
use crate::templates::pour::fill;
use crate::templates::programs::game::{
    annotate, code_at, pour_on_board, pour_on_shelf, GamePage, RuledGamePage, ShelvedGamePage,
};
use crate::templates::random::MODULUS;
use crate::templates::slide::{for_each_step, Cells};
use crate::templates::steps::{legal_steps, list};
use crate::templates::tokens::split;
use rustc_hash::FxHashSet;

/// Below the picture come three comments, and then the shell's prompt.
const ROWS_BELOW_PICTURE: usize = 4;

/// A game with more positions than this may lead a page into a long search.
pub const VAST: usize = 300_000;

/// A prime number of buckets, for searches of a few million positions.
const BUCKETS_WHEN_VAST: usize = 499_979;

/// A puzzle that is solved, and the program that plays it.
pub struct Game {
    pub puzzle: Puzzle,
    pub solved: Solved,
    /// Whether a player can reach more than [`VAST`] positions.
    pub is_vast: bool,
    program: Program,
}

/// The game of `puzzle`. Without a shelf, its cells hold the code all along a shortest solution.
pub fn make_game(
    puzzle: &Puzzle,
    sizing: Sizing<Size>,
    seed: u64,
    search: Search,
) -> Result<Generated<Game>, GenerateError> {
    if puzzle.size.width > MOST_GAME_COLUMNS {
        return Err(GenerateError::TooWideToPlay(puzzle.size.width));
    } else if !can_travel(puzzle.size) {
        return Err(GenerateError::BoardTooLarge(puzzle.size));
    } else if let Sizing::Terminal(terminal) = sizing {
        cell_below_shelf(puzzle, terminal)?;
    }
    let mut solved = Solved::new(puzzle, search)?;
    let is_vast = is_vast(&solved);
    if is_vast {
        solved.board.buckets = solved.board.buckets.max(BUCKETS_WHEN_VAST);
    }
    let (program, positions) = (Program::new(puzzle, &solved, sizing, seed)?, solved.positions);
    Ok(Generated { result: Game { puzzle: puzzle.clone(), solved, is_vast, program }, positions })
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

impl Game {
    /// The page of the start.
    pub fn first_page(&self) -> String {
        self.page_at(&self.solved.solution[0], self.solved.solution.len() - 1)
    }

    /// The page of a `position` that is `distance` steps from the goal.
    pub fn page_at(&self, position: &[Cells], distance: usize) -> String {
        let Program { page, source, shelf } = &self.program;
        let picture = match *shelf {
            Some(least) => pour_on_shelf(source, page, position, least),
            None => pour_on_board(source, page, position),
        };
        let legal = list(legal_steps(&page.board, &self.solved.headings, position));
        annotate(picture, distance, &legal).into_iter().map(char::from).collect()
    }

    /// Changes the pages to fit another terminal. If they cannot, they stay as they are.
    pub fn refit(&mut self, terminal: Size) -> Result<(), GenerateError> {
        let (sizing, seed) = (Sizing::Terminal(terminal), self.program.page.seed);
        self.program = Program::new(&self.puzzle, &self.solved, sizing, seed)?;
        Ok(())
    }

    /// The size of a cell on the page of `position`, which may have had to widen them.
    pub fn cell_at(&self, position: &[Cells]) -> Size {
        let Program { page, shelf, .. } = &self.program;
        let mut cell = page.cell;
        while shelf.is_none() && !self.program.holds(position, cell) {
            cell.width += 1;
        }
        cell
    }
}

/// A game's source, and the blanks that are filled into it.
struct Program {
    page: GamePage,
    source: String,
    /// The length of its shortest shelf, if it has one.
    shelf: Option<usize>,
}

impl Program {
    fn new(
        puzzle: &Puzzle,
        solved: &Solved,
        sizing: Sizing<Size>,
        seed: u64,
    ) -> Result<Self, GenerateError> {
        let attempt = |cell| Program::without_shelf(solved, cell, seed);
        let cells = tiling_of(puzzle.size).growing_cells();
        Ok(match sizing {
            Sizing::Free => fit_scale(None, cells, attempt)?.made,
            Sizing::Given(cell) => fit_scale(Some(cell), cells, attempt)?.made,
            Sizing::Terminal(terminal) => {
                match first_fit(squarest_cells(puzzle, puzzle.size, room(terminal)), attempt)? {
                    Some(fitted) => fitted.made,
                    None => {
                        let cell = cell_below_shelf(puzzle, terminal)?;
                        Program::with_shelf(blanks(solved, cell, seed), terminal)
                    }
                }
            }
        })
    }

    /// The program with cells of this size, if they hold it all along a shortest solution.
    fn without_shelf(
        solved: &Solved,
        cell: Size,
        seed: u64,
    ) -> Result<Option<Self>, GenerateError> {
        check_length(solved.solution.len(), tiling_of(solved.board.grid).picture(cell), 0)?;
        let ruled = blanks(solved, cell, seed);
        let source = if solved.has_usual_rules { ruled.page.fill_in() } else { ruled.fill_in() };
        let program = Program { page: ruled.page, source, shelf: None };
        Ok(solved.solution.iter().all(|position| program.holds(position, cell)).then_some(program))
    }

    fn with_shelf(ruled: RuledGamePage, terminal: Size) -> Self {
        let picture = tiling_of(ruled.page.board.grid).picture(ruled.page.cell);
        let mut shelved = ShelvedGamePage { ruled, shelf: 0 };
        shelved.shelf =
            shelves(split(&shelved.fill_in()).text.len(), picture, terminal).nth(1).unwrap_or(0);
        Program { source: shelved.fill_in(), shelf: Some(shelved.shelf), page: shelved.ruled.page }
    }

    /// Whether the picture of `position` holds all the code.
    fn holds(&self, position: &[Cells], cell: Size) -> bool {
        let picture = draw(&self.page.board, position, cell);
        fill(picture, &code_at(&self.source, position), self.page.seed).is_some()
    }
}

fn blanks(solved: &Solved, cell: Size, seed: u64) -> RuledGamePage {
    let page = GamePage { board: solved.board.clone(), cell, seed: seed % MODULUS };
    RuledGamePage { page, headings: solved.headings.clone() }
}

fn room(terminal: Size) -> Size {
    Size::new(terminal.width, terminal.height.saturating_sub(ROWS_BELOW_PICTURE))
}

/// A game's board stays upright, so that its steps are the puzzle's own.
fn cell_below_shelf(puzzle: &Puzzle, terminal: Size) -> Result<Size, GenerateError> {
    fit_terminal(terminal, |terminal| Ok(shelved_cell(puzzle.size, room(terminal))))
}
