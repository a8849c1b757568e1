//! What each of a program's own names stands for.
//!
//! Every declaration gets a name that nothing else has, so a pass can move code anywhere without
//! one name hiding another. At the end they all become letters.

use super::refusal::Reason;
use crate::rust::lex::Token;
use quote::format_ident;
use std::collections::HashMap;
use syn::Ident;

/// The letters that names become. `U` is missing, since it stands for `usize`.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTVWXYZ";

#[derive(Clone, PartialEq, Eq)]
pub enum Role {
    /// A function, struct, constant or alias, and its name in the template.
    Item {
        written: String,
    },
    Variable {
        is_mutable: bool,
    },
    /// A variable that people search for and edit, so it has this name and no letter.
    Named(String),
    /// A value that the generator fills in, from a field such as `board.floor`.
    Blank {
        field: String,
    },
    /// A page's own text.
    Source,
}

#[derive(Default)]
pub struct Names {
    roles: HashMap<String, Role>,
}

impl Names {
    /// A new name.
    pub fn add(&mut self, role: Role) -> Ident {
        let name = format_ident!("name_{}", self.roles.len());
        self.roles.insert(name.to_string(), role);
        name
    }

    pub fn add_variable(&mut self, is_mutable: bool) -> Ident {
        self.add(Role::Variable { is_mutable })
    }

    /// Gives `None` for a name that is not the program's own, such as `len`.
    pub fn role(&self, name: &impl ToString) -> Option<&Role> {
        self.roles.get(&name.to_string())
    }

    pub fn is_variable(&self, name: &Ident) -> bool {
        matches!(self.role(name), Some(Role::Variable { .. }))
    }

    pub fn is_mutable(&self, name: &Ident) -> bool {
        matches!(self.role(name), Some(Role::Variable { is_mutable: true }))
    }

    /// What the template calls an item.
    pub fn written(&self, item: &Ident) -> String {
        match self.role(item) {
            Some(Role::Item { written }) => written.clone(),
            _ => item.to_string(),
        }
    }

    /// An item keeps its letter, and a variable's is free again after its last mention:
    /// `let one = f(); g(one); let two = f();` becomes `let a = f(); g(a); let a = f();`.
    pub fn give_letters(&self, tokens: &mut [Token]) -> Result<(), Reason> {
        let mut last_mentions = HashMap::new();
        let mut items = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            match self.role(&token.text) {
                Some(Role::Variable { .. }) => {
                    last_mentions.insert(token.text.clone(), index);
                }
                Some(Role::Item { .. }) if !items.contains(&token.text) => {
                    items.push(token.text.clone())
                }
                _ => {}
            }
        }
        // The name that has each letter at present.
        let mut holders = Vec::from_iter(items.into_iter().map(Some));
        holders.resize(holders.len().max(LETTERS.len()), None);
        for (index, token) in tokens.iter_mut().enumerate() {
            if !matches!(self.role(&token.text), Some(Role::Variable { .. } | Role::Item { .. })) {
                continue;
            }
            let name = Some(token.text.clone());
            let own = holders.iter().position(|holder| *holder == name);
            let place = own.or(holders.iter().position(Option::is_none)).unwrap_or(LETTERS.len());
            let letter = LETTERS.get(place..=place).ok_or(Reason::TooManyNames)?;
            holders[place] = name.filter(|name| last_mentions.get(name) != Some(&index));
            token.text = letter.into();
        }
        Ok(())
    }
}
