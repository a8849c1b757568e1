//! What all commands have in common.

use crate::support::*;
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::io::Read;
use std::process::Stdio;

/// The commands in the order of `--help`, and the headings above them.
fn outline_of_help() -> Vec<String> {
    let help = Folder::new().run("--help").succeeds();
    let (_, list) = help.split_once("COMMAND ...\n").unwrap();
    let (list, _) = list.split_once("Options:").unwrap();
    let lines = list.lines().filter(|line| !line.is_empty() && !line.starts_with("   "));
    lines.map(|line| line.trim().split("  ").next().unwrap().to_owned()).collect()
}

#[test]
fn the_help_starts_with_the_main_job_and_sets_the_side_shows_apart() {
    let outline = outline_of_help().join(" ");
    assert!(outline.starts_with("Reels: generate selftest view play "), "{outline}");
    assert!(outline.contains(" Side shows: wordsearch life Setting up: "), "{outline}");
    let help = Folder::new().run("--help").succeeds();
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
}

#[test]
fn every_command_has_an_example_and_is_in_the_readme() {
    let folder = Folder::new();
    let mut commands = outline_of_help();
    commands.retain(|line| !line.ends_with(':'));
    assert_eq!(commands.last().unwrap(), "completions");
    for command in commands {
        let help = folder.run(&format!("{command} --help")).succeeds();
        assert!(help
            .split_once("Example")
            .is_some_and(|(_, examples)| examples.contains(&format!("flipquine {command}"))));
        assert!(
            include_str!("../README.md").contains(&format!("flipquine {command}")),
            "{command}"
        );
    }
}

#[test]
fn the_puzzle_in_the_help_can_be_solved() {
    let folder = Folder::new();
    let help = folder.run("solve --help").succeeds();
    let (_, puzzle) = help.split_once("is a wall:").unwrap();
    assert!(folder.pipe(puzzle, "solve -").succeeds().contains("7 steps"));
}

#[test]
fn a_mistyped_command_gets_a_suggestion_unless_it_is_a_file() {
    Folder::new().run("genrate").says(2, "'generate'");
    Folder::with("genrate", "").run("genrate").fails_with("empty");
    Folder::with("puzzles", "").run("./puzzles").fails_with("empty");
    Folder::with("out", "").run("--quick out").fails_with("empty");
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(Folder::new()
            .run(&format!("completions {shell}"))
            .succeeds()
            .contains("wordsearch"));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::with("out", &*DEFAULT_REEL);
    for (arguments, code) in [("", 0), ("out", 141)] {
        let mut command = folder.process(FLIPQUINE, arguments);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(code), vec![]));
        assert!(names_in(folder.temporary()).is_empty());
    }
}

#[test]
fn an_output_file_is_replaced_whole_or_not_at_all() {
    let folder = Folder::with("out", "mine");
    folder.run("generate --cell 3x3 -o out").says(1, "--cell 18x13 works");
    assert_eq!(folder.read("out"), "mine");
    folder.run("generate -o nowhere/out").says(2, "nowhere/out");
    assert_eq!(folder.run("generate -o out").succeeds(), "");
    assert!(folder.read("out") == *DEFAULT_REEL && names_in(folder.path("")) == ["out"]);
}

#[test]
fn bad_utf_8_is_refused_with_or_without_a_byte_order_mark() {
    for mark in ["", "\u{feff}"] {
        let source = [mark.as_bytes(), b"fn main() {\nprint!(\"caf\xe9\") }\n// 1/1\n"].concat();
        let folder = Folder::with("file", source);
        for arguments in ["shape file --picture heart", "solve file", "split file -o pages"] {
            folder.run(arguments).says(2, "file: line 2 is not UTF-8");
        }
    }
}

#[test]
fn neither_a_folder_nor_a_compiled_program_hides_a_built_in_name() {
    let workshop = Folder::new();
    let program = workshop.compile("fn main() {}", "");
    for (name, arguments) in [
        ("hughes", "solve hughes"),
        ("heart", "animate heart"),
        ("glider", "life glider --generations 1"),
    ] {
        let folder = Folder::new();
        let built_in = folder.run(arguments).succeeds();
        fs::create_dir(folder.path(name)).unwrap();
        assert!(folder.run(arguments).succeeds() == built_in, "{arguments}");
        fs::remove_dir(folder.path(name)).unwrap();
        fs::copy(&program, folder.path(name).with_extension(EXE_EXTENSION)).unwrap();
        assert!(folder.run(arguments).succeeds() == built_in, "{arguments}");
    }
}

#[test]
fn a_file_that_cannot_be_used_is_never_passed_over_for_a_built_in_name() {
    for (name, arguments) in
        [("hughes", "solve hughes"), ("heart", "animate heart"), ("glider", "life glider --source")]
    {
        Folder::with(name, "<svg>\n</svg>\n").run(arguments).says(2, &format!("{name}: "));
    }
}

#[test]
fn output_can_be_thrown_away() {
    let (folder, nowhere) = (Folder::new(), if cfg!(windows) { "NUL" } else { "/dev/null" });
    assert_eq!(folder.run(&format!("generate moving-day -o {nowhere}")).succeeds(), "");
    assert_eq!(names_in(folder.path("")), [""; 0]);
}

#[cfg(windows)]
#[test]
fn a_wildcard_is_expanded_for_frames_but_not_for_a_symbol() {
    let folder = Folder::with("1.txt", "####\n##\n");
    folder.write("2.txt", "####\n####\n");
    folder.run("animate *.txt").says(0, "2 pages");
    folder.pipe("A*\n\n.A\n", "solve - --empty *").succeeds();
}

#[test]
fn a_command_in_a_message_runs_in_the_platforms_shell() {
    for name in ["my puzzle", "it's (1) & ^2", "%PATH% $HOME", "-a=b;c"] {
        let folder = Folder::with(name, "A.\n\n.A\n");
        let advice = finish(folder.command(FLIPQUINE, "play --").arg(name)).stderr;
        let (_, command) = advice.split_once("`flipquine ").unwrap();
        let (arguments, _) = command.split_once(" --fit |").unwrap();
        let line = format!("\"{FLIPQUINE}\" {arguments} --terminal 80x24");
        folder.run_in_shell(&line).says(0, "2 pages");
    }
}
