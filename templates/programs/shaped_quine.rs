//! Works out the text of someone's shaped program, from inside that program.

use crate::templates::frames::unpack;
use crate::templates::mend::{fill_with_parts, split_mended, STAND_IN};
use crate::templates::paint::paint;
use crate::templates::size::Size;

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
    /// How many columns each letter takes that is not ASCII.
    pub columns: Vec<usize>,
}

/// A source in which stand-ins hold the columns of the letters that are not ASCII.
pub struct Narrowed {
    pub ascii: String,
    /// What each stand-in becomes again. The second column of a wide letter becomes nothing.
    pub letters: Vec<Option<char>>,
}

pub fn shaped_quine(source: &str, blanks: ShapedQuine) -> String {
    let ink = unpack(blanks.grid, blanks.grid.width * blanks.grid.height, &blanks.packed);
    // The generator has seen it fit.
    pour_source(source, &blanks, &ink).unwrap()
}

/// `source`, poured into the picture whose cells are `ink`.
pub fn pour_source(source: &str, quine: &ShapedQuine, ink: &[bool]) -> Option<String> {
    let mut narrowed = narrow(source, &quine.columns);
    let parts = split_mended(&narrowed.ascii, &quine.mends);
    let page = fill_with_parts(paint(ink, quine.grid, quine.picture), &parts, quine.seed)?;
    let mut text = String::new();
    narrowed.letters.reverse();
    for byte in page {
        text.extend(if byte == STAND_IN { narrowed.letters.pop()? } else { Some(byte as char) });
    }
    Some(text)
}

pub fn narrow(source: &str, columns: &[usize]) -> Narrowed {
    let mut narrowed = Narrowed { ascii: String::new(), letters: vec![] };
    let mut columns = columns.iter();
    for letter in source.chars() {
        if letter.is_ascii() {
            narrowed.ascii.push(letter);
        } else {
            for column in 0..*columns.next().unwrap() {
                narrowed.ascii.push(STAND_IN as char);
                narrowed.letters.push((column == 0).then_some(letter));
            }
        }
    }
    narrowed
}
