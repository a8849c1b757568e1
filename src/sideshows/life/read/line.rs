//! Tells the comments and the header of a pattern file from its cells.

/// A line of a pattern file.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn is_comment(self) -> bool {
        self.text.trim_start().starts_with(['#', '!'])
    }

    /// Whether the line is RLE's `x = 3, y = 3`.
    pub fn is_header(self) -> bool {
        let rest = self.text.trim_start().strip_prefix(['x', 'X']);
        rest.is_some_and(|rest| rest.trim_start().starts_with('='))
    }

    /// Whether the line has something that a `.cells` file never has.
    pub fn only_fits_rle(self) -> bool {
        let has_marks = self.text.contains('$') || self.text.trim_end().ends_with('!');
        self.is_header() || has_marks && !self.is_comment()
    }

    /// What follows `name =` in a header, in any letter case. `name` is in lower case.
    pub fn after_field(self, name: &str) -> Option<&'a str> {
        self.text.to_ascii_lowercase().match_indices(name).find_map(|(start, _)| {
            let rest = self.text[start + name.len()..].trim_start();
            Some(rest.strip_prefix('=')?.trim_start())
        })
    }
}
