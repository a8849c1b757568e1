//! Takes the `rules:` and `gate:` lines out of a puzzle file.

use super::mistake::Mistake;
use super::row::{is_padding, Row};
use super::Hints;
use crate::puzzle::Rules;

/// Far more cells than any board has are refused before they are pored over.
const MOST_CELLS: usize = 10_000;

/// A puzzle file, split into settings and rows.
pub struct File {
    /// The hints that were given, and those that the settings add.
    pub hints: Hints,
    /// The line of the last setting.
    pub last_setting: Option<usize>,
    /// Every other line that holds a cell, be it title or grid.
    pub rows: Vec<Row>,
}

enum Setting<'a> {
    Rules(Rules),
    UnknownRules(&'a str),
    Gate(&'a str),
}

impl File {
    pub fn read(text: &str, hints: &Hints) -> Result<Self, Mistake> {
        let text = crate::text::clean(text);
        let mut file = File { hints: hints.clone(), last_setting: None, rows: Vec::new() };
        // The settings come first, since they change what the cells mean.
        for (text, line) in text.lines().zip(1..) {
            if let Some(setting) = setting_in(text) {
                file.apply(setting, line)?;
            }
        }
        let (mut gap, mut cells) = (0, 0);
        for (text, line) in text.lines().zip(1..) {
            match Row::read(text, line, &file.hints) {
                Some(row) if setting_in(text).is_none() => {
                    cells += row.cells.len();
                    file.rows.push(Row { gap: std::mem::take(&mut gap), ..row });
                }
                _ => gap += 1,
            }
            if cells > MOST_CELLS {
                return Err(Mistake::TooMuchText { most_cells: MOST_CELLS });
            }
        }
        Ok(file)
    }

    fn apply(&mut self, setting: Setting, line: usize) -> Result<(), Mistake> {
        self.last_setting = Some(line);
        match setting {
            Setting::UnknownRules(name) => Err(Mistake::UnknownRules { line, name: name.into() }),
            Setting::Rules(rules) => match self.hints.rules.replace(rules) {
                Some(given) if given != rules => Err(Mistake::OtherRules { line, given }),
                _ => Ok(()),
            },
            Setting::Gate(gate) => match self.hints.gate.replace(gate.into()) {
                Some(given) if given != gate => Err(Mistake::OtherGate { line, given }),
                _ => Ok(()),
            },
        }
    }
}

fn setting_in(line: &str) -> Option<Setting<'_>> {
    let (key, value) = line.split_once(':')?;
    let words: Vec<&str> = value.split(is_padding).filter(|word| !word.is_empty()).collect();
    let rules = Rules::named(&words.join("-"));
    match (&*key.trim_matches(is_padding).to_lowercase(), rules, &words[..]) {
        ("rules", Some(rules), _) => Some(Setting::Rules(rules)),
        ("rules", None, [word]) => Some(Setting::UnknownRules(word)),
        ("gate", _, [symbol]) => Some(Setting::Gate(symbol)),
        _ => None,
    }
}
