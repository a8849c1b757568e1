//! Finds a reel's pages by their captions, and says what is wrong if they do not add up.

use crate::error::{refusal, Error};
use crate::size::Size;
use crate::text::commonest;

/// How a file fails to be a whole reel. `line` counts from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("the file is empty; make a reel with `flipquine > FILE`")]
    Empty,
    #[error("this is not a reel: no line is a caption such as `// 1/180`")]
    NoCaptions,
    #[error("page {page} (line {line}) is cut short: it ends without its caption")]
    Cut { page: usize, line: usize },
    #[error("page {page} is missing: the reel is cut off after page {} of {total}", page - 1)]
    EndsEarly { page: usize, total: usize },
    #[error("page {page} is missing: page {found} stands in its place at line {line}")]
    Missing { page: usize, found: usize, line: usize },
    #[error("page {page} is repeated at line {line}")]
    Repeated { page: usize, line: usize },
    #[error("page {found} is out of order: it stands at line {line}, where page {page} belongs")]
    OutOfOrder { page: usize, found: usize, line: usize },
    #[error("the page at line {line} is from another reel: it counts {found} pages, not {total}")]
    Foreign { line: usize, found: usize, total: usize },
    #[error("page {page} (line {line}) is cut short: it has {found} lines, not {usual}")]
    TooShort { page: usize, line: usize, found: usize, usual: usize },
    #[error("page {page} (line {line}) has extra lines: {found}, where the others have {usual}")]
    TooLong { page: usize, line: usize, found: usize, usual: usize },
    #[error("line {line} follows the last page, and belongs to none")]
    Trailing { line: usize },
}

impl From<Damage> for Error {
    fn from(damage: Damage) -> Self {
        refusal(damage)
    }
}

/// A reel's measurements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// How many pages it has.
    pub pages: usize,
    /// How many lines each page has.
    pub page_lines: usize,
    /// How many characters the longest line has.
    pub columns: usize,
}

/// A page as found: what its caption says, and where it lies.
struct Found {
    number: usize,
    total: usize,
    line: usize,
    length: usize,
}

impl Outline {
    /// Reads the lines of a reel once, and keeps none of them.
    pub fn scan(lines: impl Iterator<Item = impl AsRef<str>>) -> Result<Self, Damage> {
        let mut pages = Vec::new();
        let (mut columns, mut first_line, mut stray_line) = (0, 1, None);
        for (text, line) in lines.zip(1..) {
            let text = text.as_ref().trim_end();
            if text.len() > columns {
                columns = columns.max(text.chars().count());
            }
            if let Some((number, total)) = read_caption(text) {
                pages.push(Found {
                    number,
                    total,
                    line: first_line,
                    length: line + 1 - first_line,
                });
                (first_line, stray_line) = (line + 1, None);
            } else if !text.is_empty() {
                stray_line = stray_line.or(Some(line));
            }
        }

        // A page that has swallowed another's lines says nothing about the usual length.
        let in_place = pages.iter().zip(1..).filter(|(page, number)| page.number == *number);
        let lengths: Vec<usize> = in_place.map(|(page, _)| page.length).collect();
        let Some(page_lines) = commonest(&lengths).or(pages.last().map(|page| page.length)) else {
            return Err(if stray_line.is_some() { Damage::NoCaptions } else { Damage::Empty });
        };
        (1..=pages.len()).try_for_each(|page| check_page(&pages, page, page_lines))?;
        let (page, total) = (pages.len() + 1, pages[0].total);
        match stray_line {
            Some(_) if page <= total => Err(Damage::Cut { page, line: first_line }),
            None if page <= total => Err(Damage::EndsEarly { page, total }),
            Some(line) => Err(Damage::Trailing { line }),
            None => Ok(Outline { pages: total, page_lines, columns }),
        }
    }

    /// The terminal in which plain vi shows a whole page, and Ctrl-F flips exactly one.
    pub fn terminal(&self) -> Size {
        Size::new(self.columns.max(80), self.page_lines + 3)
    }
}

/// Checks that the `page`th page found is page `page`, and of the usual length.
fn check_page(pages: &[Found], page: usize, usual: usize) -> Result<(), Damage> {
    let Found { number: found, total: counted, line, length } = pages[page - 1];
    let total = pages[0].total;
    Err(if counted != total {
        // A file that ends within a caption can leave a smaller total behind.
        if page == pages.len() && total.to_string().starts_with(&counted.to_string()) {
            Damage::Cut { page, line }
        } else {
            Damage::Foreign { line, found: counted, total }
        }
    } else if found < page {
        Damage::Repeated { page: found, line }
    } else if found > page && pages[page..].iter().any(|later| later.number == page) {
        Damage::OutOfOrder { page, found, line }
    } else if found > page && length > usual {
        Damage::Cut { page, line }
    } else if found > page {
        Damage::Missing { page, found, line }
    } else if length < usual {
        Damage::TooShort { page, line, found: length, usual }
    } else if length > usual {
        Damage::TooLong { page, line, found: length, usual }
    } else if page > total {
        Damage::Trailing { line }
    } else {
        return Ok(());
    })
}

/// The two numbers of `// K/N`.
fn read_caption(line: &str) -> Option<(usize, usize)> {
    let (number, total) = line.strip_prefix("// ")?.split_once('/')?;
    let positive = |digits: &str| digits.parse().ok().filter(|&number| number > 0);
    Some((positive(number)?, positive(total)?))
}

#[cfg(test)]
mod tests {
    use super::Damage::*;
    use super::*;

    /// Scans a file written with `|` for each line break.
    fn scan(file: &str) -> Result<Outline, Damage> {
        Outline::scan(file.split('|'))
    }

    fn check(file: &str, expected: Damage) {
        assert_eq!(scan(file), Err(expected));
    }

    #[test]
    fn a_whole_reel_is_measured() {
        let expected = Outline { pages: 2, page_lines: 2, columns: 7 };
        assert_eq!(scan("longest|// 1/2|b|// 2/2|| "), Ok(expected));
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        check(" ||", Empty);
        check("fn main() {}", NoCaptions);
        check("a|// 0/0", NoCaptions);
        check("a|// 1/2|b", Cut { page: 2, line: 3 });
        check("a|// 1/12|b|// 2/1", Cut { page: 2, line: 3 });
        check("a|// 1/4|b|c|// 3/4|d|// 4/4", Cut { page: 2, line: 3 });
        check("a|// 1/3|b|c|// 3/3", Cut { page: 2, line: 3 });
        check("a|// 1/2|", EndsEarly { page: 2, total: 2 });
        check("b|// 2/2", Missing { page: 1, found: 2, line: 1 });
        check("a|// 1/2|a|// 1/2|b|// 2/2", Repeated { page: 1, line: 3 });
        check("b|// 2/2|a|// 1/2", OutOfOrder { page: 1, found: 2, line: 1 });
        check("a|// 1/2|b|// 2/3", Foreign { line: 3, found: 3, total: 2 });
        check("a|// 1/3|// 2/3|c|// 3/3", TooShort { page: 2, line: 3, found: 1, usual: 2 });
        check("title|a|// 1/2|b|// 2/2", TooLong { page: 1, line: 1, found: 3, usual: 2 });
        check("a|// 1/1||more", Trailing { line: 4 });
        check("a|// 1/1|b|// 2/1", Trailing { line: 3 });
    }
}
