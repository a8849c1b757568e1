//! Spells the commands in our advice so that the user's shell runs them as they are meant.

/// The kind of shell that a command is written for.
#[derive(Clone, Copy)]
enum Shell {
    /// sh, bash, zsh and their kin.
    Posix,
    /// Windows' cmd. Its quoting also works in PowerShell, except for `$`, `` ` ``, `%` and `"`.
    Cmd,
}

/// The shell that every machine of this platform has.
const LOCAL: Shell = if cfg!(windows) { Shell::Cmd } else { Shell::Posix };

/// `word` as it must be typed to reach a program as one argument, unchanged.
pub fn quote(word: &str) -> String {
    LOCAL.quote(word)
}

/// What is typed before a command to give it the environment variable `name`.
pub fn setting(name: &str, value: usize) -> String {
    LOCAL.setting(name, value)
}

impl Shell {
    fn quote(self, word: &str) -> String {
        match self {
            Shell::Posix => shell_words::quote(word).into(),
            Shell::Cmd => quote_for_cmd(word),
        }
    }

    fn setting(self, name: &str, value: usize) -> String {
        match self {
            Shell::Posix => format!("{name}={value}"),
            Shell::Cmd => format!("set \"{name}={value}\" &&"),
        }
    }
}

/// Double quotes protect everything but `%` and `"`, so those two go between quoted stretches.
///
/// `%PATH%` becomes `%"PATH"%`, which names no variable. `"` gets two escapes: `^` for cmd, and a
/// backslash for the program, which splits the line into words.
fn quote_for_cmd(word: &str) -> String {
    if word.is_empty() {
        return "\"\"".into();
    }
    if word.chars().all(|c| c.is_alphanumeric() || r"\/:._+-".contains(c)) {
        return word.into();
    }
    let (mut typed, mut stretch) = (String::new(), String::new());
    for c in word.chars() {
        if c == '%' || c == '"' {
            typed += &in_double_quotes(&stretch);
            typed += if c == '%' { "%" } else { "\\^\"" };
            stretch.clear();
        } else {
            stretch.push(c);
        }
    }
    typed + &in_double_quotes(&stretch)
}

/// Backslashes at the end are doubled, or the last would escape the closing quote.
fn in_double_quotes(stretch: &str) -> String {
    if stretch.is_empty() {
        return String::new();
    }
    let backslashes = &stretch[stretch.trim_end_matches('\\').len()..];
    format!("\"{stretch}{backslashes}\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A word, and how it is typed in sh and in cmd.
    const WORDS: [[&str; 3]; 11] = [
        ["größe.rs", "größe.rs", "größe.rs"],
        ["", "''", r#""""#],
        [r"sub\r.txt", r"'sub\r.txt'", r"sub\r.txt"],
        ["my reel", "'my reel'", r#""my reel""#],
        ["it's", r"'it'\''s'", r#""it's""#],
        ["*", "'*'", r#""*""#],
        ["a&b|c^", "'a&b|c^'", r#""a&b|c^""#],
        ["a,b", "a,b", r#""a,b""#],
        [r"my pages\", r"'my pages\'", r#""my pages\\""#],
        ["%PATH%", "'%PATH%'", r#"%"PATH"%"#],
        [r#"a\" & b"#, r#"'a\" & b'"#, r#""a\\"\^"" & b""#],
    ];

    #[test]
    fn each_shell_gets_its_own_quotes() {
        for [word, in_sh, in_cmd] in WORDS {
            assert_eq!([Shell::Posix.quote(word), Shell::Cmd.quote(word)], [in_sh, in_cmd]);
        }
    }

    #[test]
    fn each_shell_sets_a_variable_in_its_own_way() {
        assert_eq!(Shell::Posix.setting("LINES", 77), "LINES=77");
        assert_eq!(Shell::Cmd.setting("LINES", 77), r#"set "LINES=77" &&"#);
    }
}
