//! Finds a shortest solution of a sliding-block puzzle, breadth first.

use super::slide::{for_each_step, Board, Cells, Headings, Position};

/// A position takes one word of 64 bits for each kind, two for its link and about one for its bucket.
pub const WORDS_BESIDE_ANCHORS: usize = 3;

/// The positions seen so far, in order. They are the search's queue as well.
struct Seen {
    /// The positions, end to end.
    anchors: Vec<Cells>,
    /// How many entries of `anchors` make one position.
    kinds: usize,
    /// The link of each position.
    links: Vec<Link>,
    /// The newest position in each hash bucket.
    newest: Vec<usize>,
}

struct Link {
    /// The position from which this one was first reached.
    parent: usize,
    /// The next older position in its hash bucket. The oldest of each bucket links to 0, the start.
    older: usize,
}

/// Every position from `start` to the goal. If there is no way, or once it has stored more than
/// `limit` positions, it gives up and says how many it has.
pub fn solve(
    board: &Board,
    headings: &Headings,
    start: Position,
    limit: usize,
) -> Result<Vec<Position>, usize> {
    let mut position = start.clone();
    let mut seen = Seen {
        anchors: start,
        kinds: position.len(),
        links: vec![Link { parent: 0, older: 0 }],
        newest: vec![0; board.buckets],
    };
    let mut current = 0;
    while !position.starts_with(&board.goal) {
        for_each_step(board, headings, &mut position, |next, _, _| {
            remember(&mut seen, next, bucket_of(next, board.buckets), current)
        });
        current += 1;
        if current == seen.links.len() || seen.links.len() > limit {
            return Err(seen.links.len());
        }
        position.clear();
        position.extend(&seen.anchors[current * seen.kinds..][..seen.kinds]);
    }
    Ok(retrace(&seen, position, current))
}

fn bucket_of(position: &[Cells], buckets: usize) -> usize {
    let mut hash = 0;
    for anchors in position {
        // This is `rotate_left`, written out because plain rustc would make a slow call of it.
        hash = hash << 19 ^ hash >> 45 ^ anchors;
    }
    hash as usize % buckets
}

/// Stores `position`, which is one step from `parent`, unless its bucket has it already.
fn remember(seen: &mut Seen, position: &[Cells], bucket: usize, parent: usize) {
    let mut other = seen.newest[bucket];
    while !seen.anchors[other * seen.kinds..].starts_with(position) {
        // Every step can be taken back, so nothing older than the grandparent is one step away.
        if other <= seen.links[parent].parent {
            seen.links.push(Link { parent, older: seen.newest[bucket] });
            seen.newest[bucket] = seen.links.len() - 1;
            seen.anchors.extend(position);
            break;
        }
        other = seen.links[other].older;
    }
}

/// The positions on the way from the start to `end`, which is stored at `index`.
fn retrace(seen: &Seen, end: Position, mut index: usize) -> Vec<Position> {
    let mut solution = vec![end];
    while index > 0 {
        index = seen.links[index].parent;
        solution.insert(0, seen.anchors[index * seen.kinds..][..seen.kinds].to_vec());
    }
    solution
}
