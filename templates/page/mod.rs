//! What makes any page: its tokens are split, poured into pictures, bound and published.

pub mod bind;
pub mod pour;
pub mod publish;
pub mod size;
pub mod tokens;
