//! How many frames an animation may have, and how wide they grow.

/// The most frames in one animation.
pub const MOST_FRAMES: usize = 1000;

/// With no size given, frames grow to this width at most. The rest of the code goes on a shelf.
pub const WIDEST_UNASKED: usize = 200;

/// The search for a width that works ends here: few screens could show a wider picture.
pub const WIDEST_GROWTH: usize = 1000;
