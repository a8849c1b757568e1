//! Reads the arguments, and supplies the command where they leave it out.

use super::output::say;
use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, Command, Error};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// Parses this process's arguments. Without a command, a file means `selftest`, and no file
/// means `generate`.
pub fn parse(grammar: &Command) -> Result<ArgMatches, Error> {
    let mut arguments = of_this_process().into_iter();
    let program = arguments.next().unwrap_or_default();
    let typed = Vec::from_iter(arguments);
    let parse_as = |command: Option<&str>| {
        let mut arguments = vec![program.as_os_str()];
        arguments.extend(command.map(OsStr::new));
        arguments.extend(typed.iter().map(OsString::as_os_str));
        grammar.clone().try_get_matches_from(arguments)
    };

    let Some(first) = typed.first() else { return parse_as(Some("generate")) };
    let error = match parse_as(None) {
        Ok(matches) => return Ok(matches),
        Err(error) => error,
    };
    let is_command = first == "help" || grammar.find_subcommand(first).is_some();
    let is_help_or_version = !error.use_stderr();
    let is_option = first.len() > 1 && first.as_encoded_bytes().starts_with(b"-");
    if is_command || is_help_or_version {
        Err(error)
    } else if is_mistyped_command(first, &error) {
        say(format!("flipquine: {}: no such file, and no such command", first.display()));
        Err(error)
    } else if is_option {
        // `flipquine --seed 7` generates, and `flipquine --run out` tests.
        match parse_as(Some("generate")) {
            Err(error) if error.kind() == ErrorKind::UnknownArgument => parse_as(Some("selftest")),
            parsed => parsed,
        }
    } else {
        parse_as(Some("selftest"))
    }
}

/// Windows' shells leave `frames/*.txt` for the program to expand. Only `animate` takes a list of
/// files. To other commands `*` may be a puzzle's symbol, and PowerShell drops the quotes around it.
fn of_this_process() -> Vec<OsString> {
    if env::args_os().nth(1).is_some_and(|command| command == "animate") {
        wild::args_os().collect()
    } else {
        env::args_os().collect()
    }
}

/// Whether `word` is not a file, and is close enough to a command for clap's `error` to suggest it.
fn is_mistyped_command(word: &OsStr, error: &Error) -> bool {
    error.get(ContextKind::SuggestedSubcommand).is_some()
        && word.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
        && !Path::new(word).exists()
}
