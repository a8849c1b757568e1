//! The end-to-end suite: the real binary, the real rustc, and real editors in a pseudo-terminal.

mod animate;
mod command_line;
mod examples;
mod export;
#[cfg(unix)]
mod output_files;
mod pages;
mod puzzles;
mod self_test;
mod shape;
mod shape_check;
mod side_shows;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod viewers;
