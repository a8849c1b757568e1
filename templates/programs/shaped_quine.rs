//! Works out the text of someone's shaped program, from inside that program.

use crate::templates::frames::unpack;
use crate::templates::mend::split_mended;
use crate::templates::paint::paint;
use crate::templates::parts::{fill_tips, finish_pouring, start_pouring};
use crate::templates::size::Size;
use crate::templates::stand_ins::{foreign_words, stand_ins, swap};

pub struct ShapedQuine {
    /// The size at which the picture travels.
    pub grid: Size,
    /// The size to which it is stretched.
    pub picture: Size,
    /// Its cells, as words of letters between commas.
    pub packed: String,
    /// Chooses the filler in the comments.
    pub seed: u64,
    /// Where the splitter misreads the program.
    pub mends: Vec<usize>,
    /// How many columns each word takes that is not ASCII.
    pub columns: Vec<usize>,
}

pub fn shaped_quine(source: &str, blanks: ShapedQuine) -> String {
    let words = foreign_words(source);
    let stand_ins = stand_ins(&blanks.columns);
    let mut parts = split_mended(&swap(source, &words, &stand_ins), &blanks.mends);
    let ink = unpack(blanks.grid, blanks.grid.width * blanks.grid.height, &blanks.packed);
    let mut pouring = start_pouring(paint(&ink, blanks.grid, blanks.picture), blanks.seed);
    fill_tips(&mut pouring, &mut parts);
    // The generator has seen it fit.
    let page = finish_pouring(pouring, &parts).unwrap();
    swap(&String::from_utf8(page).unwrap(), &stand_ins, &words)
}
