//! Binds poured pictures into a reel.

/// The empty lines above a picture. vi shows two lines of the next page.
pub const TOP_MARGIN: &str = "\n\n\n\n";

/// What every page of a reel has in common, whatever it shows.
#[derive(Clone, Copy)]
pub struct Binding {
    /// How many lines lie between the picture and the caption. The last is the shelf.
    pub foot: usize,
    /// Chooses the filler in the comments.
    pub seed: usize,
    /// How many empty lines lie above the picture.
    pub head: usize,
    /// How much ink the shelf has, for the code that the picture cannot hold. Most have none.
    pub shelf: usize,
}

/// The last line of a page, without its line break.
pub fn caption(page: usize, pages: usize) -> String {
    format!("// {page}/{pages}")
}

/// `picture` with its margins and its shelf. To the pour, a shelf is just one more run of ink.
pub fn mount(picture: String, binding: Binding) -> String {
    "\n".repeat(binding.head)
        + &picture
        + &"\n".repeat(binding.foot - 1)
        + &"#".repeat(binding.shelf)
        + "\n"
}

/// Puts a caption under each of the `pages` that `page_at` pours, counting from 0.
/// Returns `None` if the code does not fit one of them.
pub fn bind(pages: usize, page_at: impl Fn(usize) -> Option<Vec<u8>>) -> Option<Vec<u8>> {
    let mut reel = vec![];
    for page in 0..pages {
        reel.extend(&page_at(page)?);
        reel.extend((caption(page + 1, pages) + "\n").as_bytes());
    }
    Some(reel)
}
