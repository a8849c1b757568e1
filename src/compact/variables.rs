//! Removes the variables that a program can do without. Inlining leaves one for each parameter.

use super::names::{Names, Role};
use super::program::Gathered;
use super::walk::{calls, count, each_block, each_expr, mentions, name_in, substitute, Let};
use syn::{parse_quote, Expr, Ident, Local, Member, Pat, Stmt, UnOp};

/// The blanks that stay at the head of a page, where flipquine reads them back.
const HEADER: [&str; 3] = ["drawing", "room", "binding.foot"];

/// Makes one pass over every block. Says whether it changed anything.
pub fn remove(Gathered { items, names, .. }: &mut Gathered) -> bool {
    let mut changed = false;
    each_block(items, |block| {
        for index in (0..block.stmts.len()).rev() {
            let (before, [statement, rest @ ..]) = block.stmts.split_at_mut(index) else {
                continue;
            };
            let mut scope = Scope { before, rest, names };
            if let Some(instead) = split_pattern(statement).or_else(|| scope.do_without(statement))
            {
                block.stmts.splice(index..=index, instead);
                changed = true;
            }
        }
    });
    changed
}

/// `let (a, b) = (x, y);` becomes `let a = x; let b = y;`, and `let _ = x;` nothing.
fn split_pattern(statement: &Stmt) -> Option<Vec<Stmt>> {
    let Stmt::Local(Local { pat, init: Some(init), .. }) = statement else { return None };
    match (pat, &*init.expr) {
        _ if init.diverge.is_some() => None,
        (Pat::Wild(_), Expr::Path(_)) => Some(Vec::new()),
        (Pat::Tuple(patterns), Expr::Tuple(values))
            if !patterns.elems.iter().any(|part| matches!(part, Pat::Rest(_))) =>
        {
            let pairs = patterns.elems.iter().zip(&values.elems);
            Some(pairs.map(|(pattern, value)| parse_quote!(let #pattern = #value;)).collect())
        }
        _ => None,
    }
}

/// Where a variable can be seen.
struct Scope<'a> {
    /// The statements of its block before its `let`, and after.
    before: &'a [Stmt],
    rest: &'a mut [Stmt],
    names: &'a mut Names,
}

impl Scope<'_> {
    /// Rewrites the rest to do without `statement`, and gives what takes its place.
    fn do_without(&mut self, statement: &Stmt) -> Option<Vec<Stmt>> {
        let Let { name, ty, value } = Let::of(statement)?;
        if name_in(value).is_some() && mentions(self.rest, name) == 0 {
            return Some(Vec::new());
        }
        if ty.is_some() {
            return None;
        }
        if let Some(parts) = self.split_tuple(name, value) {
            return Some(parts);
        }
        let can_go = match value {
            Expr::Closure(_) => self.is_called_once(name),
            _ if self.names.is_mutable(name) => self.takes_over(value),
            _ => self.is_second_name(name, value) || self.can_move_to_only_use(name, value),
        };
        can_go.then(|| {
            substitute(self.rest, name, value);
            Vec::new()
        })
    }

    /// `let size = (x, y); size.0 * size.1` becomes `let a = x; let b = y; a * b`.
    fn split_tuple(&mut self, name: &Ident, value: &Expr) -> Option<Vec<Stmt>> {
        let Expr::Tuple(values) = value else { return None };
        let place_in = |expr: &Expr| match expr {
            Expr::Field(field) if name_in(&field.base) == Some(name) => match &field.member {
                Member::Unnamed(place) => Some(place.index as usize),
                Member::Named(_) => None,
            },
            _ => None,
        };
        if count(self.rest, |expr| place_in(expr).is_some()) < mentions(self.rest, name) {
            return None;
        }
        let is_mutable = self.names.is_mutable(name);
        let parts =
            Vec::from_iter(values.elems.iter().map(|_| self.names.add_variable(is_mutable)));
        each_expr(self.rest, |expr| {
            if let Some(part) = place_in(expr).map(|place| &parts[place]) {
                *expr = parse_quote!(#part);
            }
        });
        let mutability = is_mutable.then(<syn::Token![mut]>::default);
        let pairs = parts.iter().zip(&values.elems);
        Some(pairs.map(|(part, value)| parse_quote!(let #mutability #part = #value;)).collect())
    }

    /// `let a = b; f(a, a)` becomes `f(b, b)`, and `let a = &b; f(a, a)` becomes `f(&b, &b)`.
    fn is_second_name(&mut self, name: &Ident, value: &Expr) -> bool {
        let Expr::Reference(reference) = value else {
            return name_in(value).is_some_and(|original| self.stays_the_same(original));
        };
        // `f(a, &a.0)` may compile where `f(&mut b, &b.0)` does not.
        let looks_through = |expr: &mut Expr| looked_through(expr).and_then(name_in) == Some(name);
        if reference.mutability.is_some()
            && count(self.rest, looks_through) < mentions(self.rest, name)
        {
            return false;
        }
        match name_in(&reference.expr) {
            // The borrow checker has seen to it that `b` changes only through `a`.
            Some(borrowed) => self.names.is_variable(borrowed),
            None => root_of(&reference.expr).is_some_and(|root| self.stays_the_same(root)),
        }
    }

    /// `let mut a = f(); let mut b = a; b += 1` becomes `let mut a = f(); a += 1`.
    fn takes_over(&mut self, value: &Expr) -> bool {
        let mut declared = self.before.iter().filter_map(Let::of).map(|binding| binding.name);
        let original = declared.find(|&name| name_in(value) == Some(name));
        original.is_some_and(|name| self.names.is_mutable(name) && mentions(self.rest, name) == 0)
    }

    fn stays_the_same(&mut self, name: &Ident) -> bool {
        self.names.is_variable(name)
            && (!self.names.is_mutable(name) || mentions(self.rest, name) == 0)
    }

    /// `let a = |n| n; a(1)` becomes `(|n| n)(1)`.
    fn is_called_once(&mut self, name: &Ident) -> bool {
        mentions(self.rest, name) == 1 && count(self.rest, |expr| calls(expr, name)) == 1
    }

    /// `let a = b + 1; f(a)` becomes `f(b + 1)`.
    fn can_move_to_only_use(&mut self, name: &Ident, value: &Expr) -> bool {
        if !self.is_fixed(value) || mentions(self.rest, name) != 1 {
            return false;
        }
        // A loop would compute it again and again. Only literals cost nothing there.
        let has_variables =
            |part: &mut Expr| name_in(part).is_some_and(|n| self.names.is_variable(n));
        let repeats_it = |expr: &mut Expr| {
            matches!(expr, Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_) | Expr::Closure(_))
                && mentions(expr, name) > 0
        };
        count(&mut value.clone(), has_variables) == 0 || count(self.rest, repeats_it) == 0
    }

    /// Whether `value` comes out the same wherever it is computed.
    fn is_fixed(&self, value: &Expr) -> bool {
        match value {
            Expr::Lit(_) => true,
            Expr::Binary(binary) => self.is_fixed(&binary.left) && self.is_fixed(&binary.right),
            Expr::Unary(unary) => !matches!(unary.op, UnOp::Deref(_)) && self.is_fixed(&unary.expr),
            Expr::Cast(cast) => self.is_fixed(&cast.expr),
            Expr::Tuple(tuple) => tuple.elems.iter().all(|part| self.is_fixed(part)),
            _ => match name_in(value).and_then(|name| self.names.role(name)) {
                Some(Role::Blank { field }) => !HEADER.iter().any(|part| field.starts_with(part)),
                role => matches!(role, Some(Role::Variable { is_mutable: false } | Role::Source)),
            },
        }
    }
}

/// The `a` of `a.0.1` and of `*a`.
fn root_of(place: &Expr) -> Option<&Ident> {
    match place {
        Expr::Field(field) => root_of(&field.base),
        Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => name_in(&unary.expr),
        _ => name_in(place),
    }
}

/// The `a` of `a.0`, `a[i]`, `a.len()` and `*a`.
fn looked_through(expr: &Expr) -> Option<&Expr> {
    match expr {
        Expr::Field(field) => Some(&field.base),
        Expr::Index(index) => Some(&index.expr),
        Expr::MethodCall(call) => Some(&call.receiver),
        Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => Some(&unary.expr),
        _ => None,
    }
}
