//! `flipquine wordsearch`

use super::complaint::{refusal, within, Complaint};
use super::input::{name_of, read_text, SMALL_FILE};
use super::options::{size_within, Seed};
use super::output::{print, say};
use super::picture_options::PictureOptions;
use crate::art::shape::ShapeOptions;
use crate::art::wordsearch::{WordList, RUST_WORDS};
use crate::size::Size;
use crate::text::count;
use std::path::{Path, PathBuf};

/// Of a list much longer than a grid holds, the words left over are counted, not named.
const MOST_NAMED: usize = 100;

/// Make a word search of Rust's keywords, or the llama-shaped program that does
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine wordsearch --seed 7 --answers
  flipquine wordsearch --source > llama.rs && rustc llama.rs && ./llama 7")]
pub struct Wordsearch {
    /// Repeats a puzzle [default: random]
    #[arg(long, value_name = "N|random")]
    seed: Option<Seed>,
    /// Your own words, between line breaks, spaces or commas; - is standard input
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// The grid's columns and rows
    #[arg(long, value_name = "WxH", default_value = "20x15", value_parser = size_within(3..=60))]
    size: Size,
    /// Also show where the words lie
    #[arg(long, conflicts_with = "source")]
    answers: bool,
    /// Print the generator as a shaped Rust program. Its argument, if any, is the seed
    #[arg(long)]
    source: bool,
    /// The shape for --source
    #[arg(long, default_value = "llama", requires = "source")]
    picture: PathBuf,
    #[command(flatten, next_help_heading = "The picture for --source")]
    picture_options: PictureOptions,
}

impl Wordsearch {
    pub fn run(self) -> Result<(), Complaint> {
        let list = match &self.words {
            Some(path) => read_list(path, self.size)?,
            None => WordList::read(RUST_WORDS, self.size),
        };
        if self.source {
            let picture = self.picture_options.read_picture(&self.picture)?;
            let options = ShapeOptions {
                width: self.picture_options.width,
                seed: self.seed.map_or(0, Seed::draw),
                ..ShapeOptions::default()
            };
            return print(list.source(&picture, options)?.text);
        }
        let puzzle = list.hide(self.seed.unwrap_or(Seed::Random).draw())?;
        if self.words.is_some() {
            report_left_out(&list, &puzzle.words());
        }
        print(puzzle.question())?;
        if self.answers {
            print(format!("\n{}", puzzle.answers()))?;
        }
        Ok(())
    }
}

fn read_list(path: &Path, size: Size) -> Result<WordList, Complaint> {
    let list = read_text(path, SMALL_FILE, |text| Ok(WordList::read(text, size)))?;
    for alike in Vec::from_iter(&list.unusable).chunk_by(|one, other| one.0 == other.0) {
        let words: Vec<&str> = alike.iter().map(|(_, word)| word.as_str()).collect();
        say(format!("Not usable ({}): {}", alike[0].0, words.join(", ")));
    }
    if list.words.is_empty() {
        return Err(within(
            name_of(path),
            refusal("there is no word of three or more letters that fits the grid"),
        ));
    }
    Ok(list)
}

fn report_left_out(list: &WordList, hidden: &[String]) {
    let left_out: Vec<&str> =
        list.words.iter().filter(|word| !hidden.contains(word)).map(String::as_str).collect();
    match left_out.len() {
        0 => {}
        1..=MOST_NAMED => say(format!(
            "Left out (for want of room, or inside another word; a larger --size may help): {}",
            left_out.join(", ")
        )),
        _ => say(format!(
            "Chose {} of the {} at random.",
            hidden.len(),
            count(list.words.len(), "word")
        )),
    }
}
