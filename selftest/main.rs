//! The end-to-end suite: the real binary, the real rustc, and real editors in a pseudo-terminal.

mod animate;
mod boards;
#[cfg(unix)]
mod browser;
mod command_line;
mod examples;
mod explanation;
mod export;
mod game;
#[cfg(unix)]
mod output_files;
mod pages;
mod pictures;
mod programs;
mod puzzle_advice;
mod puzzles;
mod quines;
mod redrawing;
mod self_test;
mod shape;
mod shape_check;
mod side_shows;
#[cfg(unix)]
mod signals;
mod support;
#[cfg(unix)]
mod terminal;
mod token_sequences;
#[cfg(unix)]
mod viewers;
#[cfg(unix)]
mod web_page;
