//! What a file's code must print. A reel's pages must print it, a single page a reel that holds it,
//! a game a game's page, and any other program itself.

use super::verdict::{Difference, Symptom};
use crate::document::is_game_page;
use crate::document::Document;
use crate::reel::outline::Caption;
use crate::reel::{Reel, LARGEST_REEL};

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

    /// Checks what one of its pages has `printed`.
    pub fn check_output(&self, printed: &[u8]) -> Result<(), Symptom> {
        match self {
            Document::Reel(reel) => check_reel(reel, printed),
            Document::Page { text, caption } => check_page(text, *caption, printed),
            Document::Game(_) if str::from_utf8(printed).is_ok_and(is_game_page) => Ok(()),
            Document::Game(_) => Err(Symptom::PrintsNoGame),
            Document::Program(text) => check_quine(text, printed),
        }
    }
}

fn check_reel(reel: &Reel, printed: &[u8]) -> Result<(), Symptom> {
    let Some(line) = first_difference(reel.as_str(), printed) else { return Ok(()) };
    let page = line.div_ceil(reel.page_lines());
    if page > reel.pages().len() {
        return Err(Symptom::Differs(Difference::Beyond { line }));
    }
    Err(Symptom::Differs(Difference::Within { line, page }))
}

fn check_page(text: &str, caption: Caption, printed: &[u8]) -> Result<(), Symptom> {
    let reel = Reel::read(&String::from_utf8_lossy(printed)).map_err(Symptom::PrintsNoReel)?;
    let original = reel.pages().nth(caption.number - 1).unwrap_or_default();
    if !trimmed_lines(original).eq(trimmed_lines(text)) {
        return Err(Symptom::PrintsAnotherReel);
    }
    Ok(())
}

/// A page's lines, without the whitespace that pasting drops or adds: around it, and at their ends.
fn trimmed_lines(page: &str) -> impl Iterator<Item = &str> {
    page.trim().lines().map(str::trim_end)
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
        Document::read(file.into()).unwrap().check_output(printed.as_bytes())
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
        for page in ["\na\n// 2/2\n", "\nb\n\n// 2/2\n", "\nb\n// 2/3\n", "\nb\n// 3/3\n"] {
            assert_eq!(check(page, REEL), Err(PrintsAnotherReel));
        }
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
