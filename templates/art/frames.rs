//! Unpacks the frames of an animation, which travel as arithmetic-coded letters.
//!
//! Each cell is predicted from eight that came before it. A good guess costs a
//! small fraction of a letter, so smooth shapes and still backgrounds are nearly free.

use crate::templates::page::size::Size;

/// The digits are the letters: `A` to `Z`, then `a` to `z`.
pub const BASE: u64 = 52;

/// The coder takes another digit whenever its range falls below this.
pub const LEAST_RANGE: u64 = 1 << 32;

/// Walks `cells` cells of frames of the size `grid`, learning as it goes.
///
/// `settle` gets the odds that the next cell is blank, as a part and a whole, and
/// says whether it is ink. Packing and unpacking differ only in that function.
pub fn predict(grid: Size, cells: usize, mut settle: impl FnMut(u64, u64) -> bool) -> Vec<bool> {
    let row = grid.width;
    let frame = row * grid.height;
    let mut counts = [[1, 1]; 256];
    // Two blank frames come first, so that every cell has some to look back on.
    let mut ink = vec![false; frame * 2 + cells];
    for cell in frame * 2..ink.len() {
        let mut context = 0;
        // Left, above, and the same place in the last two frames. A distance of 0 finds a blank.
        for distance in [1, 2, row - 1, row, row + 1, frame, frame + 1, frame * 2] {
            context = context * 2 + ink[cell - distance] as usize;
        }
        let count = &mut counts[context];
        ink[cell] = settle(count[0], count[0] + count[1]);
        count[ink[cell] as usize] += 4;
    }
    ink.split_off(frame * 2)
}

/// Every cell of every frame, row by row. Whatever is no letter in `packed` is skipped.
#[allow(dead_code, reason = "only the pages unpack")]
pub fn unpack(grid: Size, cells: usize, packed: &str) -> Vec<bool> {
    let mut letters = packed.bytes().filter(|&byte| byte >= b'A');
    let mut range: u64 = 1;
    let mut value: u64 = 0;
    predict(grid, cells, |part, whole| {
        while range < LEAST_RANGE {
            let letter = letters.next().unwrap_or(b'A') as u64;
            range *= BASE;
            value = value * BASE + letter % 32 - 1 + letter / b'a' as u64 * 26;
        }
        let blank_range = range / whole * part;
        let is_set = value >= blank_range;
        if is_set {
            value -= blank_range;
            range -= blank_range;
        } else {
            range = blank_range;
        }
        is_set
    })
}
