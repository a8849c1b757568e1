//! Writes the number that `line!()` or `column!()` gives in the original, since shaping moves it.

use super::macros::Placed;
use super::survey::Survey;
use super::ShapeError;
use crate::rust::lex::{Position, Token, TokenClass};
use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// The most tokens in a call: `::std::line!()`.
const LONGEST_CALL: usize = 7;

/// One call of either macro.
pub struct PlaceCall {
    /// The offsets of its first token and its last.
    offsets: RangeInclusive<usize>,
    number: usize,
}

/// The calls among `tokens`. One in a macro's definition is refused: it gives a new number for
/// each place where that macro is used.
pub fn find_calls(
    tokens: impl Iterator<Item = Placed>,
    survey: &Survey,
) -> Result<Vec<PlaceCall>, ShapeError> {
    if !survey.asks_for_places {
        return Ok(Vec::new());
    }
    let mut calls: Vec<PlaceCall> = Vec::new();
    let mut recent: VecDeque<Token> = VecDeque::new();
    for Placed { token, in_definition, .. } in tokens {
        if recent.len() == LONGEST_CALL {
            recent.pop_front();
        }
        recent.push_back(token);
        let Some(name) = recent.iter().nth_back(3).map(|token| token.text.as_str()) else {
            continue;
        };
        if !matches!(name, "line" | "column") || survey.defines(name) {
            continue;
        }
        let texts: Vec<&str> = recent.iter().map(|token| token.text.as_str()).collect();
        let length = match texts[..] {
            [.., _, "!", "(" | "[" | "{", ")" | "]" | "}"] => match texts[..texts.len() - 4] {
                ["::", "std" | "core", "::"] => 7,
                [.., "std" | "core", "::"] => 6,
                [.., "::" | "$"] => continue,
                _ => 4,
            },
            _ => continue,
        };
        let (first, last) = (&recent[recent.len() - length], &recent[recent.len() - 1]);
        let Position { line, column } = first.position;
        if in_definition {
            return Err(ShapeError::PlaceInMacro { line, name: name.into() });
        }
        let number = if name == "line" { line } else { column };
        calls.push(PlaceCall { offsets: first.offset..=last.offset, number });
    }
    Ok(calls)
}

/// The token, a number if it starts one of `calls`, or nothing if it is the rest of one.
pub fn write_number(mut placed: Placed, calls: &[PlaceCall]) -> Option<Placed> {
    let offset = placed.token.offset;
    let index = calls.partition_point(|call| *call.offsets.end() < offset);
    match calls.get(index) {
        Some(call) if *call.offsets.start() == offset => {
            placed.token.kind = TokenClass::Literal;
            placed.token.text = format!("{}u32", call.number);
            Some(placed)
        }
        Some(call) if call.offsets.contains(&offset) => None,
        _ => Some(placed),
    }
}
