//! Works out the text of someone's shaped program, from inside that program.

use crate::templates::art::fixes::{fill_with_parts, split_with_fixes};
use crate::templates::art::frames::unpack;
use crate::templates::art::paint::paint;
use crate::templates::art::parts::{fill_tips, finish_pouring, start_pouring};
use crate::templates::art::stand_ins::{foreign_words, stand_ins, swap};
use crate::templates::page::size::Size;

/// A quine that is all ASCII, in a picture that neither starts nor ends with a single cell.
#[derive(Default)]
pub struct ShapedQuine {
    /// The size at which the picture travels.
    pub grid: Size,
    /// The size at which the picture is drawn.
    pub picture: Size,
    /// The picture's cells, as words of letters between commas.
    pub packed: String,
    /// Chooses the filler in the comments.
    pub seed: u64,
    /// Where the splitter misreads the program.
    pub fixes: Vec<usize>,
    /// The length of the shelf above the picture. Most have none.
    pub shelf: usize,
}

/// A quine with names that are not ASCII, or whose picture starts or ends with a single cell.
/// Its engine is 700 characters longer than the usual one, which makes a picture a tenth wider.
pub struct IntricateQuine {
    pub quine: ShapedQuine,
    /// How many columns each word takes that is not ASCII.
    pub columns: Vec<usize>,
}

// The generator has seen the code fit, so neither of these panics.

pub fn shaped_quine(source: &str, blanks: ShapedQuine) -> String {
    let parts = split_with_fixes(source, &blanks.fixes);
    String::from_utf8(fill_with_parts(picture_of(&blanks), &parts, blanks.seed).unwrap()).unwrap()
}

pub fn intricate_quine(source: &str, blanks: IntricateQuine) -> String {
    let words = foreign_words(source);
    let stand_ins = stand_ins(&blanks.columns);
    let mut parts = split_with_fixes(&swap(source, &words, &stand_ins), &blanks.quine.fixes);
    let mut pouring = start_pouring(picture_of(&blanks.quine), blanks.quine.seed);
    fill_tips(&mut pouring, &mut parts);
    let page = finish_pouring(pouring, &parts).unwrap();
    swap(&String::from_utf8(page).unwrap(), &stand_ins, &words)
}

fn picture_of(quine: &ShapedQuine) -> String {
    let ink = unpack(quine.grid, quine.grid.width * quine.grid.height, &quine.packed);
    under_shelf(&paint(&ink, quine.grid, quine.picture), quine.shelf)
}

/// `picture` under a line of ink that is `shelf` long and an empty line, unless `shelf` is 0.
/// The shelf comes first so that the picture is left on the screen once both are printed.
pub fn under_shelf(picture: &str, shelf: usize) -> String {
    "#".repeat(shelf) + if shelf > 0 { "\n\n" } else { "" } + picture
}
