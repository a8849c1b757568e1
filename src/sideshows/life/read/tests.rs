use super::PatternError::*;
use super::*;

#[track_caller]
fn check(file: &str, drawing: &str) {
    assert_eq!(read_pattern(file), Ok(read_pattern(drawing).unwrap()), "{file}");
}

#[track_caller]
fn check_glider(file: &str) {
    check(file, ".O\n..O\nOOO");
}

#[track_caller]
fn check_refusal(file: &str, expected: PatternError) {
    assert_eq!(read_pattern(file), Err(expected));
}

#[test]
fn files_are_read_as_golly_and_lifewiki_write_them() {
    check_glider(
        "#N Glider\n#C $1, fine!\nx = 3, y = 3, rule = B3/S23\nbob$2b\no$3o! In 1969.\nmore",
    );
    check_glider("\u{feff}x=3,y=3,rule=23/3\r\n\r\nbo$2\r\nbo$3o\r\n!\r\n");
    check_glider("#r 23/3\n2$5bo$6bo$4b3o!");
    check_glider("!Name: Glider\n!It costs $0!\n.O\n..O\nOOO\n");
    check_glider("\n\n...*. \n....*\n..***\n\n");
    check("o3$o!", "O\n\n.\nO");
}

#[test]
fn what_golly_forgives_is_forgiven() {
    check_glider("x = 3, y = 3\nbo$2bo$3o");
    check_glider("x = 3, y = 3\nbx$2by$\nxzo!");
    check_glider("x = 3, y = 3, rule = B3/S23, skip = 3\nbo$2bo$3o!");
    check_glider("x = 3, y = 3, skip = 3, Rule = s32/b3 fps = 9\nBO$2BO$3O!");
    check_glider("x = 3, y = 3\n0b0o0$2b00o$3o!");
}

#[test]
fn in_a_rule_with_notes_the_odd_states_are_alive() {
    check_glider("x = 3, y = 3, rule = LifeHistory\nBAD$2.C$EAo!");
    check_glider("x = 3, y = 3, rule = B3/S23Super\nXpAH$2.W$OGA!");
    check_refusal("x = 2, y = 1, rule = LifeHistory\nAF!", Boundary { line: 2, column: 2 });
    let stray = |symbol| StrayInRle { line: 2, column: 1, symbol };
    check_refusal("x = 1, y = 1, rule = LifeHistory\nG!", stray('G'));
    check_refusal("x = 1, y = 1\nC!", stray('C'));
}

#[test]
fn the_limit_is_on_the_live_cells_and_not_on_their_margin() {
    check_glider("900$301bo900b$302bo$300b3o900$!");
    check_glider(&format!("{0}.O\n{0}..O\n{0}OOO", ".".repeat(300)));
    assert_eq!(read_pattern("9b256o255$9bo!").unwrap().len(), 257);
    for file in ["257o!", "256bo$o!", "o256$o!", "99999999999999999999o!"] {
        check_refusal(file, TooLarge { line: 1 });
    }
    check_refusal(&"256o0$\n".repeat(1000), TooLarge { line: 257 });
}

#[test]
fn other_rules_are_refused() {
    for rule in ["B36/S23", "B3/S23:T20,20", "B36/S23History", "3/23", "B32/S23"] {
        let file = format!("x = 1, y = 1, rule = {rule}\no!");
        check_refusal(&file, OtherRule { line: 1, rule: rule.into() });
    }
    check_refusal("!Rule: B2/S\nO", OtherRule { line: 1, rule: "B2/S".into() });
}

#[test]
fn damaged_files_are_refused() {
    check_refusal("x = 3, y = 3\nbo$2bo", CutShort);
    check_refusal("x = 3, y = 3\nbo$2bo$3", CutShort);
    check_refusal(
        "Glider\nx = 3, y = 3\nbo$2bo$3o!",
        StrayInRle { line: 1, column: 1, symbol: 'G' },
    );
    check_refusal(
        "x = 1, y = 1\no\nx = 1, y = 1\no",
        StrayInRle { line: 3, column: 3, symbol: '=' },
    );
    check_refusal(".#.\n..#\n###", StrayInCells { line: 1, column: 2, symbol: '#' });
    check_refusal("#Life 1.06\n0 0", OtherFormat);
    check_refusal("x = 0, y = 0\n!", Empty);
    check_refusal("", Empty);
}
