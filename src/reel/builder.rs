//! Makes every reel. A [`Film`] supplies pictures and a program, and [`make`] finds the size, the
//! margins and the shelf with which the program fits each picture.

use super::margins::{self, STANDARD_PAGE_LINES};
use super::sizing::{
    check_length, first_fit, fit_scale, fit_terminal, shelves, terminals_from, Scale, Sizing,
};
use super::{DoesNotFit, Reel};
use crate::size::Size;
use crate::templates::page::bind::{bind, mount, Binding};
use crate::templates::page::pour::fill;
use crate::templates::page::tokens::Code;

/// Something that can be drawn at many sizes, with a program that draws it again.
pub trait Film {
    /// What the user may give as its size.
    type Scale: Scale;
    /// One way to draw it. Each list of layouts has the best first.
    type Layout: Copy;
    type Error: From<DoesNotFit>;

    /// The scales to try after the `given` one, or else from the usual one.
    fn scales(&self, given: Option<Self::Scale>) -> impl Iterator<Item = Self::Scale> + use<Self>;

    /// The layouts at `scale`.
    fn layouts_at(&self, scale: Self::Scale) -> Vec<Self::Layout>;

    /// The layouts within `room` that are worth trying only if they need no shelf.
    fn layouts_without_shelf(&self, _room: Size) -> Vec<Self::Layout> {
        Vec::new()
    }

    /// The layouts within `room`, however little code they hold.
    fn layouts_above_shelf(&self, room: Size) -> Vec<Self::Layout>;

    /// The room for a picture above a shelf, if no size was given and none of its scales holds the
    /// code. Without one, such a film is refused.
    fn room_at_most(&self) -> Option<Size> {
        None
    }

    /// The pictures and the program in `layout`, or `None` if it is plain that the code will not fit.
    fn draft(&mut self, layout: Self::Layout) -> Result<Option<Draft<'_>>, Self::Error>;
}

/// A film in one layout.
pub struct Draft<'a> {
    pub pages: usize,
    /// The size of every picture.
    pub size: Size,
    /// Draws the picture of a page, counted from 0, just as the program will.
    pub picture: Box<dyn Fn(usize) -> String + 'a>,
    /// Writes the program that every page holds. It must know how the pages are bound.
    pub program: Box<dyn Fn(Binding) -> Box<dyn SplitProgram> + 'a>,
}

/// A program, split just as its pages will split it.
pub trait SplitProgram {
    /// How many characters it has.
    fn length(&self) -> usize;

    /// The page of `picture` without its caption, or `None` if the program does not fit.
    fn pour(&self, picture: String, binding: Binding) -> Option<Vec<u8>>;
}

impl SplitProgram for Code {
    fn length(&self) -> usize {
        self.text.len()
    }

    fn pour(&self, picture: String, binding: Binding) -> Option<Vec<u8>> {
        fill(mount(picture, binding), self, binding.seed)
    }
}

/// The reel of `film`. `seed` chooses the filler in its comments.
pub fn make<F: Film>(film: &mut F, sizing: Sizing<F::Scale>, seed: u64) -> Result<Reel, F::Error> {
    let scales = film.scales(sizing.given());
    let at_scale = |scale| without_shelf(film, film.layouts_at(scale), STANDARD_PAGE_LINES, seed);
    match sizing {
        Sizing::Free => match first_fit(scales, at_scale)? {
            Some(fitted) => Ok(fitted.made),
            None => with_shelf(film, seed),
        },
        Sizing::Given(given) => Ok(fit_scale(Some(given), scales, at_scale)?.made),
        Sizing::Terminal(given) => {
            fit_terminal(given, |terminal| for_terminal(film, terminal, seed))
        }
    }
}

/// The reel of a film that has stopped growing, with the rest of its code on a shelf.
fn with_shelf<F: Film>(film: &mut F, seed: u64) -> Result<Reel, F::Error> {
    let room = film.room_at_most().ok_or(DoesNotFit::AnySize)?;
    let terminals = terminals_from(margins::terminal_around(room));
    let fitted = first_fit(terminals, |terminal| for_terminal(film, terminal, seed))?;
    Ok(fitted.ok_or(DoesNotFit::AnySize)?.made)
}

/// The reel in the first of `layouts` that holds all the code.
fn without_shelf<F: Film>(
    film: &mut F,
    layouts: Vec<F::Layout>,
    page_lines: usize,
    seed: u64,
) -> Result<Option<Reel>, F::Error> {
    for layout in layouts {
        let Some(draft) = film.draft(layout)? else { continue };
        if let Some(reel) = draft.bind(margins::usual(draft.size, page_lines, seed))? {
            return Ok(Some(reel));
        }
    }
    Ok(None)
}

/// The reel for `terminal`, with the shortest shelf that will do.
fn for_terminal<F: Film>(
    film: &mut F,
    terminal: Size,
    seed: u64,
) -> Result<Option<Reel>, F::Error> {
    let layouts = film.layouts_without_shelf(margins::room(terminal));
    if let Some(reel) = without_shelf(film, layouts, margins::page_lines(terminal), seed)? {
        return Ok(Some(reel));
    }
    for layout in film.layouts_above_shelf(margins::room_above_shelf(terminal)) {
        let Some(draft) = film.draft(layout)?.filter(Draft::has_ink) else { continue };
        let bare = margins::around_shelf(draft.size, margins::page_lines(terminal), seed);
        let lengths = shelves((draft.program)(bare).length(), draft.size, terminal);
        if let Some(fitted) = first_fit(lengths, |shelf| draft.bind(Binding { shelf, ..bare }))? {
            return Ok(Some(fitted.made));
        }
    }
    Ok(None)
}

impl Draft<'_> {
    fn has_ink(&self) -> bool {
        (0..self.pages).any(|page| (self.picture)(page).contains('#'))
    }

    /// The reel, or `None` if the program does not fit one of the pictures.
    fn bind(&self, binding: Binding) -> Result<Option<Reel>, DoesNotFit> {
        check_length(self.pages, self.size, binding.shelf)?;
        let program = (self.program)(binding);
        let Some(bytes) = bind(self.pages, |page| program.pour((self.picture)(page), binding))
        else {
            return Ok(None);
        };
        let text = String::from_utf8(bytes).expect("pages are ASCII");
        Ok(Some(Reel::new(text).expect("what `bind` makes is a whole reel")))
    }
}
