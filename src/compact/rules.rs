//! What a template may not hold, because compacting could change its meaning.

use super::gather::name_of;
use super::scopes::is_capitalised;
use super::walk::spelling;
use super::Reason;
use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Generics, Ident, Item, Stmt, UseName, UsePath, UseTree, Visibility};

/// These attributes speak only to people, linters and the optimiser.
const IDLE_ATTRIBUTES: [&str; 5] = ["doc", "allow", "expect", "inline", "must_use"];

/// A tuple has all of these, and they mean the same for it. `Debug` would not.
const TUPLE_TRAITS: [&str; 8] =
    ["Clone", "Copy", "Default", "Eq", "Hash", "Ord", "PartialEq", "PartialOrd"];

/// Inlining changes when values are dropped, which these would show.
const SEE_DROPS: [&str; 15] = [
    "Arc",
    "BufWriter",
    "Child",
    "File",
    "LineWriter",
    "Mutex",
    "OpenOptions",
    "Rc",
    "RefCell",
    "RwLock",
    "drain",
    "lock",
    "mpsc",
    "net",
    "piped",
];

/// These would show that a struct has become a tuple, or where the code now stands.
const SEE_SOURCE: [&str; 6] = ["Any", "Backtrace", "Location", "TypeId", "any", "panic"];

/// These have surprising types. Plain rustc means edition 2015, where an array's `into_iter`
/// yields references; and the `len` of a file's metadata is no `usize`.
const MISLEADING: [&str; 3] = ["into_iter", "metadata", "symlink_metadata"];

/// Refuses a file whose items could mean something else without their neighbours.
pub fn check_file(file: &syn::File) -> Result<(), Reason> {
    file.attrs.iter().try_for_each(check_attribute)?;
    for item in &file.items {
        match item {
            Item::Use(item) => {
                item.attrs.iter().try_for_each(check_attribute)?;
                let mut checker = Checker { verdict: Ok(()) };
                checker.visit_use_tree_mut(&mut item.tree.clone());
                checker.verdict?;
            }
            // In a pattern, a lower-case constant could not be told from a variable.
            Item::Const(item) if !is_capitalised(&item.ident) => {
                return Err(Reason::Name(item.ident.to_string()))
            }
            _ if name_of(item).is_some() => {}
            _ => return Err(Reason::Item(start_of(item))),
        }
    }
    Ok(())
}

/// Checks an item, and removes its attributes and `pub`.
pub fn check_and_strip(item: &mut Item) -> Result<(), Reason> {
    let mut checker = Checker { verdict: Ok(()) };
    checker.visit_item_mut(item);
    checker.verdict
}

fn check_attribute(attribute: &Attribute) -> Result<(), Reason> {
    let is_one_of = |path: &syn::Path, names: &[&str]| names.iter().any(|name| path.is_ident(name));
    let mut is_idle = is_one_of(attribute.path(), &IDLE_ATTRIBUTES);
    if attribute.path().is_ident("derive") {
        is_idle = true;
        attribute.parse_nested_meta(|derived| {
            is_idle &= is_one_of(&derived.path, &TUPLE_TRAITS);
            Ok(())
        })?;
    }
    is_idle.then_some(()).ok_or_else(|| Reason::Attribute(spelling(attribute)))
}

/// Enough of `syntax` to find it by.
fn start_of(syntax: &impl ToTokens) -> String {
    syntax.to_token_stream().to_string().chars().take(60).collect()
}

struct Checker {
    verdict: Result<(), Reason>,
}

impl Checker {
    fn check_name_from_std(&mut self, name: &Ident) {
        if SEE_DROPS.iter().chain(&SEE_SOURCE).chain(&MISLEADING).any(|other| name == other) {
            self.verdict = Err(Reason::Name(name.to_string()));
        }
    }
}

impl VisitMut for Checker {
    fn visit_visibility_mut(&mut self, visibility: &mut Visibility) {
        *visibility = Visibility::Inherited;
    }

    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        if let Err(reason) = attributes.drain(..).try_for_each(|one| check_attribute(&one)) {
            self.verdict = Err(reason);
        }
    }

    fn visit_generics_mut(&mut self, generics: &mut Generics) {
        if !generics.params.is_empty() {
            self.verdict = Err(Reason::Item(start_of(generics)));
        }
    }

    fn visit_stmt_mut(&mut self, statement: &mut Stmt) {
        match statement {
            Stmt::Item(item) => self.verdict = Err(Reason::Item(start_of(item))),
            _ => visit_mut::visit_stmt_mut(self, statement),
        }
    }

    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        self.verdict = Err(Reason::Macro(start_of(&call.path)));
    }

    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        let is_qualified = path.segments.len() > 1;
        for segment in &path.segments {
            // A lone name is the template's own, or was checked where it was imported.
            if is_qualified {
                self.check_name_from_std(&segment.ident);
            }
        }
        visit_mut::visit_path_mut(self, path);
    }

    fn visit_use_tree_mut(&mut self, tree: &mut UseTree) {
        match tree {
            UseTree::Path(UsePath { ident, .. }) | UseTree::Name(UseName { ident }) => {
                self.check_name_from_std(ident)
            }
            _ => {}
        }
        visit_mut::visit_use_tree_mut(self, tree);
    }

    fn visit_expr_method_call_mut(&mut self, call: &mut syn::ExprMethodCall) {
        if SEE_DROPS.iter().chain(&MISLEADING).any(|name| call.method == name) {
            self.verdict = Err(Reason::Name(call.method.to_string()));
        }
        visit_mut::visit_expr_method_call_mut(self, call);
    }

    fn visit_ident_mut(&mut self, name: &mut Ident) {
        // The compactor's own names have `__` in them.
        let text = name.to_string();
        if text.contains("__") && super::macros::macro_called(name).is_none() {
            self.verdict = Err(Reason::Name(text));
        }
    }
}
