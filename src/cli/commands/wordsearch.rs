//! `flipquine wordsearch`

use crate::cli::complaint::{answer_is_no, refusal, within, Complaint};
use crate::cli::input::{name_of, read_text, SMALL_FILE};
use crate::cli::options::{size_within, Seed};
use crate::cli::output::{print, say};
use crate::cli::picture_file::drawing;
use crate::cli::picture_options::PictureOptions;
use crate::picture::{images, Picture};
use crate::reel::Sizing;
use crate::shape::{Crate, ShapeOptions};
use crate::sideshows::wordsearch::{Entries, Nesting, Unusable, WordGrid, WordList, RUST_WORDS};
use crate::size::Size;
use crate::text::count;
use std::io::Cursor;
use std::path::{Path, PathBuf};

/// The most words that are named as left out. Any more are only counted.
const MOST_NAMED: usize = 100;

/// Of the entries that cannot be used for one reason, this many are named.
const MOST_UNUSABLE_NAMED: usize = 20;

const LARGEST_SIDE: usize = 60;

/// Make a word search of Rust's keywords, or the llama-shaped program that does
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine wordsearch --seed 7 --answers
  flipquine wordsearch --source > llama.rs && rustc llama.rs && ./llama 7")]
pub struct Wordsearch {
    /// The same seed gives the same puzzle [default: random]
    #[arg(long, value_name = "N|random")]
    seed: Option<Seed>,
    /// Your own words, between line breaks, spaces or commas; - is standard input
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Spaces do not separate the entries of --words: `ice cream` is hidden as icecream
    #[arg(long, requires = "words")]
    phrases: bool,
    /// The grid's columns and rows
    #[arg(long, value_name = "WxH", default_value = "20x15", value_parser = size_within(3..=LARGEST_SIDE))]
    size: Size,
    /// Also show where the words lie
    #[arg(long, conflicts_with = "source")]
    answers: bool,
    /// Print the generator as a shaped Rust program. Its argument, if any, is the seed
    #[arg(long)]
    source: bool,
    /// The shape for --source [default: the llama]
    #[arg(long, requires = "source")]
    picture: Option<PathBuf>,
    #[command(flatten, next_help_heading = "The picture for --source")]
    picture_options: PictureOptions,
}

impl Wordsearch {
    pub fn run(self) -> Result<(), Complaint> {
        let entries = if self.phrases { Entries::Phrases } else { Entries::Words };
        let list = match &self.words {
            Some(path) => read_list(path, entries, self.size)?,
            None => WordList::read(RUST_WORDS, entries, self.size),
        };
        if self.source {
            let picture = self.picture()?;
            let options = ShapeOptions {
                sizing: self.picture_options.width.map_or(Sizing::Free, Sizing::Given),
                within: Crate::Template,
                seed: self.seed.map_or(0, Seed::draw),
                ..ShapeOptions::default()
            };
            return print(list.source(&picture, options)?.text);
        }
        let puzzle = list.hide(self.seed.unwrap_or(Seed::Random).draw()).ok_or_else(|| {
            answer_is_no("these words cannot each be hidden exactly once")
                .advise("try another --seed or --size")
        })?;
        if self.words.is_some() {
            report_left_out(&list, &puzzle, self.size);
        }
        print(puzzle.question())?;
        if self.answers {
            print(format!("\n{}", puzzle.answers()))?;
        }
        Ok(())
    }

    /// The shape for `--source`. The default is the built-in llama even if a file has that name,
    /// since that file is usually the compiled `llama.rs`.
    fn picture(&self) -> Result<Picture, Complaint> {
        if let Some(path) = &self.picture {
            return self.picture_options.read_picture(path);
        }
        let png = drawing(Path::new("llama")).expect("the llama is built in");
        Ok(images::read_picture(&mut Cursor::new(png), self.picture_options.tone())?)
    }
}

fn read_list(path: &Path, entries: Entries, size: Size) -> Result<WordList, Complaint> {
    let list = read_text(path, SMALL_FILE, |text| Ok(WordList::read(text, entries, size)))?;
    for (reason, words) in &list.unusable {
        let reason = match reason {
            Unusable::NotLetters => "has characters other than a to z",
            Unusable::TooShort => "shorter than three letters",
            Unusable::TooLong => "too long for the grid",
        };
        let shortened = |word: &String| match word.char_indices().nth(LARGEST_SIDE) {
            Some((end, _)) => format!("{}...", &word[..end]),
            None => word.clone(),
        };
        let mut named =
            Vec::from_iter(words.iter().take(MOST_UNUSABLE_NAMED).map(shortened)).join(", ");
        if words.len() > MOST_UNUSABLE_NAMED {
            named += &format!(" and {}", count(words.len() - MOST_UNUSABLE_NAMED, "other"));
        }
        say(format!("Not usable ({reason}): {named}"));
    }
    if list.words.is_empty() {
        return Err(within(
            name_of(path),
            refusal("there is no word of three or more letters that fits the grid"),
        ));
    }
    Ok(list)
}

fn report_left_out(list: &WordList, grid: &WordGrid, size: Size) {
    let hidden = grid.words();
    let left_out =
        Vec::from_iter(list.words.iter().filter(|word| hidden.binary_search(word).is_err()));
    if left_out.len() > MOST_NAMED {
        return say(format!(
            "Chose {} of the {} at random.",
            hidden.len(),
            count(list.words.len(), "word")
        ));
    }
    let mut crowded_out = Vec::new();
    for word in left_out {
        match grid.nesting_of(word) {
            Some(Nesting { inner, outer }) => {
                let way = if outer.contains(inner) { "" } else { ", backwards" };
                say(format!(
                    "Left out {word}: `{inner}` is inside `{outer}`{way}, so it would occur twice."
                ));
            }
            None => crowded_out.push(word.as_str()),
        }
    }
    if !crowded_out.is_empty() {
        let can_grow = size.width.min(size.height) < LARGEST_SIDE;
        let advice = if can_grow { "a larger --size" } else { "another --seed" };
        say(format!("Left out (no room; {advice} may help): {}", crowded_out.join(", ")));
    }
}
