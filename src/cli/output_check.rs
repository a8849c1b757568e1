//! Checks `-o` for every command, before its work starts.

use super::complaint::{refusal, within, Complaint};
use super::game_guard::protect_game;
use super::input::name_of;
use crate::files::replace::check_output;
use clap::ArgMatches;
use same_file::Handle;
use std::path::{Path, PathBuf};

/// Refuses an `-o` that cannot be written, or that would replace a game in progress or one of the
/// command's inputs.
///
/// Every other path argument counts as an input, so a new option needs no change here.
pub fn check(matches: &ArgMatches) -> Result<(), Complaint> {
    let Some((command, arguments)) = matches.subcommand() else { return Ok(()) };
    let Ok(Some(output)) = arguments.try_get_one::<PathBuf>("output") else { return Ok(()) };
    // `split` takes a folder, and overwrites nothing.
    if command == "split" || output == Path::new("-") {
        return Ok(());
    }
    check_output(output).map_err(|error| within(output.display(), error))?;
    // A game is played on from the file in which it is saved.
    if command == "game" && arguments.get_flag("play") {
        return Ok(());
    }
    let Some(written) = handle_of(output) else { return Ok(()) };
    for name in arguments.ids().filter(|name| *name != "output") {
        let Ok(Some(mut inputs)) = arguments.try_get_many::<PathBuf>(name.as_str()) else {
            continue;
        };
        if let Some(input) = inputs.find(|input| handle_of(input).as_ref() == Some(&written)) {
            return Err(would_replace(output, format!("{}, which is an input", name_of(input))));
        }
    }
    protect_game(output)
}

/// Refuses an `output` that is also `what` the command needs.
pub fn would_replace(output: &Path, what: String) -> Complaint {
    within(
        output.display(),
        refusal(format!("-o would replace {what}")).advise("name another file"),
    )
}

/// A handle that identifies a file, whatever its name. `-` is standard input.
fn handle_of(path: &Path) -> Option<Handle> {
    if path == Path::new("-") {
        return Handle::stdin().ok();
    }
    // Opening a named pipe would wait for a writer.
    path.is_file().then(|| Handle::from_path(path).ok())?
}
