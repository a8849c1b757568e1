//! A game's blocks, moved as text.

use super::read;
use crate::support::*;

/// B and C are alike. Cells are 8x2, so they start every 10 columns and 3 lines.
pub const PUZZLE: &str = "gate: -\nAB.#\nC..-\n\n....\n...A\n";
pub const GAME: &str = "game puzzle --cell 8x2";

/// `page` with the first `lines` of the piece `tag` moved right and down.
pub fn moved(page: &str, tag: char, lines: usize, right: isize, down: isize) -> String {
    let mut rows = Vec::from_iter(page.lines().map(|line| format!("{line:60}")));
    let found = rows.iter().enumerate().skip(1);
    let found = found.filter_map(|(y, row)| Some((row.find(&format!("{tag}!{{"))?, y)));
    let strips =
        Vec::from_iter(found.take(lines).map(|(x, y)| (x, y, rows[y][x..x + 8].to_owned())));
    for (x, y, _) in &strips {
        rows[*y].replace_range(*x..x + 8, &" ".repeat(8));
    }
    for (x, y, text) in strips {
        let x = x.checked_add_signed(right).unwrap();
        rows[y.checked_add_signed(down).unwrap()].replace_range(x..x + 8, &text);
    }
    rows.iter().map(|row| row.trim_end().to_owned() + "\n").collect()
}

fn above_comments(page: &str) -> &str {
    page.split_once("// Steps to go").unwrap().0
}

#[test]
fn a_block_plays_on_from_wherever_it_is_put() {
    let folder = Folder::with("puzzle", PUZZLE);
    let first = folder.run(GAME).succeeds();
    // A jumps over B, which also changes the order of their lines.
    let edited = moved(&first, 'A', 2, 20, 3);
    let saved = format!("// My game\n\n{edited}").replace('\n', "  \r\n");
    let program = folder.compile(&saved, "");
    let won = folder.execute(&program, "").succeeds_silently();
    assert_eq!(above_comments(&won), above_comments(&moved(&first, 'A', 2, 30, 3)));
    assert_eq!(read(&won).distance, 0);
    let stepped = folder.execute(&program, "a2U").succeeds_silently();
    assert_eq!(above_comments(&stepped), above_comments(&moved(&edited, 'C', 2, 0, -3)));
}

#[test]
fn an_edited_game_is_the_puzzle_that_it_shows() {
    let folder = Folder::with("puzzle", PUZZLE);
    let edited = moved(&folder.run(GAME).succeeds(), 'A', 2, 20, 3);
    folder.write("game.rs", format!("// My game\n\n{edited}").replace('\n', "  \r\n"));
    folder.write("same", "gate: -\n.B.#\nC.A-\n\n....\n...A\n");
    for command in ["solve", "generate", "hardest", "game"] {
        let of = |file: &str| folder.run(&format!("{command} {file}")).succeeds();
        assert!(of("game.rs") == of("same"), "{command}");
    }
    folder.run("solve game.rs --goal top").says(2, "its own goal and rules");
}

#[test]
fn a_block_that_lies_wrong_is_named_and_the_page_is_kept() {
    let folder = Folder::with("puzzle", PUZZLE);
    let first = folder.run(GAME).succeeds();
    for (page, fault) in [
        (moved(&first, 'B', 2, 1, 0), "piece B is off the grid"),
        (moved(&first, 'B', 1, 10, 0), "piece B is torn"),
        (moved(&first, 'B', 2, 20, 0), "piece B is on a wall"),
        (moved(&first, 'C', 2, 30, 0), "piece C is on a gate"),
        (moved(&first, 'B', 2, 30, 0), "piece B is outside the board"),
        (moved(&first, 'A', 2, 0, -1), "piece A is outside the board"),
    ] {
        let printed = folder.execute(&folder.compile(&page, ""), "").says(1, fault).stdout;
        assert_eq!(above_comments(&printed), above_comments(&page));
        folder.pipe(&page, "solve -").says(2, fault);
    }
}

#[test]
fn a_position_without_a_solution_says_so() {
    let folder = Folder::with("puzzle", "BA.\n\n..A\n");
    let page = moved(&folder.run(GAME).succeeds(), 'B', 2, 20, 0);
    let printed = folder.execute(&folder.compile(&page, ""), "").says(1, "no solution").stdout;
    assert_eq!(above_comments(&printed), above_comments(&page));
    folder.pipe(&page, "solve -").says(1, "no solution");
    folder.pipe(&page, "selftest - --run").succeeds();
}

#[test]
fn a_block_that_has_lost_its_tag_is_named() {
    let folder = Folder::with("puzzle", PUZZLE);
    let page = folder.run(GAME).succeeds().replace("B!{", "  {");
    folder.pipe(&page, "solve -").says(2, "piece B has lines missing");
}

#[cfg(unix)]
#[test]
fn a_position_without_a_solution_can_be_started_again() {
    let folder = Folder::with("puzzle", "BA.\n\n..A\n");
    folder.write("g.rs", moved(&folder.run(GAME).succeeds(), 'B', 2, 20, 0));
    let mut terminal = super::play::play(&folder, "g.rs -o g.rs");
    terminal.wait_for("No solution from here");
    terminal.send("r");
    terminal.wait_for("Steps to go: 1");
}

#[test]
fn saved_games_of_every_format_still_play() {
    let folder = Folder::with("1.rs", include_str!("../saved/format-1.game"));
    folder.write("2.rs", include_str!("../saved/format-2.game"));
    folder.write("goal.rs", include_str!("../saved/format-2-with-goal.game"));
    folder.write("bare.rs", include_str!("../saved/format-1-without-shelf.game"));
    for (file, steps) in [("1.rs", 3), ("2.rs", 6), ("goal.rs", 1), ("bare.rs", 178)] {
        let next = folder.execute(&folder.compile(&folder.read(file), ""), "").succeeds();
        assert!(next.contains(&format!("// Steps to go: {steps}\n")));
        folder.run(&format!("export {file} -o game.html")).succeeds();
    }
    folder.run("solve 1.rs").says(2, "early release");
    folder.run("solve bare.rs").says(2, "early release");
    assert!(folder.run("solve 2.rs").succeeds().contains("7 steps, the fewest possible"));
    assert!(folder.run("solve goal.rs").succeeds().contains("2 steps, the fewest possible"));
}
