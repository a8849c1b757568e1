//! A game's blocks, moved as text.

use super::read;
use crate::support::*;

/// B and C are alike. Cells are 8x2, so they start every 10 columns and 3 lines.
const PUZZLE: &str = "gate: -\nAB.#\nC..-\n\n....\n...A\n";
const GAME: &str = "game puzzle --cell 8x2";

/// `page` with the first `lines` of the piece `tag` moved right and down.
fn moved(page: &str, tag: char, lines: usize, right: isize, down: isize) -> String {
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

    folder.write("game.rs", saved);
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
    folder.pipe(&page.replace("B!{", "  {"), "solve -").says(2, "piece B has lines missing");

    #[cfg(unix)]
    {
        folder.write("g.rs", page);
        let line = "$FLIPQUINE game g.rs --play -o g.rs";
        let mut terminal = crate::terminal::Terminal::start(&folder, (80, 24), line);
        terminal.wait_for("No solution from here");
        terminal.send("r");
        terminal.wait_for("Steps to go: 1");
    }
}

#[test]
fn saved_games_of_every_format_still_play() {
    let folder = Folder::with("1.rs", include_str!("../saved/format-1.game"));
    folder.write("2.rs", include_str!("../saved/format-2.game"));
    folder.write("bare.rs", include_str!("../saved/format-1-without-shelf.game"));
    for (file, steps) in [("1.rs", 3), ("2.rs", 6), ("bare.rs", 178)] {
        let next = folder.execute(&folder.compile(&folder.read(file), ""), "").succeeds();
        assert!(next.contains(&format!("// Steps to go: {steps}\n")));
        folder.run(&format!("export {file} -o game.html")).succeeds();
    }
    folder.run("solve 1.rs").says(2, "earlier release");
    folder.run("solve bare.rs").says(2, "earlier release");
    assert!(folder.run("solve 2.rs").succeeds().contains("7 steps, the fewest possible"));
}

#[cfg(unix)]
#[test]
fn the_manuals_keys_slide_a_piece_in_vim() {
    if !has("vim") {
        return;
    }
    let manual = include_str!("../../docs/game.md");
    let command = |start: &str| manual.lines().find(|line| line.starts_with(start)).unwrap();
    let table = manual.split_once("<!-- keys: vim -->").unwrap().1.split_once("\n\n").unwrap().0;
    let keys = String::from_iter(table.lines().filter_map(|row| row.split('`').nth(1)));
    let keys = keys.replace("\\|", "|").replace("<C-V>", "\x16").replace("<Space>", " ");

    let folder = Folder::new();
    folder.run(&command("flipquine game --terminal")["flipquine".len()..]).succeeds();
    let first = folder.compile(&folder.read("game.rs"), "");
    let after_two_steps = folder.execute(&first, "c1LL").succeeds();
    let mut terminal = crate::terminal::Terminal::start(&folder, (80, 24), command("vim "));
    terminal.wait_for("macro_rules");
    terminal.send(&keys.replace("<Enter>", "\r"));
    terminal.wait_for_exit(0);
    let edited = folder.compile(&folder.read("game.rs"), "");
    assert!(folder.execute(&edited, "b1L").succeeds() == after_two_steps);
}
