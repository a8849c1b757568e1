//! The word search and Life.

use crate::support::*;

#[test]
fn the_word_search_reports_its_seed_and_repeats_it() {
    let folder = Folder::new();
    let first = folder.run("wordsearch").says(0, "Seed: ");
    let again = folder.run(&first.stderr.replace("Seed:", "wordsearch --seed")).succeeds();
    assert_eq!(first.stdout, again);
    assert_eq!(again.lines().count(), 15);
    assert!(again.lines().next().unwrap()[39..].trim() == "Find:");
}

#[test]
fn the_answers_say_where_each_word_lies() {
    let report = Folder::new().run("wordsearch --seed 1 --size 12x9 --answers").succeeds();
    let rows: Vec<&[u8]> = report.lines().take(9).map(str::as_bytes).collect();
    let places: Vec<&str> = report.lines().filter(|line| line.contains(", column")).collect();
    assert_eq!(places.len(), 9);
    for place in places {
        let parts: Vec<&str> = place.split([' ', ',']).filter(|part| !part.is_empty()).collect();
        let [word, "row", y, "column", x, way] = parts[..] else { panic!("{place}") };
        let sign = |less: &str, more: &str| {
            isize::from(way.contains(more)) - isize::from(way.contains(less))
        };
        let at = |start: &str, step: isize, index: isize| {
            (start.parse::<isize>().unwrap() - 1 + step * index) as usize
        };
        let letter =
            |index| rows[at(y, sign("up", "down"), index)][2 * at(x, sign("left", "right"), index)];
        assert!((0..word.len() as isize).map(letter).eq(word.bytes()), "{place}");
    }
}

#[test]
fn words_that_cannot_be_used_are_named() {
    let folder = Folder::new();
    let ended =
        folder.pipe("Catalog, cat\r\n\r\nDOG,dog,ox,naïve\n", "wordsearch --words - --seed 1");
    let puzzle =
        ended.says(0, ": ox").says(0, ": naïve").says(0, "`cat` is inside `catalog`").stdout;
    assert!(puzzle.contains("   catalog\n") && puzzle.contains("   dog\n"));
    folder.pipe("a b", "wordsearch --words -").says(2, "no word");
}

#[test]
fn the_advice_about_words_that_are_left_out_can_be_followed() {
    let hide = |words: &str, options: &str| {
        Folder::new().pipe(words, &format!("wordsearch --words - --seed 1 {options}"))
    };
    let nested = hide("art heart stone rae", "--size 60x60").says(0, "`art` is inside `heart`");
    assert!(!nested.says(0, "`rae` is inside `heart`, backwards").stderr.contains("--size"));
    assert!(hide("ice cream, apple pie", "--phrases")
        .succeeds_silently()
        .contains("   icecream\n"));
    let numbers = Vec::from_iter((0..5000).map(|number| number.to_string())).join(" ");
    assert!(hide(&(numbers + " word"), "").says(0, "and 4,980 others").stderr.len() < 300);
}

#[test]
fn a_life_reel_that_is_slow_to_compute_gets_a_warning() {
    let folder = Folder::new();
    assert!(!folder.run("life acorn --reel 60").stderr.contains("Warning"));
    folder.run("life random --seed 1 --generations 0 -o soup").succeeds();
    let soup = folder.read("soup");
    let rows = soup.lines().filter(|line| !line.starts_with('!')).map(|row| row.repeat(12) + "\n");
    folder
        .pipe(&String::from_iter(rows).repeat(12), "life - --reel 200")
        .says(0, "each page will take long");
}

#[test]
fn the_source_is_a_llama_even_beside_a_file_of_that_name() {
    let folder = Folder::new();
    let llama = Folder::with("llama", "\x7fELF\0").run("wordsearch --source").succeeds();
    let width = llama.lines().map(str::len).max().unwrap();
    assert_eq!(
        ink_of(&llama),
        ink_of(
            &folder.pipe("mod a;", &format!("shape - --picture llama --width {width}")).succeeds()
        )
    );
}

#[test]
fn the_source_keeps_the_words_and_the_size_in_any_picture() {
    let folder = Folder::new();
    let options = "wordsearch --words - --size 9x9";
    let crab = folder
        .pipe("fn, self, crate, Zebra", &format!("{options} --source --picture crab"))
        .succeeds();
    let puzzle = folder.pipe("fn, self, crate, Zebra", &format!("{options} --seed 3")).succeeds();
    assert_eq!(folder.execute(&folder.compile(&crab, "--edition 2024"), "3").succeeds(), puzzle);
}

#[test]
fn life_prints_a_generation_without_a_terminal() {
    let folder = Folder::with("line.rle", "x = 3, y = 1\n3o!");
    assert!(folder
        .run("life line.rle --generations 1")
        .succeeds()
        .ends_with("!Offset: 1 -1\nO\nO\nO\n"));
    assert!(folder.run("life diehard --generations 130").succeeds().contains("!Population: 0\n"));
}

#[test]
fn a_file_wins_over_a_patterns_name_but_not_over_the_default() {
    let folder = Folder::new();
    for name in ["glider", "random"] {
        folder.write(name, "OO\nOO\n");
        assert!(folder
            .run(&format!("life {name} --generations 1"))
            .succeeds()
            .ends_with("\nOO\nOO\n"));
    }
    assert!(folder.run("life --generations 1").succeeds().contains("!Population: 5\n"));
}

#[test]
fn a_seed_repeats_a_random_pattern() {
    let folder = Folder::new();
    let soup =
        |seed: u8| folder.run(&format!("life random --seed {seed} --generations 0")).succeeds();
    assert!(soup(1) == soup(1) && soup(1) != soup(2));
}

#[test]
fn another_rule_than_conways_is_refused() {
    let folder = Folder::new();
    folder.pipe("x = 1, y = 1, rule = B36/S23\no!", "life - --generations 0").says(2, "B36/S23");
}

#[test]
fn a_life_reel_draws_live_cells_as_holes() {
    let folder = Folder::new();
    let reel = folder.reproducing_reel("life blinker --reel 3");
    let holes = |page| {
        let picture = picture_of(page);
        let rows: Vec<&[u8]> = picture.lines().map(str::as_bytes).collect();
        assert_eq!((rows[0].len(), rows.len(), picture.matches(' ').count()), (80, 60, 3 * 12));
        Vec::from_iter(
            (0..400).map(|cell| (cell % 20, cell / 20)).filter(|(x, y)| rows[y * 3][x * 4] == b' '),
        )
    };
    let (across, down) = ([(8, 9), (9, 9), (10, 9)], [(9, 8), (9, 9), (9, 10)]);
    assert_eq!(Vec::from_iter(reel.pages().map(holes)), [across, down, across]);
}

#[test]
fn a_life_reel_fits_a_terminal_or_names_one_that_works() {
    let folder = Folder::new();
    let gun = folder.reproducing_reel("life gosper-gun --reel 70 --terminal 80x24");
    assert_eq!((gun.pages().len(), gun.page_lines()), (70, 21));
    assert_eq!(gun.as_str().lines().filter(|line| line.len() > 80).count(), 70);
    folder.run("life gosper-gun --reel 2 --terminal 80x12").says(1, "80x17 works");
}

#[test]
fn only_a_reel_of_life_can_be_fitted() {
    let folder = Folder::new();
    folder.run("life --source --fit").says(2, "cannot be used with");
    folder.run("life --fit").says(2, "--reel");
}

#[cfg(unix)]
#[test]
fn the_command_and_the_one_liner_show_the_same_life() {
    use crate::terminal::Terminal;

    let folder = Folder::new();
    let source = folder.run("life --source").succeeds();
    assert!(source.lines().count() == 1 && !source.contains(';') && !source.contains("unsafe"));
    folder.compile(&source, "--edition 2024");
    folder.compile(&source, "");

    let keys = ["q", "\x03"];
    for (line, key) in
        ["$FLIPQUINE life", "./program"].into_iter().flat_map(|line| keys.map(|key| (line, key)))
    {
        let mut terminal = Terminal::start(&folder, (80, 24), line);
        // The glider takes this shape again every four generations, one cell further on.
        terminal.wait_until(|screen| {
            let cells: Vec<char> =
                screen.lines().skip(1).flat_map(|row| row.chars().step_by(2)).collect();
            let live: Vec<usize> = (0..cells.len()).filter(|&at| cells[at] == 'O').collect();
            let is_glider = live.iter().map(|at| at - live[0]).eq([0, 21, 39, 40, 41]);
            screen.starts_with("Press q to quit\n")
                && cells.len() == 400
                && is_glider
                && live[0] > 8 * 20 + 9
        });
        terminal.send(key);
        terminal.wait_for_exit(0);
    }
}
