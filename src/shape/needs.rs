//! Finds out whether a program has rustc read some other file, which must then not be written over.

use super::recent::Recent;
use super::source::Source;
use crate::rust::quoted::Quoted;
use same_file::is_same_file;
use std::path::Path;

/// Whether `text`, a program in the folder `home`, includes `file` or names it as a module.
pub fn needs_file(text: &str, home: &Path, file: &Path) -> bool {
    let (Ok(home), Ok(file)) = (home.canonicalize(), file.canonicalize()) else { return false };
    let Ok(source) = Source::read(text) else { return false };
    // A module's file, and those of the modules within it, have its name somewhere in their path.
    let below_home = &file.strip_prefix(&home).unwrap_or(Path::new("")).with_extension("");
    let is_rust = file.extension().is_some_and(|extension| extension == "rs");
    let mut recent = Recent::default();
    for token in source.tokens() {
        let is_needed = match [recent.back(3), recent.back(2), recent.back(1)] {
            [_, "mod", name] if token.text == ";" => {
                is_rust && below_home.iter().any(|part| part == name.trim_start_matches("r#"))
            }
            ["include" | "include_str" | "include_bytes", "!", _] | ["[", "path", "="] => {
                Quoted::text_of(&token.text)
                    .is_some_and(|path| is_same_file(home.join(path), &file).unwrap_or(false))
            }
            _ => false,
        };
        if is_needed {
            return true;
        }
        recent.push(&token);
    }
    false
}
