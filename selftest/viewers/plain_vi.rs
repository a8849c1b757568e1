//! The command that flipquine gives for flipping a reel, in each kind of vi.

use super::vim::wait_for_page;
use super::{CTRL_B, CTRL_F};
use crate::support::*;
use crate::terminal::Terminal;
use flipquine::Reel;

/// A folder whose `bin/vi` is `editor`, with settings that would each spoil the flipping.
fn home_with(editor: &str) -> Folder {
    let settings = "set laststatus=2 cmdheight=2 showtabline=2 number scrolloff=5
        nnoremap <C-F> <C-D>\n";
    let folder = Folder::with(".vimrc", settings);
    for path in [".config/nvim", "bin"] {
        std::fs::create_dir_all(folder.path(path)).unwrap();
    }
    folder.write(".config/nvim/init.vim", settings);
    folder.write(".exrc", "set number\n");
    std::os::unix::fs::symlink(which::which(editor).unwrap(), folder.path("bin/vi")).unwrap();
    folder
}

fn flip(terminal: &mut Terminal, reel: &Reel, steps: &[(&str, usize)]) {
    for (keys, page) in steps {
        terminal.send(keys);
        wait_for_page(terminal, reel, *page, 80);
    }
}

#[test]
fn the_command_that_is_given_flips_whole_pages_in_the_vi_on_the_path() {
    for editor in ["vim", "vim.tiny", "nvim", "nvi", "busybox"].into_iter().filter(|name| has(name))
    {
        // The second run must start at page 1 again.
        let line = "export PATH=$PWD/bin:$PATH; $FLIPQUINE --terminal 80x24 -o '+my reel' 2> said
            command=$(sed -n 's/^Hold Ctrl-F in: //p' said); eval $command; eval $command";
        for rows in [24, 37] {
            let folder = home_with(editor);
            let mut terminal = Terminal::start(&folder, (80, rows), line);
            terminal.wait_for("// 1/180");
            let reel: Reel = folder.read("+my reel").parse().unwrap();
            let steps = [("", 1), (CTRL_F, 2), (&CTRL_F.repeat(9), 11), (CTRL_B, 10), (":q\r", 1)];
            flip(&mut terminal, &reel, &steps);
            terminal.send(":q\r");
            terminal.wait_for_exit(0);
        }
    }
}

#[test]
fn view_sets_up_the_other_editors_too() {
    let reel: Reel =
        Folder::new().run("generate moving-day --terminal 80x24").stdout.parse().unwrap();
    let past_the_end = CTRL_F.repeat(30);
    for (tool, editor, to_the_end, quit) in [
        ("nvi", "nvi", "G", ":q\r"),
        ("busybox", "bin/vi", &(past_the_end.clone() + CTRL_B), ":q\r"),
        ("less", "less", &past_the_end, "q"),
    ] {
        if !has(tool) {
            continue;
        }
        let folder = home_with(tool);
        folder.write("out", reel.as_str());
        let line = format!("LESS=-Nsr $FLIPQUINE view out --editor {editor}");
        let mut terminal = Terminal::start(&folder, (80, 30), &line);
        flip(&mut terminal, &reel, &[("", 1), (CTRL_F, 2), (to_the_end, 18), (CTRL_B, 17)]);
        terminal.send(quit);
        terminal.wait_for_exit(0);
    }
}

#[test]
fn the_bare_command_ends_with_the_next_step_for_this_terminal() {
    let said = |size, line: &str| {
        let folder = Folder::with("log", "mine\n");
        let terminal = Terminal::start(&folder, size, line);
        terminal.wait_for_exit(0);
        terminal.screen()
    };
    // Only Linux tells the name of any file that standard output goes to.
    let file = if cfg!(target_os = "linux") { "'my reel'" } else { "out" };
    let small = said((80, 24), &format!("$FLIPQUINE > {file} && wc -l {file}"));
    assert!(small.starts_with(&format!("Wrote 180 pages to {file}.")) && small.contains("13500"));
    assert!(small.contains("80x78, and this one is 80x24"));
    assert!(small.contains(&format!("--fit > {file}\n")));
    assert!(said((80, 24), "$FLIPQUINE").contains("// 180/180\nWrote 180 pages. "));
    assert!(said((80, 24), "$FLIPQUINE >> log").contains("--fit > out\n"));
    assert!(said((80, 10), "$FLIPQUINE > out").contains("flipquine play\n"));
    assert!(said((80, 78), "PATH= $FLIPQUINE -o reel").contains("flipquine play reel\n"));
    assert!(!said((80, 24), "$FLIPQUINE | head -1").contains("Wrote"));
}

#[test]
fn the_manuals_command_is_the_one_given_and_flips_the_default_reel() {
    if has("vim") {
        let command = "vi -Nu NONE -i NONE '+set nowrap ls=0 window=77' out";
        assert!(include_str!("../../docs/watching.md").contains(command));
        let line = format!("export PATH=$PWD/bin:$PATH; $FLIPQUINE > out; read _; {command}");
        let folder = home_with("vim");
        let mut terminal = Terminal::start(&folder, (80, 78), &line);
        terminal.wait_for(&format!("Hold Ctrl-F in: {command}\n"));
        let steps = [("\r", 1), (CTRL_F, 2), (&CTRL_F.repeat(178), 180)];
        flip(&mut terminal, &DEFAULT_REEL.parse().unwrap(), &steps);
    }
}
