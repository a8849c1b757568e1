//! Everything that a web page is made from.

use super::game::Standing;
use super::subject::Subject;
use super::trial::TrialCommand;
use crate::view::export::{Look, Pace};
use std::ops::RangeInclusive;

/// What a web page shows, and how.
pub struct Showcase<'a> {
    /// Its heading, if not the usual one for its subject.
    pub title: Option<&'a str>,
    /// What a reader's copy of the file is called.
    pub file_name: &'a str,
    pub subject: Subject,
    /// How the game stands, if it shows one.
    pub standing: Option<Standing>,
    /// How a reader can run the code, if that is known.
    pub trial: Option<TrialCommand>,
    pub pages: &'a [&'a str],
    /// The pages that can be flipped to, counted from 1. The others are there to be saved.
    pub shown: RangeInclusive<usize>,
    pub pace: Pace,
    pub look: &'a Look,
}
