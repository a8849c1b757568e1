//! Finds a reel's pages by their captions, and says what is wrong if they do not add up.

use crate::text::commonest;

/// How a file fails to be a whole reel. `line` counts from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("the file is empty")]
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
    #[error("line {line} is extra text after the last page")]
    Trailing { line: usize },
}

/// A reel's measurements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// How many pages it has.
    pub pages: usize,
    /// How many lines each page has.
    pub page_lines: usize,
}

/// The last line of a page: `// K/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caption {
    /// The page's number, from 1.
    pub number: usize,
    /// How many pages its reel has.
    pub total: usize,
}

impl Caption {
    /// The caption that `line` is, if it is one.
    pub fn read(line: &str) -> Option<Self> {
        let (number, total) = line.strip_prefix("// ")?.split_once('/')?;
        let positive = |digits: &str| digits.parse().ok().filter(|&number| number > 0);
        Some(Caption { number: positive(number)?, total: positive(total)? })
    }
}

/// Whether `text` is one program: it has no caption, or one at its very end.
pub fn is_single_page(text: &str) -> bool {
    let mut scanner = Scanner::default();
    text.lines().for_each(|line| scanner.add(line));
    scanner.is_single_page()
}

/// A page as found: what its caption says, and where it lies.
struct Found {
    number: usize,
    total: usize,
    line: usize,
    length: usize,
}

impl Outline {
    /// Measures the reel that has these lines.
    pub fn scan<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Self, Damage> {
        let mut scanner = Scanner::default();
        lines.for_each(|line| scanner.add(line));
        scanner.finish()
    }
}

/// Takes the lines of a file in order, and keeps none of them.
#[derive(Default)]
struct Scanner {
    pages: Vec<Found>,
    /// How many lines those pages have in all.
    paged_lines: usize,
    /// The first line after them that is not empty.
    stray_line: Option<usize>,
    lines: usize,
}

impl Scanner {
    /// Looks at the next line.
    fn add(&mut self, text: &str) {
        self.lines += 1;
        let text = text.trim_end();
        if text.is_empty() {
            return;
        }
        if let Some(Caption { number, total }) = Caption::read(text) {
            let (line, length) = (self.paged_lines + 1, self.lines - self.paged_lines);
            self.pages.push(Found { number, total, line, length });
            (self.paged_lines, self.stray_line) = (self.lines, None);
        } else {
            self.stray_line.get_or_insert(self.lines);
        }
    }

    /// Whether it is one program: text that has no caption, or one at its very end.
    fn is_single_page(&self) -> bool {
        matches!((self.pages.len(), self.stray_line), (0, Some(_)) | (1, None))
    }

    /// The outline of a whole reel.
    fn finish(self) -> Result<Outline, Damage> {
        let Scanner { pages, paged_lines, stray_line, .. } = self;
        // A lost caption merges two pages, so measure only pages whose number matches their index.
        let in_place = pages.iter().zip(1..).filter(|(page, number)| page.number == *number);
        let lengths: Vec<usize> = in_place.map(|(page, _)| page.length).collect();
        let Some(page_lines) = commonest(&lengths).or(pages.last().map(|page| page.length)) else {
            return Err(if stray_line.is_some() { Damage::NoCaptions } else { Damage::Empty });
        };
        (1..=pages.len()).try_for_each(|page| check_page(&pages, page, page_lines))?;
        let (page, total) = (pages.len() + 1, pages[0].total);
        match stray_line {
            Some(_) if page <= total => Err(Damage::Cut { page, line: paged_lines + 1 }),
            None if page <= total => Err(Damage::EndsEarly { page, total }),
            Some(line) => Err(Damage::Trailing { line }),
            None => Ok(Outline { pages: total, page_lines }),
        }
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

#[cfg(test)]
mod tests;
