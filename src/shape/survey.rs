//! Finds out from one file what can be known about the macros that it calls.

use super::definitions::{definitions, Definition};
use super::needs::FileRequest;
use super::recent::Recent;
use super::source::Source;
use rustc_hash::FxHashSet;
use std::collections::{HashMap, HashSet};

/// What is known of the crate that a source belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Crate {
    /// Any crate: it may lack std, use other crates, and set lints in other files.
    #[default]
    Unknown,
    /// A quine or a page, which uses std, and no other crate.
    StdOnly,
    /// One of our own programs, which ignore how `stringify!` spaces its result.
    Template,
}

/// Macros of std that take their arguments as ordinary expressions and patterns.
const PLAIN_MACROS: &str = "assert assert_eq assert_ne concat debug_assert debug_assert_eq \
    debug_assert_ne eprint eprintln format format_args matches panic print println todo \
    unimplemented unreachable vec write writeln";

/// Macros of std that have a syntax of their own, but read only the value of a literal.
const OTHER_STD_MACROS: &str = "addr_of addr_of_mut asm assert_matches cfg cfg_select column \
    compile_error dbg debug_assert_matches env file global_asm include include_bytes include_str \
    is_aarch64_feature_detected is_loongarch_feature_detected is_riscv_feature_detected \
    is_s390x_feature_detected is_x86_feature_detected line module_path naked_asm offset_of \
    option_env pin ready thread_local try";

/// Common crates for errors and logging.
const MESSAGE_CRATES: [&str; 5] = ["anyhow", "color_eyre", "eyre", "log", "tracing"];

/// The macros of [`MESSAGE_CRATES`] that take a message as `format!` does.
const MESSAGE_MACROS: &str = "anyhow bail debug ensure error eyre info log trace warn";

/// What one file shows of its macros.
#[derive(Default)]
pub struct Survey {
    /// The macros that are sure to mind neither spacing nor how a literal is spelled, beyond
    /// comparing it with a pattern in this file.
    indifferent: HashSet<String>,
    /// Those of [`PLAIN_MACROS`] that the file cannot have defined or imported.
    plain: FxHashSet<&'static str>,
    /// The macros that the file defines.
    definitions: HashMap<String, Definition>,
    has_main: bool,
    /// Whether the file has a `mod name;`, an `include!` or a `#[macro_export]`.
    reaches_out: bool,
    /// Whether the file has `no_implicit_prelude`, which takes std's macros out of scope.
    lacks_prelude: bool,
    within: Crate,
}

impl Survey {
    /// Reads the whole of `source`.
    pub fn of(source: &Source, within: Crate) -> Self {
        let mut survey = Survey { within, ..Survey::default() };
        survey.plain.extend(PLAIN_MACROS.split(' '));
        survey.trust(PLAIN_MACROS);
        survey.trust(OTHER_STD_MACROS);
        let mut recent = Recent::default();
        for token in source.tokens() {
            recent.push(&token);
            survey.note_other_code(&recent);
            survey.note_message_crate(&recent);
            survey.note_hidden_macro(&recent);
            match token.text.as_str() {
                "main" => survey.has_main |= token.depth == 0 && recent.back(2) == "fn",
                "no_implicit_prelude" => survey.lacks_prelude = true,
                _ => {}
            }
        }
        // Most files define no macro, and need not be lexed again.
        if source.code.contains("macro_rules") {
            survey.definitions = definitions(source.tokens());
            survey.judge_definitions();
        }
        survey
    }

    /// Whether the macro `name` may show how its arguments are spelled and spaced, or compare
    /// them with a pattern in another file.
    pub fn sees_spelling(&self, name: &str) -> bool {
        match self.within {
            Crate::Template => false,
            _ if name == "stringify" => true,
            // With no other file, an unknown macro is std's, or one that a macro here defines.
            Crate::StdOnly if !self.definitions.contains_key(name) && !self.reaches_out => false,
            _ => !self.indifferent.contains(name),
        }
    }

    /// Whether the macro `name` is std's, and takes ordinary expressions.
    pub fn is_plain(&self, name: &str) -> bool {
        self.plain.contains(name)
    }

    /// Whether `concat!` is std's macro everywhere in the file.
    pub fn has_concat(&self) -> bool {
        !self.lacks_prelude && self.is_plain("concat")
    }

    /// Whether another file may call the macros that this one defines.
    pub fn shares_macros(&self) -> bool {
        self.reaches_out || !self.has_main && self.within == Crate::Unknown
    }

    fn trust(&mut self, macros: &str) {
        self.indifferent.extend(macros.split(' ').map(String::from));
    }

    /// Notes `mod name;`, `include!` and `macro_export`, through which files share macros.
    fn note_other_code(&mut self, recent: &Recent) {
        self.reaches_out |= match FileRequest::ending(recent) {
            Some(FileRequest::Module { .. }) => true,
            Some(FileRequest::Include { name }) => name == "include",
            None => recent.back(1) == "macro_export" && self.within == Crate::Unknown,
        };
    }

    /// Trusts `warn!` and its kin once the file says `log::` or `extern crate log`, for example.
    fn note_message_crate(&mut self, recent: &Recent) {
        if let [_, name, "::"] | ["extern", "crate", name] = recent.last_three() {
            if MESSAGE_CRATES.contains(&name) {
                self.trust(MESSAGE_MACROS);
            }
        }
    }

    /// Notes a name that may hide one of std's macros, as `vec` does in `use mine::vec;`.
    fn note_hidden_macro(&mut self, recent: &Recent) {
        match recent.last_three() {
            // A call, a field, a function or a module hides no macro.
            [_, _, "!"] | ["." | "fn" | "mod", _, _] => {}
            [_, name, _] => _ = self.plain.remove(name.trim_start_matches("r#")),
        }
    }

    /// Trusts each macro that the file defines, unless it leads to one that sees spelling.
    fn judge_definitions(&mut self) {
        self.indifferent.extend(self.definitions.keys().cloned());
        let mut callers = HashMap::<&str, Vec<&str>>::new();
        let mut distrusted = Vec::new();
        for (name, Definition { calls, defines_macros }) in &self.definitions {
            // Its arguments may become patterns that another file's calls are compared with.
            let shares_patterns = *defines_macros && self.shares_macros();
            if shares_patterns || calls.iter().any(|called| self.sees_spelling(called)) {
                distrusted.push(name.as_str());
            }
            for called in calls {
                callers.entry(called).or_default().push(name);
            }
        }
        while let Some(name) = distrusted.pop() {
            self.indifferent.remove(name);
            distrusted.extend(callers.remove(name).unwrap_or_default());
        }
    }
}
