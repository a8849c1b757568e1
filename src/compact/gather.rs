//! Finds the items that a program reaches, and gives everything that they declare a name
//! that nothing else has. No later step can then mistake one thing for another.

use super::walk::mentions;
use super::{macros, rules, scopes, Reason, Refusal};
use quote::{format_ident, ToTokens};
use std::collections::{BTreeMap, BTreeSet};
use syn::{Ident, Item, UseTree};

/// One file of `templates/`.
pub struct Template {
    pub path: String,
    pub text: String,
}

/// The items of one program, without docs or `pub`. The entry is the first.
pub struct Gathered {
    pub entry_file: String,
    pub items: Vec<Item>,
    /// What its files import, after `std::`.
    pub imports: Vec<UseTree>,
}

/// An item's file, without folder or extension, and its name.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Address {
    module: String,
    name: String,
}

struct Module<'a> {
    path: &'a str,
    file: syn::File,
}

pub fn gather(templates: &[Template], entry: &str) -> Result<Gathered, Refusal> {
    let modules = parse(templates)?;
    let (module, home) = (modules.iter().find(|(_, module)| module.item(entry).is_some()))
        .ok_or(Refusal { file: entry.into(), reason: Reason::NoEntry })?;
    let mut gatherer = Gatherer::default();
    gatherer.name_for(Address { module: module.clone(), name: entry.into() });

    let mut items = Vec::new();
    while let Some((address, name)) = gatherer.reached.get(items.len()).cloned() {
        let module = &modules[&address.module];
        let item = gatherer.prepare(&modules, &address, name);
        items.push(item.map_err(|reason| Refusal { file: module.path.into(), reason })?);
    }
    let mut imports = Vec::new();
    for path in gatherer.imports {
        // A trait is used without being named.
        let name = format_ident!("{}", path.rsplit("::").next().unwrap_or_default());
        if scopes::is_capitalised(&name) || mentions(&mut items[..], &name) > 0 {
            imports.extend(syn::parse_str::<UseTree>(&path));
        }
    }
    Ok(Gathered { entry_file: home.path.into(), items, imports })
}

fn parse(templates: &[Template]) -> Result<BTreeMap<String, Module<'_>>, Refusal> {
    let mut modules = BTreeMap::new();
    for Template { path, text } in templates {
        let refuse = |error: syn::Error| Refusal { file: path.clone(), reason: error.into() };
        let stem = std::path::Path::new(path).file_stem().unwrap_or_default();
        let module = Module { path, file: syn::parse_file(text).map_err(refuse)? };
        modules.insert(stem.to_string_lossy().into_owned(), module);
    }
    Ok(modules)
}

impl Module<'_> {
    fn item(&self, name: &str) -> Option<&Item> {
        self.file.items.iter().find(|item| name_of(item).is_some_and(|own| own == name))
    }
}

#[derive(Default)]
struct Gatherer {
    /// The items found so far, and their new names.
    reached: Vec<(Address, Ident)>,
    imports: BTreeSet<String>,
    /// How many variables have been named.
    variables: usize,
}

impl Gatherer {
    fn name_for(&mut self, address: Address) -> Ident {
        if let Some((_, name)) = self.reached.iter().find(|(other, _)| *other == address) {
            return name.clone();
        }
        let name = format_ident!("{}__item{}", address.name, self.reached.len());
        self.reached.push((address, name.clone()));
        name
    }

    /// The item at `address`, checked and renamed. Whatever it mentions is reached too.
    fn prepare(
        &mut self,
        modules: &BTreeMap<String, Module>,
        address: &Address,
        name: Ident,
    ) -> Result<Item, Reason> {
        let module = &modules[&address.module];
        rules::check_file(&module.file)?;
        let visible = self.visible_items(modules, &address.module)?;
        let mut item = module.item(&address.name).ok_or(Reason::NoEntry)?.clone();
        macros::to_calls(&mut item)?;
        rules::check_and_strip(&mut item)?;

        let first_variable = self.variables;
        let mut item_called =
            |name: &Ident| Some(self.name_for(visible.get(&name.to_string())?.clone()));
        self.variables = scopes::rename(&mut item, first_variable, &mut item_called);
        match &mut item {
            Item::Fn(item) => item.sig.ident = name,
            Item::Struct(item) => item.ident = name,
            Item::Const(item) => item.ident = name,
            Item::Type(item) => item.ident = name,
            _ => {}
        }
        Ok(item)
    }

    /// The templates' items that `module` declares or imports. Notes its imports from std.
    fn visible_items(
        &mut self,
        modules: &BTreeMap<String, Module>,
        module: &str,
    ) -> Result<BTreeMap<String, Address>, Reason> {
        let mut paths = Vec::new();
        for item in &modules[module].file.items {
            match item {
                Item::Use(item) => list_paths("", &item.tree, &mut paths)?,
                _ => paths.extend(name_of(item).map(|name| format!("{module}::{name}"))),
            }
        }
        let mut visible = BTreeMap::new();
        for path in paths {
            if let Some(within_std) = path.strip_prefix("std::") {
                self.imports.insert(within_std.trim_end_matches("::self").into());
                continue;
            }
            let mut parts = path.rsplit("::").map(String::from);
            let (name, module) =
                (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
            if modules.get(&module).and_then(|module| module.item(&name)).is_none() {
                return Err(Reason::Import(path));
            }
            visible.insert(name.clone(), Address { module, name });
        }
        Ok(visible)
    }
}

/// The name of an item of a sort that can travel.
pub fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Const(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

fn list_paths(prefix: &str, tree: &UseTree, paths: &mut Vec<String>) -> Result<(), Reason> {
    match tree {
        UseTree::Path(path) => list_paths(&format!("{prefix}{}::", path.ident), &path.tree, paths)?,
        UseTree::Group(group) => {
            group.items.iter().try_for_each(|tree| list_paths(prefix, tree, paths))?
        }
        UseTree::Name(leaf) => paths.push(format!("{prefix}{}", leaf.ident)),
        other => return Err(Reason::Import(format!("{prefix}{}", other.to_token_stream()))),
    }
    Ok(())
}
