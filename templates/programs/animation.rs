//! A page of an animation: unpacks the frames, and pours itself into each.

use crate::templates::bind::{bind, mount, Binding};
use crate::templates::frames::unpack;
use crate::templates::paint::paint;
use crate::templates::pour::fill;
use crate::templates::publish::{publish, Outcome};
use crate::templates::size::Size;
use crate::templates::tokens::split;

pub struct AnimationPage {
    pub pages: usize,
    /// The size at which the frames travel.
    pub grid: Size,
    /// The size to which they are stretched.
    pub picture: Size,
    pub binding: Binding,
    /// The frames, as words of letters between commas.
    pub packed: String,
}

pub fn animation_page(source: &str, blanks: AnimationPage) -> Outcome {
    publish(|| {
        let cells = blanks.grid.width * blanks.grid.height;
        let ink = unpack(blanks.grid, cells * blanks.pages, &blanks.packed);
        bind_frames(source, &blanks, |frame| ink[frame * cells..][..cells].to_vec())
    })
}

/// The reel of the frames whose cells `ink_of` gives, row by row.
pub fn bind_frames(
    source: &str,
    page: &AnimationPage,
    ink_of: impl Fn(usize) -> Vec<bool>,
) -> Option<Vec<u8>> {
    let code = split(source);
    bind(page.pages, |frame| {
        let picture = paint(&ink_of(frame), page.grid, page.picture);
        fill(mount(picture, page.binding), &code, page.binding.seed)
    })
}
