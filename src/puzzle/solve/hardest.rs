//! Finds the start that needs the longest shortest solution.
//!
//! Every slide can be undone, so a search from all the solved positions at once meets each
//! solvable start at the length of its shortest solution. The last that it meets are the hardest.

use super::key::{with_key_for, Key};
use super::options::Search;
use super::placements::Placements;
use super::search::Sweep;
use super::shortest::solve;
use super::solved::for_each_solved;
use super::unsolved::Unsolved;
use crate::puzzle::{Kind, Piece, Puzzle};

/// The hardest start for a board, its pieces and its goal. Mirror images count separately.
#[derive(Clone, Debug)]
pub struct HardestStart {
    /// The puzzle, with its pieces in one such start. Each piece has its own goal, or none.
    pub puzzle: Puzzle,
    /// The steps or moves in a shortest solution of that start.
    pub length: usize,
    /// How many starts are equally hard.
    pub hardest_starts: usize,
    /// How many starts can be solved. A solved position counts as one.
    pub solvable_starts: usize,
}

/// Tries every start that has each piece where it could slide to on an empty board.
pub fn hardest(puzzle: &Puzzle, options: Search) -> Result<HardestStart, Unsolved> {
    let mut placements = Placements::of(puzzle);
    // A start's mirror image is a start only if it has the same pieces in each range.
    let pieces = placements.pieces_in_each_range();
    let all = &placements.all;
    let keeps_pieces = |mirror: &Vec<usize>| {
        all.iter().zip(mirror).all(|(own, &image)| pieces[own.range] == pieces[all[image].range])
    };
    placements.mirror = placements.mirror.take().filter(keeps_pieces);
    let found = with_key_for!(placements, hardest_with_key(puzzle, &placements, options))?;
    Ok(HardestStart { puzzle: with_separate_goals(found.puzzle, options)?, ..found })
}

fn hardest_with_key<const WORDS: usize>(
    puzzle: &Puzzle,
    placements: &Placements,
    options: Search,
) -> Result<HardestStart, Unsolved> {
    let mut sweep: Option<Sweep<WORDS>> = None;
    for_each_solved(placements, &mut |solved| {
        sweep.get_or_insert_with(|| Sweep::new(placements, options, solved)).add_source(solved)
    })?;
    let mut sweep = sweep.ok_or(Unsolved::NoSolvedPosition)?;
    sweep.spread(None)?;

    let starts_in = |stored: Key<WORDS>| match &placements.mirror {
        Some(mirror) if stored.mirrored(mirror) != stored => 2,
        _ => 1,
    };
    // Prefer a start that a puzzle file can express: one with no gate hidden in both grids.
    let starts = || sweep.last_layer().map(|start| starting_from(start, puzzle, placements));
    let start = starts().find(|start| start.hidden_gates() == 0).or_else(|| starts().next());
    Ok(HardestStart {
        puzzle: start.expect("no layer is empty"),
        length: sweep.depth(),
        hardest_starts: sweep.last_layer().map(starts_in).sum(),
        solvable_starts: sweep.positions().map(starts_in).sum(),
    })
}

/// `puzzle` with its pieces at `start`, each in its own range.
fn starting_from<const WORDS: usize>(
    start: Key<WORDS>,
    puzzle: &Puzzle,
    placements: &Placements,
) -> Puzzle {
    let mut places = Vec::new();
    start.for_each(|placement| places.push(&placements.all[placement]));
    let mut puzzle = Puzzle { title: None, ..puzzle.clone() };
    let pieces = puzzle.kinds.iter_mut().flat_map(|kind| &mut kind.pieces);
    for (piece, &old) in pieces.zip(&placements.start) {
        let own = places.iter().position(|place| place.range == placements.all[old].range);
        piece.anchor = places.remove(own.expect("no piece leaves its range")).area.trailing_zeros();
    }
    puzzle.kinds.iter_mut().for_each(Kind::sort_pieces);
    puzzle
}

/// A file gives each piece its own goal. So alike pieces that share their goals each get the one
/// where a shortest solution leaves them, which keeps its length.
fn with_separate_goals(mut puzzle: Puzzle, options: Search) -> Result<Puzzle, Unsolved> {
    let shares_goals = |kind: &Kind| kind.goal.count_ones() > 1;
    if !puzzle.kinds.iter().any(shares_goals) {
        return Ok(puzzle);
    }
    let solution = solve(&puzzle, options)?;
    let end_of = |kind: &Kind, piece: &Piece| {
        let mut anchor = piece.anchor;
        for one in solution.moves.iter().filter(|one| one.piece == piece.name) {
            for &direction in &one.path {
                anchor = puzzle.step(kind, anchor, direction).expect("a solution is legal");
            }
        }
        anchor
    };
    let mut kinds = Vec::new();
    for kind in &puzzle.kinds {
        if !shares_goals(kind) {
            kinds.push(kind.clone());
            continue;
        }
        for piece in &kind.pieces {
            let goal = 1 << end_of(kind, piece);
            kinds.push(Kind { shape: kind.shape, pieces: vec![piece.clone()], goal });
        }
    }
    puzzle.kinds = kinds;
    Ok(puzzle)
}
