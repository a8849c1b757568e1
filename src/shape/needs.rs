//! Finds the other files that a program has rustc read.

use super::recent::Recent;
use super::source::Source;
use crate::rust::quoted::Quoted;
use std::ffi::OsStr;
use std::path::Path;

/// Code that has rustc read another file.
#[derive(Debug, thiserror::Error)]
pub enum FileRequest {
    #[error("mod {name};")]
    Module { name: String },
    /// A call of `include!`, `include_str!` or `include_bytes!`.
    #[error("{name}!")]
    Include { name: String },
}

/// A request for a file, and the line of the source that makes it.
pub struct OtherFile {
    pub request: FileRequest,
    pub line: usize,
}

impl FileRequest {
    /// The request that the last of the `recent` tokens completes, if it completes one.
    pub fn ending(recent: &Recent) -> Option<Self> {
        match recent.last_three() {
            ["mod", name, ";"] => Some(FileRequest::Module { name: name.into() }),
            [_, name @ ("include" | "include_bytes" | "include_str"), "!"] => {
                Some(FileRequest::Include { name: name.into() })
            }
            _ => None,
        }
    }
}

/// Each place at which `source` asks for another file.
pub fn other_files(source: &Source) -> impl Iterator<Item = OtherFile> + '_ {
    let mut recent = Recent::default();
    source.tokens().filter_map(move |token| {
        recent.push(&token);
        Some(OtherFile { request: FileRequest::ending(&recent)?, line: token.position.line })
    })
}

/// Whether `file` exists, and the program `text` in the folder `home` may need it.
///
/// Only names are compared, since `cfg_attr`, `concat!` and `env!` can put any path together.
pub fn may_need(text: &str, home: &Path, file: &Path) -> bool {
    let (Ok(home), Ok(target)) = (home.canonicalize(), file.canonicalize()) else { return false };
    let Ok(source) = Source::read(text) else { return false };
    // If `file` is a link, the program may know it by either name.
    let names = Vec::from_iter(file.file_name().into_iter().chain(target.file_name()));
    let below_home = target.strip_prefix(home).ok();
    has_string_naming(&source, &names)
        || has_module_holding(&source, &names, below_home.unwrap_or(Path::new("")))
}

/// Whether a string in `source` is one of these file `names`, or a path that ends in one.
fn has_string_naming(source: &Source, names: &[&OsStr]) -> bool {
    let tokens = source.tokens().filter(|token| !token.in_doc_comment);
    let mut strings = tokens.filter_map(|token| Quoted::text_of(&token.text));
    strings.any(|string| Path::new(&string).file_name().is_some_and(|name| names.contains(&name)))
}

/// Whether `source` has a module for a file of these `names`, or for a folder on its `path`.
fn has_module_holding(source: &Source, names: &[&OsStr], path: &Path) -> bool {
    let is_rust = path.extension() == Some("rs".as_ref());
    other_files(source).any(|OtherFile { request, .. }| {
        let FileRequest::Module { name } = request else { return false };
        let stem = name.trim_start_matches("r#");
        names.contains(&format!("{stem}.rs").as_ref())
            || is_rust && path.iter().any(|folder| folder == stem)
    })
}
