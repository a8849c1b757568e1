//! Finds out from one file what can be known about the macros that it calls.

use super::crates::Crate;
use super::recent::Recent;
use crate::rust::lex::Token;
use std::collections::{HashMap, HashSet};

/// Macros of std that take their arguments as ordinary expressions and patterns.
const PLAIN_MACROS: &str = "assert assert_eq assert_ne concat debug_assert debug_assert_eq \
    debug_assert_ne eprint eprintln format format_args matches panic print println todo \
    unimplemented unreachable vec write writeln";

/// The rest of std's, but for `stringify!`. They too read only the value of a literal.
const OTHER_STD_MACROS: &str = "addr_of addr_of_mut asm assert_matches cfg cfg_select column \
    compile_error dbg debug_assert_matches env file global_asm include include_bytes include_str \
    is_aarch64_feature_detected is_loongarch_feature_detected is_riscv_feature_detected \
    is_s390x_feature_detected is_x86_feature_detected line module_path naked_asm offset_of \
    option_env pin ready thread_local try";

/// Common crates, and those of their macros that take a message as `format!` does.
const MESSAGE_CRATES: [&str; 5] = ["anyhow", "color_eyre", "eyre", "log", "tracing"];
const MESSAGE_MACROS: &str = "anyhow bail debug ensure error eyre info log trace warn";

/// What one file shows of its macros.
#[derive(Default)]
pub struct Survey {
    /// The macros that are sure to mind neither spacing nor how a literal is spelled, beyond
    /// comparing it with a pattern in this file.
    indifferent: HashSet<String>,
    /// Those of [`PLAIN_MACROS`] that the file cannot have defined or imported.
    plain: HashSet<&'static str>,
    /// The macros that it defines.
    definitions: HashMap<String, Definition>,
    has_main: bool,
    /// Whether it has a `mod name;`, an `include!` or a `#[macro_export]`.
    reaches_out: bool,
    has_prelude: bool,
    within: Crate,
}

/// What the rules of a macro do.
#[derive(Default)]
struct Definition {
    /// How often they call each macro. `stringify!` of one name does not count.
    calls: HashMap<String, usize>,
    /// Their variables that are declared as `$name:ident`.
    name_variables: HashSet<String>,
    defines_macros: bool,
}

/// A definition that is being read.
struct OpenDefinition {
    name: String,
    /// How many brackets are open around it.
    depth: usize,
}

impl Survey {
    /// Reads all of a file's `tokens`.
    pub fn of(tokens: impl Iterator<Item = Token>, within: Crate) -> Self {
        let mut survey = Survey { has_prelude: true, within, ..Survey::default() };
        survey.plain.extend(PLAIN_MACROS.split(' '));
        survey.trust(PLAIN_MACROS);
        survey.trust(OTHER_STD_MACROS);
        let mut recent = Recent::default();
        let mut open: Vec<OpenDefinition> = Vec::new();
        let mut depth = 0;
        for token in tokens {
            survey.note_names(&recent, &token.text, depth);
            // What a definition within a definition does, the outer one does too.
            if let Some(outermost) = open.first() {
                survey.definition(&outermost.name).note(&recent, &token.text);
            }
            if let [_, .., innermost] = &open[..] {
                survey.definition(&innermost.name).note(&recent, &token.text);
            }
            match token.text.as_str() {
                "(" | "[" | "{" => {
                    if let Some(name) = recent.defined_macro() {
                        open.push(OpenDefinition { name: name.into(), depth });
                    }
                    depth += 1;
                }
                ")" | "]" | "}" => {
                    depth -= 1;
                    open.pop_if(|definition| definition.depth == depth);
                }
                _ => {}
            }
            recent.push(&token);
        }
        survey.judge_definitions();
        survey
    }

    /// Whether the macro `name` may show how its arguments are spelled and spaced, or compare
    /// them with a pattern in another file.
    pub fn sees_spelling(&self, name: &str) -> bool {
        match self.within {
            Crate::Template => false,
            _ if name == "stringify" => true,
            // With no other file, an unknown macro is std's, or one that a macro here defines.
            Crate::StdOnly if !self.defines(name) && !self.reaches_out => false,
            _ => !self.indifferent.contains(name),
        }
    }

    /// Whether the macro `name` is std's, and takes ordinary expressions.
    pub fn is_plain(&self, name: &str) -> bool {
        self.plain.contains(name)
    }

    /// Whether `concat!` is std's macro everywhere in the file.
    pub fn has_concat(&self) -> bool {
        self.has_prelude && self.is_plain("concat")
    }

    /// Whether the file defines a macro of this `name`.
    fn defines(&self, name: &str) -> bool {
        self.definitions.contains_key(name)
    }

    /// Whether another file may call the macros that it defines.
    pub fn shares_macros(&self) -> bool {
        self.reaches_out || !self.has_main && self.within == Crate::Unknown
    }

    fn trust(&mut self, macros: &str) {
        self.indifferent.extend(macros.split(' ').map(String::from));
    }

    fn definition(&mut self, name: &str) -> &mut Definition {
        self.definitions.entry(name.into()).or_default()
    }

    /// Takes in the token `text`, which follows the `recent` ones inside `depth` brackets.
    fn note_names(&mut self, recent: &Recent, text: &str, depth: usize) {
        match (recent.back(2), recent.back(1), text) {
            (_, "fn", "main") if depth == 0 => self.has_main = true,
            ("mod", _, ";") | (_, "include", "!") => self.reaches_out = true,
            (_, _, "macro_export") => self.reaches_out |= self.within == Crate::Unknown,
            (_, _, "no_implicit_prelude") => self.has_prelude = false,
            (_, name, "::") | ("extern", "crate", name) if MESSAGE_CRATES.contains(&name) => {
                self.trust(MESSAGE_MACROS);
            }
            // A call, a field or a function does not hide a macro. Any other use of its name may.
            (_, _, "!") | ("." | "fn", _, _) => {}
            (_, name, _) if name.len() > 2 => _ = self.plain.remove(name.trim_start_matches("r#")),
            _ => {}
        }
    }

    /// A macro that the file defines is indifferent, unless it leads to one that is not.
    fn judge_definitions(&mut self) {
        self.indifferent.extend(self.definitions.keys().cloned());
        let mut callers: HashMap<&str, Vec<&str>> = HashMap::new();
        let mut found: Vec<&str> = Vec::new();
        for (name, definition) in &self.definitions {
            // Its arguments may become patterns that another file's calls are compared with.
            if definition.defines_macros && self.shares_macros() {
                found.push(name);
            }
            for (called, _) in definition.calls.iter().filter(|(_, &count)| count > 0) {
                callers.entry(called).or_default().push(name);
                if self.sees_spelling(called) {
                    found.push(name);
                }
            }
        }
        while let Some(name) = found.pop() {
            self.indifferent.remove(name);
            found.extend(callers.remove(name).unwrap_or_default());
        }
    }
}

impl Definition {
    /// Takes in the token `text`, which follows the `recent` ones.
    fn note(&mut self, recent: &Recent, text: &str) {
        match text {
            "(" | "[" | "{" => {
                self.defines_macros |= recent.defined_macro().is_some();
                if let Some(name) = recent.called_macro() {
                    *self.calls.entry(name.into()).or_default() += 1;
                }
            }
            "ident" if recent.back(3) == "$" && recent.back(1) == ":" => {
                self.name_variables.insert(recent.back(2).into());
            }
            ")" if [5, 4, 3, 2].map(|back| recent.back(back)) == ["stringify", "!", "(", "$"]
                && self.name_variables.contains(recent.back(1)) =>
            {
                self.calls.entry("stringify".into()).and_modify(|count| *count -= 1);
            }
            _ => {}
        }
    }
}
