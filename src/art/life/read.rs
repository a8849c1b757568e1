//! Reads Life patterns in the RLE and `.cells` formats.

use super::bounds;
use crate::error::{refusal, Error};
use crate::templates::life::Colony;
use crate::text::clean;

/// The most columns or rows that a pattern may span.
const LARGEST_SIDE: i64 = 256;

/// A line's number and text.
type Line<'a> = (usize, &'a str);

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(
        "line {0}: the rule is {1}, but only Conway's B3/S23 on an unbounded plane is supported"
    )]
    Rule(usize, String),
    #[error("line {0}: the pattern passes the limit of {LARGEST_SIDE}x{LARGEST_SIDE} cells")]
    TooLarge(usize),
    #[error("line {0}, column {1}: `{2}` has no meaning in {3}")]
    Stray(usize, usize, char, &'static str),
    #[error("the RLE pattern is cut short: it does not end in `!`")]
    Unfinished,
    #[error("this is a Life 1.05, Life 1.06 or Macrocell file; save it as RLE or .cells")]
    OtherFormat,
    #[error("the pattern has no live cells")]
    Empty,
}

/// The live cells of a pattern file, with the box around them at the origin.
pub fn read_pattern(text: &str) -> Result<Colony, Error> {
    let text = clean(text);
    let live = read_lines(&Vec::from_iter((1..).zip(text.lines()))).map_err(refusal)?;
    let ((top, left), _) = bounds(&live);
    Ok(live.into_iter().map(|(y, x)| (y - top, x - left)).collect())
}

fn read_lines(lines: &[Line]) -> Result<Colony, Fault> {
    if lines.iter().any(|(_, line)| line.starts_with("#Life 1.0") || line.starts_with("[M2]")) {
        return Err(Fault::OtherFormat);
    }
    let mut data = lines.iter().map(|(_, line)| line.trim()).filter(|line| !is_comment(line));
    let is_rle = data.any(|line| is_header(line) || line.contains('$') || line.ends_with('!'));
    let live = if is_rle { read_rle(lines)? } else { read_cells(lines)? };
    if live.is_empty() {
        return Err(Fault::Empty);
    }
    Ok(live)
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['#', '!'])
}

fn is_header(line: &str) -> bool {
    line.trim_start()
        .strip_prefix(['x', 'X'])
        .is_some_and(|rest| rest.trim_start().starts_with('='))
}

/// Refuses another rule, whether a header, a `#r` line or a `!Rule:` comment names it.
fn check_rule((number, line): Line) -> Result<(), Fault> {
    let squeezed: String = line.split_whitespace().collect::<String>().to_ascii_uppercase();
    let rule = match squeezed.split_once("RULE=") {
        Some((_, rule)) if is_header(line) => Some(rule),
        _ if line.trim_start().starts_with("#r ") => squeezed.strip_prefix("#R"),
        _ => squeezed.strip_prefix("!RULE:"),
    };
    match rule.map(|rule| rule.trim_end_matches(',')) {
        None | Some("B3/S23" | "B3S23" | "S23/B3" | "23/3" | "LIFE") => Ok(()),
        Some(other) => Err(Fault::Rule(number, other.to_owned())),
    }
}

fn read_rle(lines: &[Line]) -> Result<Colony, Fault> {
    let mut live = Colony::new();
    let (mut x, mut y, mut count) = (0_i64, 0_i64, None::<i64>);
    let mut has_begun = false;
    for &(number, line) in lines {
        // After the header, a `!` at the start of a line ends them.
        if is_header(line) || is_comment(line) && !(has_begun && line.trim_start().starts_with('!'))
        {
            check_rule((number, line))?;
            has_begun |= is_header(line);
            continue;
        }
        for (c, column) in line.chars().zip(1..).filter(|(c, _)| !c.is_whitespace()) {
            has_begun = true;
            if let Some(digit) = c.to_digit(10) {
                count = Some((count.unwrap_or(0) * 10 + i64::from(digit)).min(i32::MAX.into()));
                continue;
            }
            let run = count.take().unwrap_or(1);
            match c {
                'b' | 'B' | '.' => x += run,
                'o' | 'O' | 'A' if x + run > LARGEST_SIDE || y >= LARGEST_SIDE => {
                    return Err(Fault::TooLarge(number))
                }
                'o' | 'O' | 'A' => {
                    live.extend((x..x + run).map(|x| (y, x)));
                    x += run;
                }
                '$' => (x, y) = (0, y + run),
                '!' => return Ok(live),
                _ => {
                    return Err(Fault::Stray(
                        number,
                        column,
                        c,
                        "RLE, where a comment starts with `#`",
                    ))
                }
            }
        }
    }
    Err(Fault::Unfinished)
}

fn read_cells(lines: &[Line]) -> Result<Colony, Fault> {
    let mut live = Colony::new();
    let mut y = 0;
    for &(number, line) in lines {
        // `#` is some people's live cell, so a line of `#` and `.` is no comment.
        let is_drawn = line.trim().chars().all(|c| c == '#' || c == '.');
        if is_comment(line) && !is_drawn {
            check_rule((number, line))?;
            continue;
        }
        for (c, x) in line.trim_end().chars().zip(0..) {
            match c {
                '.' | ' ' => {}
                'O' | 'o' | '*' if x >= LARGEST_SIDE || y >= LARGEST_SIDE => {
                    return Err(Fault::TooLarge(number))
                }
                'O' | 'o' | '*' => live.push((y, x)),
                _ => {
                    let format = "a .cells file, where `O` is alive, `.` is dead \
                                  and a comment starts with `!`";
                    return Err(Fault::Stray(number, x as usize + 1, c, format));
                }
            }
        }
        // An empty line is a row of dead cells, but not above the pattern.
        y += i64::from(!live.is_empty());
    }
    Ok(live)
}
