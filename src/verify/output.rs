//! What a file's code must print. A reel's pages must print it, a single page a reel that holds it,
//! a game a game's page, and any other program itself.

use super::choose::tokens_of;
use super::verdict::{Difference, Mismatch, Symptom};
use crate::document::{is_game_page, Document};
use crate::reel::{Reel, LARGEST_REEL};
use crate::rust::lex::Position;

/// How far output may outgrow the text that it must equal before the program is stopped, in bytes.
const OUTPUT_MARGIN: usize = 1 << 20;

impl Document {
    /// How many lines of the file lie above a page, which counts from 0.
    pub fn lines_above(&self, index: usize) -> usize {
        match self {
            Document::Reel(reel) => index * reel.page_lines(),
            _ => 0,
        }
    }

    /// How many bytes a page may print before it is stopped.
    pub fn most_output(&self) -> usize {
        match self {
            Document::Reel(reel) => reel.as_str().len() + OUTPUT_MARGIN,
            Document::Page { .. } => LARGEST_REEL,
            Document::Game(text) | Document::Program(text) => text.len() + OUTPUT_MARGIN,
        }
    }

    /// Checks what was `printed` by the page that has `index` pages before it.
    pub fn check_output(&self, index: usize, printed: &[u8]) -> Result<(), Symptom> {
        match self {
            Document::Reel(reel) => check_reel(reel, index, printed),
            Document::Page { text, caption } => check_page(text, caption.number, printed),
            Document::Game(_) if str::from_utf8(printed).is_ok_and(is_game_page) => Ok(()),
            Document::Game(_) => Err(Symptom::PrintsNoGame),
            Document::Program(text) => check_quine(text, printed),
        }
    }
}

fn check_reel(reel: &Reel, index: usize, printed: &[u8]) -> Result<(), Symptom> {
    let Some(line) = first_difference(reel.as_str(), printed) else { return Ok(()) };
    // With empty lines in front, the page has the line numbers of the reel.
    let own = "\n".repeat(index * reel.page_lines()) + reel.pages().nth(index).unwrap_or_default();
    if let edited @ Err(Symptom::Edited(_)) = check_page(&own, index + 1, printed) {
        return edited;
    }
    let page = line.div_ceil(reel.page_lines());
    if page > reel.pages().len() {
        return Err(Symptom::Differs(Difference::Beyond { line }));
    }
    Err(Symptom::Differs(Difference::Within { line, page }))
}

/// Checks that `printed` is a reel whose page of this `number` is `text`.
fn check_page(text: &str, number: usize, printed: &[u8]) -> Result<(), Symptom> {
    let reel = Reel::read(&String::from_utf8_lossy(printed)).map_err(Symptom::PrintsNoReel)?;
    let pages = reel.pages().len();
    let mismatch = match reel.pages().nth(number - 1) {
        None => Mismatch::NoSuchPage { pages, number },
        Some(original) => match first_edit(text, original) {
            None => return Ok(()),
            Some(Position { line, column }) => Mismatch::At { pages, number, line, column },
        },
    };
    // A page that pours its own tokens into a whole reel works as it should.
    let tokens = tokens_of(text);
    if tokens.is_some() && tokens == reel.pages().next().and_then(tokens_of) {
        return Err(Symptom::Edited(mismatch));
    }
    Err(Symptom::PrintsAnotherReel(mismatch))
}

/// Where `page` first differs from the `original`. The whitespace that pasting drops or adds does
/// not count: around the page, and at the ends of its lines.
fn first_edit(page: &str, original: &str) -> Option<Position> {
    let code = page.trim_start();
    let margin = &page[..page.len() - code.len()];
    let mut indent = margin.chars().rev().take_while(|&symbol| symbol != '\n').count();
    let mut lines = code.trim_end().lines().map(str::trim_end);
    let mut originals = original.trim().lines().map(str::trim_end);
    let mut line = margin.matches('\n').count() + 1;
    loop {
        let (own, other) = (lines.next(), originals.next());
        if own != other {
            let pairs = own.unwrap_or_default().chars().zip(other.unwrap_or_default().chars());
            let same = pairs.take_while(|(one, other)| one == other).count();
            return Some(Position { line, column: indent + same + 1 });
        }
        own?;
        (line, indent) = (line + 1, 0);
    }
}

fn check_quine(text: &str, printed: &[u8]) -> Result<(), Symptom> {
    // An editor may have dropped the last line break, or added empty lines.
    let tidied = text.trim_end_matches('\n').to_owned() + "\n";
    match first_difference(text, printed) {
        Some(line) if printed != tidied.as_bytes() => Err(Symptom::NoQuine { line }),
        _ => Ok(()),
    }
}

/// The first line, counted from 1, in which `printed` is not `expected`.
fn first_difference(expected: &str, printed: &[u8]) -> Option<usize> {
    if printed == expected.as_bytes() {
        return None;
    }
    let same = expected.bytes().zip(printed).take_while(|(one, other)| one == *other);
    Some(same.filter(|(byte, _)| *byte == b'\n').count() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reel::outline::Damage;
    use Symptom::*;

    const REEL: &str = "\na\n// 1/2\n\nb\n// 2/2\n";

    fn check(file: &str, printed: &str) -> Result<(), Symptom> {
        Document::read(file.into()).unwrap().check_output(0, printed.as_bytes())
    }

    #[test]
    fn a_difference_is_placed_in_its_page() {
        let within = |line, page| Err(Differs(Difference::Within { line, page }));
        assert_eq!(check(REEL, REEL), Ok(()));
        assert_eq!(check(REEL, ""), within(1, 1));
        assert_eq!(check(REEL, "\na\n// 1/3\n"), within(3, 1));
        assert_eq!(check(REEL, "\na\n// 1/2\n"), within(4, 2));
        assert_eq!(check(REEL, &format!("{REEL}\n")), Err(Differs(Difference::Beyond { line: 7 })));
    }

    #[test]
    fn a_page_must_print_a_reel_that_holds_it_in_its_place() {
        for page in ["\na\n// 1/2\n", "b  \n// 2/2", "\n\nb\n// 2/2\n\n"] {
            assert_eq!(check(page, REEL), Ok(()));
        }
        let at = |number, line, column| Mismatch::At { pages: 2, number, line, column };
        assert_eq!(check("\nc\n// 2/2\n", REEL), Err(PrintsAnotherReel(at(2, 2, 1))));
        assert_eq!(check("  a /**/\n// 1/2\n", REEL), Err(Edited(at(1, 1, 4))));
        assert_eq!(check("\na\n\n// 1/2\n", REEL), Err(Edited(at(1, 3, 1))));
        assert_eq!(check("\na\n// 1/3\n", REEL), Err(Edited(at(1, 3, 6))));
        let no_third = Mismatch::NoSuchPage { pages: 2, number: 3 };
        assert_eq!(check("\na\n// 3/3\n", REEL), Err(Edited(no_third)));
        let cut = Damage::EndsEarly { page: 2, total: 2 };
        assert_eq!(check("a\n// 1/2\n", "a\n// 1/2\n"), Err(PrintsNoReel(cut)));
    }

    #[test]
    fn a_game_must_print_a_game_and_any_other_program_itself() {
        let game = "a\n// Steps to go: 2\n// a1R\n";
        assert_eq!(check(game, "b\n// Steps to go: 1\n// b1R\n"), Ok(()));
        assert_eq!(check(game, REEL), Err(PrintsNoGame));
        for saved in ["a\nb\n", "a\nb", "a\nb\n\n"] {
            assert_eq!((check(saved, saved), check(saved, "a\nb\n")), (Ok(()), Ok(())));
        }
        assert_eq!(check("a\nb\n", "a\nc\n"), Err(NoQuine { line: 2 }));
        assert_eq!(check("a\nb\n", "a\nb\n\n"), Err(NoQuine { line: 3 }));
    }
}
