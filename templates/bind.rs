//! Binds poured pictures into a reel.

/// The empty lines above a picture. vi shows two lines of the next page.
pub const TOP_MARGIN: &str = "\n\n\n\n";

/// What every page of a reel has in common, whatever it shows.
#[derive(Clone, Copy)]
pub struct Binding {
    /// How many empty lines lie between the picture and the caption.
    pub foot: usize,
    /// Chooses the filler in the comments.
    pub seed: u64,
}

/// The last line of a page, without its line break.
pub fn caption(page: usize, pages: usize) -> String {
    format!("// {page}/{pages}")
}

/// Gives each of the `pages` pictures that `picture_at` draws, counting from 0, its margins
/// and its caption. Returns `None` if `pour` cannot get the code into one of them.
pub fn bind(
    pages: usize,
    foot: usize,
    picture_at: impl Fn(usize) -> String,
    pour: impl Fn(String) -> Option<Vec<u8>>,
) -> Option<Vec<u8>> {
    let mut reel: Vec<u8> = vec![];
    for page in 0..pages {
        reel.extend(pour(TOP_MARGIN.to_owned() + &picture_at(page) + &"\n".repeat(foot))?);
        reel.extend(Vec::from(caption(page + 1, pages) + "\n"));
    }
    Some(reel)
}
