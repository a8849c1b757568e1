//! The values that several commands' options take.

use super::output::say;
use crate::size::Size;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The most that `--timeout` takes, in seconds.
pub const LONGEST_TIMEOUT: f64 = 1e6;

/// The value of `--seed`.
#[derive(Clone, Copy)]
pub enum Seed {
    Number(u64),
    Random,
}

impl FromStr for Seed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "random" => Ok(Seed::Random),
            _ => text.parse().map(Seed::Number).or(Err("expected a whole number or `random`")),
        }
    }
}

impl Seed {
    /// The seed as a number. A random one is reported, so that the result can be had again.
    pub fn draw(self) -> u64 {
        match self {
            Seed::Number(number) => number,
            Seed::Random => {
                let number = u64::from(rand::random::<u32>());
                say(format!("Seed: {number}"));
                number
            }
        }
    }
}

/// Parses `WxH`, with both sides in `range`.
pub fn size_within(range: RangeInclusive<usize>) -> impl Fn(&str) -> Result<Size, String> + Clone {
    move |text| {
        let side = |digits: &str| digits.trim().parse().ok().filter(|side| range.contains(side));
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| side(width).zip(side(height)));
        size.map(|(width, height)| Size { width, height }).ok_or(format!(
            "expected WxH, such as 20x15, with each side from {} to {}",
            range.start(),
            range.end()
        ))
    }
}

/// Parses a number in `range`.
pub fn number_within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + std::fmt::Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or(format!("expected a number from {} to {}", range.start(), range.end()))
    }
}

/// Parses `N` or `N-M`.
pub fn page_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected a page such as 40, or a range such as 40-60; the first page is 1"),
    }
}

/// Parses the name of one of `choices`.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    let value_of = |name: String| {
        choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1).ok_or("unknown")
    };
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0)).try_map(value_of)
}
