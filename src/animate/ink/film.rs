//! The pictures and the program of an ink reel. The user's code may be slow, so it runs seldom.

use super::probe::Probe;
use super::InkError;
use crate::animate::limits::{WIDEST_GROWTH, WIDEST_UNASKED};
use crate::reel::margins::{self, STANDARD_PAGE_LINES, STANDARD_PICTURE};
use crate::reel::programs::Blanks;
use crate::reel::sizing::{check_length, growing};
use crate::reel::{Draft, Film, SplitProgram};
use crate::shape::quine::host::Host;
use crate::size::Size;
use crate::templates::art::fixes::{fill_with_parts, split_with_fixes};
use crate::templates::page::bind::{mount, Binding};
use crate::templates::page::tokens::Code;
use crate::templates::programs::ink_reel::{paint_frame, InkPage, Sampling};

/// Frames this many cells square are large enough to find roughly the one with the least ink.
const SURVEY_SIDE: usize = 24;

/// The shortest side of a frame for a terminal. Any less would leave nothing inside a border.
const LEAST_SIDE: usize = 5;

/// The frames that the user's `ink` draws.
pub struct Samples<'a> {
    pub host: Host,
    pub probe: Probe<'a>,
    pub sampling: Sampling,
    pub seed: u64,
    /// The index of the page that had the least ink when they were last all drawn.
    pub sparsest: Option<usize>,
}

/// One way to draw the frames.
#[derive(Clone, Copy)]
pub struct Layout {
    columns: usize,
    has_shelf: bool,
}

/// A program that holds a user's code, in [parts](crate::templates::art::parts).
struct FixedProgram(Vec<Code>);

impl SplitProgram for FixedProgram {
    fn length(&self) -> usize {
        self.0.iter().map(|part| part.text.len()).sum()
    }

    fn pour(&self, picture: String, binding: Binding) -> Option<Vec<u8>> {
        fill_with_parts(mount(picture, binding), &self.0, binding.seed as u64)
    }
}

/// The picture of so many `columns` that looks square.
pub fn picture_of(columns: usize) -> Size {
    Size::new(columns, columns / 2)
}

impl Samples<'_> {
    /// Whether the code has a `/` before a `*`. Only a gap can part them, and a shelf has none.
    pub fn needs_gaps(&self) -> bool {
        split_with_fixes(&self.host.around(""), &self.host.fixes).len() > 1
    }

    fn program(&self, columns: usize, binding: Binding) -> FixedProgram {
        let page =
            InkPage { sampling: self.sampling, columns, binding, fixes: self.host.fixes.clone() };
        FixedProgram(split_with_fixes(&self.host.around(&page.fill_in()), &page.fixes))
    }

    /// Every frame, `side` cells square. It notes which is the sparsest.
    fn draw_all(&mut self, side: usize) -> Result<Vec<Vec<bool>>, InkError> {
        let frames = self.probe.frames(side, 0..self.sampling.pages)?;
        let ink_on = |&page: &usize| frames[page].iter().filter(|&&is_ink| is_ink).count();
        self.sparsest = (0..frames.len()).min_by_key(ink_on);
        Ok(frames)
    }

    /// Whether the sparsest frame holds the code. Asking that first saves drawing all the others.
    fn sparsest_holds_code(&mut self, columns: usize) -> Result<bool, InkError> {
        if self.sparsest.is_none() {
            self.draw_all(SURVEY_SIDE)?;
        }
        let picture = picture_of(columns);
        let binding = margins::usual(picture, STANDARD_PAGE_LINES, self.seed);
        let program = self.program(columns, binding);
        if picture.area() < program.length() {
            return Ok(false);
        }
        let page = self.sparsest.unwrap_or(0);
        let frame = self.probe.frames(picture.height, page..page + 1)?.remove(0);
        Ok(program.pour(paint_frame(&frame, columns), binding).is_some())
    }
}

impl<'a> Film for Samples<'a> {
    type Scale = usize;
    type Layout = Layout;
    type Error = InkError;

    /// Only even widths are tried.
    fn scales(&self, given: Option<usize>) -> impl Iterator<Item = usize> + use<'a> {
        let first_side = given.map_or(STANDARD_PICTURE.width / 2, |given| given / 2 + 1);
        let may_have_shelf = given.is_none() && !self.needs_gaps();
        let widest = if may_have_shelf { WIDEST_UNASKED } else { WIDEST_GROWTH };
        growing(first_side, widest / 2).map(|side| 2 * side)
    }

    fn layouts_at(&self, columns: usize) -> Vec<Layout> {
        vec![Layout { columns, has_shelf: false }]
    }

    fn layouts_above_shelf(&self, room: Size) -> Vec<Layout> {
        let side = room.height.min(room.width / 2).min(WIDEST_GROWTH / 2);
        if side < LEAST_SIDE {
            return Vec::new();
        }
        vec![Layout { columns: 2 * side, has_shelf: true }]
    }

    fn room_at_most(&self) -> Option<Size> {
        (!self.needs_gaps()).then_some(picture_of(WIDEST_UNASKED))
    }

    fn draft(&mut self, layout: Layout) -> Result<Option<Draft<'_>>, InkError> {
        let Layout { columns, has_shelf } = layout;
        if !has_shelf && !self.sparsest_holds_code(columns)? {
            return Ok(None);
        }
        let size = picture_of(columns);
        check_length(self.sampling.pages, size, 0)?;
        let frames = self.draw_all(size.height)?;
        Ok(Some(Draft {
            pages: frames.len(),
            size,
            picture: Box::new(move |page| paint_frame(&frames[page], columns)),
            program: Box::new(move |binding| Box::new(self.program(columns, binding))),
        }))
    }
}
