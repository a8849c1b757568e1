//! Finds the items that a program reaches, and gives all that they declare unique names.

use super::names::{Names, Role};
use super::program::{Form, Gathered};
use super::refusal::{Reason, Refusal};
use super::rules::name_of;
use super::walk::mentions;
use super::{entry, macros, rules, scopes};
use quote::{format_ident, ToTokens};
use std::collections::{BTreeMap, BTreeSet};
use syn::{Ident, Item, UseTree};

/// One file of `templates/`.
pub struct Template {
    pub path: String,
    pub text: String,
}

/// All the templates, parsed. Each goes by its file's name, without folder or extension.
pub struct Templates(BTreeMap<String, Module>);

struct Module {
    path: String,
    items: Vec<Item>,
}

/// Where an item is declared.
#[derive(Clone, PartialEq, Eq)]
struct Address {
    module: String,
    name: String,
}

impl Templates {
    pub fn parse(templates: &[Template]) -> Result<Self, Refusal> {
        let mut modules = BTreeMap::new();
        for Template { path, text } in templates {
            let refuse = |error: syn::Error| Refusal { file: path.clone(), reason: error.into() };
            let items = syn::parse_file(text).map_err(refuse)?.items;
            let stem = std::path::Path::new(path).file_stem().unwrap_or_default();
            let module = Module { path: path.clone(), items };
            if let Some(other) = modules.insert(stem.to_string_lossy().into(), module) {
                return Err(Refusal { file: path.clone(), reason: Reason::SameName(other.path) });
            }
        }
        Ok(Templates(modules))
    }

    /// The file that holds `entry`, and the program that it starts.
    pub(super) fn gather(&self, entry: &str, form: Form) -> Result<(&str, Gathered), Refusal> {
        let mut places =
            self.0.keys().map(|key| Address { module: key.clone(), name: entry.into() });
        let (first, function) = places
            .find_map(|address| Some((address.clone(), self.item(&address)?)))
            .ok_or(Refusal { file: entry.into(), reason: Reason::NoEntry })?;
        let mut gatherer = Gatherer::default();
        gatherer.name_for(&first);

        let mut items = Vec::new();
        while let Some((address, _)) = gatherer.reached.get(items.len()).cloned() {
            let file = self.0[&address.module].path.clone();
            items
                .push(gatherer.prepare(self, &address).map_err(|reason| Refusal { file, reason })?);
        }
        let mut imports = Vec::new();
        for path in gatherer.imports {
            // A capitalised import may be a trait, whose methods are called without naming it.
            let name = format_ident!("{}", path.rsplit("::").next().unwrap_or_default());
            if scopes::is_capitalised(&name) || mentions(&mut items, &name) > 0 {
                imports.extend(syn::parse_str::<UseTree>(&path));
            }
        }
        let (parameters, names) = (entry::parameters_of(function), gatherer.names);
        Ok((&self.0[&first.module].path, Gathered { form, items, imports, parameters, names }))
    }

    fn item(&self, address: &Address) -> Option<&Item> {
        let items = &self.0.get(&address.module)?.items;
        items.iter().find(|item| name_of(item).is_some_and(|name| *name == address.name))
    }
}

#[derive(Default)]
struct Gatherer {
    /// The items found so far, and their new names.
    reached: Vec<(Address, Ident)>,
    imports: BTreeSet<String>,
    names: Names,
}

impl Gatherer {
    fn name_for(&mut self, address: &Address) -> Ident {
        if let Some((_, name)) = self.reached.iter().find(|(other, _)| other == address) {
            return name.clone();
        }
        let name = self.names.add(Role::Item { written: address.name.clone() });
        self.reached.push((address.clone(), name.clone()));
        name
    }

    /// The item at `address`, checked and renamed. The items that it mentions join `reached`.
    fn prepare(&mut self, templates: &Templates, address: &Address) -> Result<Item, Reason> {
        rules::check_file(&templates.0[&address.module].items)?;
        let visible = self.visible_items(templates, &address.module)?;
        let mut item = templates.item(address).ok_or(Reason::NoEntry)?.clone();
        macros::to_calls(&mut item)?;
        rules::check_item(&mut item)?;

        scopes::rename(&mut item, &mut |name| match name {
            scopes::Name::NewVariable { is_mutable } => Some(self.names.add_variable(is_mutable)),
            scopes::Name::Other(written) => {
                let found = visible.iter().find(|address| *written == address.name)?;
                Some(self.name_for(found))
            }
        });
        let name = self.name_for(address);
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
        templates: &Templates,
        module: &str,
    ) -> Result<Vec<Address>, Reason> {
        let mut paths = Vec::new();
        for item in &templates.0[module].items {
            match item {
                Item::Use(item) => list_paths("", &item.tree, &mut paths)?,
                _ => paths.extend(name_of(item).map(|name| format!("{module}::{name}"))),
            }
        }
        let mut visible = Vec::new();
        for path in paths {
            if let Some(within_std) = path.strip_prefix("std::") {
                self.imports.insert(within_std.trim_end_matches("::self").into());
                continue;
            }
            let mut parts = path.rsplit("::").map(String::from);
            let name = parts.next().unwrap_or_default();
            let address = Address { module: parts.next().unwrap_or_default(), name };
            templates.item(&address).ok_or(Reason::Import(path))?;
            visible.push(address);
        }
        Ok(visible)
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
