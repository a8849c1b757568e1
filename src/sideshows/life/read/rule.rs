//! Recognises Conway's rule under the names that files give it.

use super::error::PatternError;
use super::line::Line;

/// Golly's rules that run Life and keep notes in further states, with the last state of each.
const RULES_WITH_NOTES: [(&str, u8); 2] = [("HISTORY", 6), ("SUPER", 25)];

/// Conway's rule, with two states or more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Plain,
    /// A rule such as LifeHistory, in which the odd states are alive.
    WithNotes {
        last_state: u8,
    },
}

/// The rule that a header, a `#r` line or a `!Rule:` comment names. Any other rule is refused.
pub fn rule_in(line: Line) -> Result<Option<Rule>, PatternError> {
    let Some(written) = written_rule(line) else { return Ok(None) };
    // A comma starts the header's next field, except in a bounded grid's size: `:T20,20`.
    let name = written.split(',').next().unwrap_or(written);
    let first_word = name.split_whitespace().next().unwrap_or(name);
    match parse(name).or(parse(first_word)) {
        Some(rule) => Ok(Some(rule)),
        None => {
            let rule = if name.contains(':') { written } else { name };
            Err(PatternError::OtherRule { line: line.number, rule: rule.trim().into() })
        }
    }
}

fn written_rule(line: Line<'_>) -> Option<&str> {
    let text = line.text.trim();
    if line.is_header() {
        return line.after_field("rule");
    }
    if let Some(rule) = text.strip_prefix("#r ") {
        return Some(rule);
    }
    let (label, rule) = text.strip_prefix('!')?.split_once(':')?;
    label.trim().eq_ignore_ascii_case("rule").then_some(rule)
}

fn parse(name: &str) -> Option<Rule> {
    let name = String::from_iter(name.split_whitespace()).to_ascii_uppercase();
    for (suffix, last_state) in RULES_WITH_NOTES {
        if name.strip_suffix(suffix).is_some_and(is_conways) {
            return Some(Rule::WithNotes { last_state });
        }
    }
    is_conways(&name).then_some(Rule::Plain)
}

fn is_conways(name: &str) -> bool {
    let name = name.replace('_', "/").replace("32", "23");
    matches!(&*name, "LIFE" | "B3/S23" | "B3S23" | "S23/B3" | "S23B3" | "23/3")
}
