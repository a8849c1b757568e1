//! The pictures and the program of a clip. Every page carries all the frames, packed.

use super::error::AnimateError;
use super::limits::{WIDEST_GROWTH, WIDEST_UNASKED};
use crate::picture::pack::pack;
use crate::picture::{check_size, Origin, Picture};
use crate::reel::margins::{self, STANDARD_PAGE_LINES};
use crate::reel::programs::Blanks;
use crate::reel::{Draft, Film};
use crate::size::Size;
use crate::templates::art::paint::paint;
use crate::templates::page::tokens::split;
use crate::templates::programs::animation::AnimationPage;

/// The fewest ink cells per character of code. It is under 1, as a gap can replace a separator.
const LEAST_INK_PER_CHARACTER: f64 = 0.9;

/// Frames of one size, and what has been learnt about the code that carries them.
pub struct Frames<'a> {
    frames: &'a [Picture],
    /// Is called with each width that is tried.
    progress: &'a dyn Fn(usize),
    /// The index of the frame with the least ink.
    sparsest: usize,
    /// The length of the code without any frames.
    bare_length: usize,
    /// The length of the packed frames, when last packed on a fine grid and on a coarse one.
    /// They pack no smaller on a larger grid, so this rules out many widths without packing.
    fine_length: usize,
    coarse_length: usize,
    /// The picture whose room was last measured. A fine and a coarse layout share one.
    measured: Size,
    /// The most code that the sparsest frame might hold in the `measured` picture.
    room: usize,
}

/// One way to draw the frames.
#[derive(Clone, Copy)]
pub struct Layout {
    picture: Size,
    /// The size at which the frames travel. A page stretches them to the `picture`.
    grid: Size,
    /// Whether the grid has one pixel for two columns. That packs smaller, and leaves no tip too
    /// narrow for a comment mark.
    is_coarse: bool,
    has_shelf: bool,
}

/// What every page carries.
struct PackedFrames {
    /// Every cell of every frame, on a layout's grid.
    ink: Vec<bool>,
    packed: String,
}

impl<'a> Frames<'a> {
    pub fn new(frames: &'a [Picture], progress: &'a dyn Fn(usize)) -> Self {
        let densities = frames.iter().map(Picture::density).enumerate();
        let sparsest =
            densities.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |least| least.0);
        let dot = Size::new(1, 1);
        let binding = margins::usual(dot, STANDARD_PAGE_LINES, 0);
        let bare =
            AnimationPage { pages: 1, grid: dot, picture: dot, binding, packed: String::new() };
        let bare_length = split(&bare.fill_in()).text.len();
        Frames {
            frames,
            progress,
            sparsest,
            bare_length,
            fine_length: 0,
            coarse_length: 0,
            measured: Size::default(),
            room: 0,
        }
    }

    /// The layout on a fine grid and, if the frames have that much detail, on a coarse one.
    fn layouts(&self, width: usize, has_shelf: bool) -> Vec<Layout> {
        let first = &self.frames[0];
        let picture = first.size_at(width);
        let fine =
            Layout { picture, grid: first.travelling_grid(picture), is_coarse: false, has_shelf };
        let grid = Size::new(width / 2, fine.grid.height);
        // A coarse grid may lose a stroke, so text gets one only with a shelf, when it cannot grow.
        let may_be_coarse = has_shelf || first.origin() == Origin::Image;
        if may_be_coarse && (1..first.grid().width).contains(&grid.width) {
            vec![fine, Layout { grid, is_coarse: true, ..fine }]
        } else {
            vec![fine]
        }
    }

    /// The most code that the sparsest frame might hold in a `picture`.
    fn room_in(&mut self, picture: Size) -> usize {
        // Room grows about as the area does, so a picture that is far too small is not measured.
        let expected = self.room * picture.area() / self.measured.area().max(1);
        if self.measured != picture && (self.room == 0 || expected * 11 / 10 >= self.bare_length) {
            let ink = self.frames[self.sparsest].sample(picture).count_ink();
            (self.measured, self.room) = (picture, (ink as f64 / LEAST_INK_PER_CHARACTER) as usize);
        }
        self.room
    }

    /// The frames as they travel, or `None` if the sparsest of them is sure not to hold the code.
    fn pack(&mut self, layout: Layout) -> Option<PackedFrames> {
        let room = if layout.has_shelf { usize::MAX } else { self.room_in(layout.picture) };
        let room = room.checked_sub(self.bare_length)?;
        let known_length =
            if layout.is_coarse { &mut self.coarse_length } else { &mut self.fine_length };
        if *known_length > room {
            return None;
        }
        let mut ink = Vec::with_capacity(layout.grid.area() * self.frames.len());
        for frame in self.frames {
            ink.extend(frame.sample(layout.grid).ink);
        }
        let packed = pack(layout.grid, ink.len(), ink.iter().copied());
        *known_length = packed.len();
        (packed.len() <= room).then_some(PackedFrames { ink, packed })
    }
}

impl<'a> Film for Frames<'a> {
    type Scale = usize;
    type Layout = Layout;
    type Error = AnimateError;

    fn scales(&self, given: Option<usize>) -> impl Iterator<Item = usize> + use<'a> {
        let first = &self.frames[0];
        let widest = match given {
            Some(given) => WIDEST_GROWTH.max(given + 1),
            None => WIDEST_UNASKED.max(first.usual_width()),
        };
        first.widths(given, self.frames.len()).into_iter().filter(move |&width| width <= widest)
    }

    fn layouts_at(&self, width: usize) -> Vec<Layout> {
        self.layouts(width, false)
    }

    /// The pictures are as large as the room allows.
    fn layouts_above_shelf(&self, room: Size) -> Vec<Layout> {
        let first = &self.frames[0];
        let widest = WIDEST_GROWTH.max(first.usual_width());
        let mut sizes = first.sizes_within(Size::new(room.width.min(widest), room.height));
        let largest = sizes.find(|&size| check_size(size, self.frames.len()).is_ok());
        largest.map_or(Vec::new(), |size| self.layouts(size.width, true))
    }

    fn room_at_most(&self) -> Option<Size> {
        Some(
            self.frames[0]
                .size_at(self.scales(None).last().unwrap_or(self.frames[0].usual_width())),
        )
    }

    fn draft(&mut self, layout: Layout) -> Result<Option<Draft<'_>>, AnimateError> {
        let Layout { picture, grid, .. } = layout;
        (self.progress)(picture.width);
        let Some(PackedFrames { ink, packed }) = self.pack(layout) else { return Ok(None) };
        let pages = self.frames.len();
        Ok(Some(Draft {
            pages,
            size: picture,
            picture: Box::new(move |page| paint(&ink[page * grid.area()..], grid, picture)),
            program: Box::new(move |binding| {
                let page = AnimationPage { pages, grid, picture, binding, packed: packed.clone() };
                Box::new(split(&page.fill_in()))
            }),
        }))
    }
}
