//! Takes the `rules:` and `gate:` lines out of a puzzle file, and notices titles that were meant
//! as such lines.

use super::hints::Hints;
use super::mistake::Mistake;
use super::one_line::without_numbers;
use super::row::{is_separator, unquoted, Row};
use crate::puzzle::{Puzzle, Rules};

/// The most cells in a file. It is far more than any board has, and keeps the reading quick.
const MOST_CELLS: usize = 10_000;

/// A puzzle file, split into settings and rows.
pub struct PuzzleFile {
    /// The hints that were given, and those that the settings add.
    pub hints: Hints,
    /// The lines that hold a setting.
    pub settings: Vec<usize>,
    /// The lines that hold cells and no setting, whether title or grid.
    pub rows: Vec<Row>,
}

impl PuzzleFile {
    pub fn read(text: &str, hints: &Hints) -> Result<Self, Mistake> {
        let text = crate::text::clean(text);
        let bare = unquoted(&text);
        let (mut hints, mut settings, mut rows) = (hints.clone(), Vec::new(), Vec::new());
        // The settings come first, since they change what the cells mean.
        for (bare, line) in bare.lines().zip(1..) {
            if apply_setting(bare, line, &mut hints)? {
                settings.push(line);
            }
        }
        let (mut gap, mut cells) = (0, 0);
        for ((typed, bare), line) in text.lines().zip(bare.lines()).zip(1..) {
            match Row::read(typed, bare, line, &hints).map(|row| without_numbers(row, &hints)) {
                Some(row) if settings.binary_search(&line).is_err() => {
                    cells += row.cells.len();
                    rows.push(Row { gap: std::mem::take(&mut gap), ..row });
                }
                _ => gap += 1,
            }
            if cells > MOST_CELLS {
                return Err(Mistake::TooMuchText { most_cells: MOST_CELLS });
            }
        }
        Ok(PuzzleFile { hints, settings, rows })
    }
}

/// Adds the setting in `text` to `hints`, and says whether there was one.
fn apply_setting(text: &str, line: usize, hints: &mut Hints) -> Result<bool, Mistake> {
    let Some((key, value)) = text.split_once(':') else { return Ok(false) };
    let words: Vec<&str> = value.split(is_separator).filter(|word| !word.is_empty()).collect();
    let rules = Rules::named(&words.join("-"));
    match (&*key.trim_matches(is_separator).to_lowercase(), rules, &words[..]) {
        ("rules", Some(rules), _) => match hints.rules.replace(rules) {
            Some(given) if given != rules => Err(Mistake::OtherRules { line, given }),
            _ => Ok(true),
        },
        ("rules", None, &[name]) => Err(Mistake::UnknownRules { line, name: name.into() }),
        ("gate", _, &[gate]) => match hints.gate.replace(gate.into()) {
            Some(given) if given != gate => Err(Mistake::OtherGate { line, given }),
            _ => Ok(true),
        },
        _ => Ok(false),
    }
}

/// Whether the title has the words "Rush Hour", in any case and with anything between them.
pub fn title_mentions_rush_hour(puzzle: &Puzzle) -> bool {
    let title = puzzle.title.as_deref().unwrap_or_default().to_lowercase();
    title.replace(|c: char| !c.is_alphabetic(), "").contains("rushhour")
}

/// The first line of `title` that has one of `keys`, a `:` or `=`, and a word that `is_wrong`.
/// `gates: -` and `wall = *` are such lines. They look like settings, but set nothing.
pub fn stated_in<'a>(
    title: &'a [Row],
    keys: &[&str],
    is_wrong: impl Fn(&str) -> bool,
) -> Option<(usize, &'a str)> {
    title.iter().find_map(|row| {
        let (key, value) = row.text.split_once([':', '='])?;
        let key = key.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let word = value.split(is_separator).find(|word| !word.is_empty())?;
        (keys.contains(&key.trim_end_matches('s')) && is_wrong(word)).then(|| (row.at().line, word))
    })
}
