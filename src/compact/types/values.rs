//! The evident type of each sort of expression.

use super::known::{Known, NOTHING};
use super::{known_result, literal_type, Typer};
use crate::compact::macros::macro_in;
use crate::compact::walk::name_in;
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, ExprField, ExprIf, ExprIndex, ExprUnary, Member, UnOp};

impl Typer {
    pub fn value(&mut self, expr: &mut Expr, forced: &Known) -> Known {
        if let Some(known) = self.typed_value(expr, forced) {
            return known;
        }
        let called_macro = macro_in(expr);
        match expr {
            Expr::Lit(literal) => literal_type(&mut literal.lit, forced),
            Expr::Path(_) => self.variable(expr, forced),
            Expr::Block(block) if block.label.is_none() => self.block(&mut block.block, forced),
            Expr::Binary(binary) => self.binary(binary, forced),
            Expr::Call(call) => self.call(call, called_macro.as_deref(), forced),
            Expr::MethodCall(call) => self.method_call(call),
            Expr::Index(index) => self.index(index),
            Expr::Cast(cast) => {
                self.visit_expr_mut(&mut cast.expr);
                Known::of(&cast.ty)
            }
            Expr::Reference(reference) => Known::Reference {
                is_mutable: reference.mutability.is_some(),
                to: Box::new(self.value(&mut reference.expr, NOTHING)),
            },
            Expr::Unary(unary) => self.unary(unary, forced),
            Expr::Field(field) => self.field(field),
            Expr::Tuple(tuple) => {
                let forced = if let Known::Tuple(parts) = forced { &parts[..] } else { &[] };
                let forced = forced.iter().chain(std::iter::repeat(NOTHING));
                Known::Tuple(
                    tuple
                        .elems
                        .iter_mut()
                        .zip(forced)
                        .map(|(part, ty)| self.value(part, ty))
                        .collect(),
                )
            }
            Expr::Array(array) => {
                let element =
                    self.alike(array.elems.iter_mut(), forced.element().unwrap_or(NOTHING));
                Known::Array(Box::new(element))
            }
            Expr::Repeat(repeat) => {
                self.value(&mut repeat.len, &Known::named("usize"));
                Known::Array(Box::new(
                    self.value(&mut repeat.expr, forced.element().unwrap_or(NOTHING)),
                ))
            }
            Expr::Range(range) => {
                let ends = range.start.iter_mut().chain(&mut range.end).map(|end| &mut **end);
                Known::Iterator(Box::new(self.alike(ends, forced)))
            }
            Expr::Try(tried) => match self.value(&mut tried.expr, NOTHING) {
                Known::Option(inner) => *inner,
                _ => Known::Nothing,
            },
            Expr::If(choice) => self.branches(choice, forced),
            Expr::Match(choice) => {
                let subject = self.value(&mut choice.expr, NOTHING);
                choice.arms.iter_mut().for_each(|arm| self.bind(&mut arm.pat, &subject));
                self.alike(choice.arms.iter_mut().map(|arm| &mut *arm.body), forced)
            }
            Expr::Closure(closure) => {
                let forced = if let Known::Function(inputs) = forced { &inputs[..] } else { &[] };
                for (place, parameter) in closure.inputs.iter_mut().enumerate() {
                    self.bind(parameter, forced.get(place).unwrap_or(NOTHING));
                }
                self.value(&mut closure.body, &known_result(&closure.output));
                Known::Nothing
            }
            _ => self.without_value(expr),
        }
    }

    /// Follows the types through the expressions whose own value is of no interest.
    fn without_value(&mut self, expr: &mut Expr) -> Known {
        match expr {
            Expr::Assign(assignment) => {
                let target = self.value(&mut assignment.left, NOTHING);
                self.value(&mut assignment.right, &target);
            }
            Expr::Let(test) => {
                let subject = self.value(&mut test.expr, NOTHING);
                self.bind(&mut test.pat, &subject);
            }
            Expr::ForLoop(each) => {
                let item = self.value(&mut each.expr, NOTHING).item();
                self.bind(&mut each.pat, &item);
                self.visit_block_mut(&mut each.body);
            }
            _ => visit_mut::visit_expr_mut(self, expr),
        }
        Known::Nothing
    }

    /// A variable of some integer type has, from here on, the one that is forced on it.
    pub fn variable(&mut self, path: &Expr, forced: &Known) -> Known {
        let Some(known) = name_in(path).and_then(|name| self.names.get_mut(name)) else {
            return Known::Nothing;
        };
        if *known == Known::SomeInteger && forced.is_integer() {
            *known = forced.clone();
        }
        known.clone()
    }

    /// The type of values that must all have the same. Literals come last, to take it from the rest.
    fn alike<'a>(&mut self, values: impl Iterator<Item = &'a mut Expr>, forced: &Known) -> Known {
        let mut values: Vec<&mut Expr> = values.collect();
        values.sort_by_key(|value| matches!(value, Expr::Lit(_)));
        let mut shared = forced.clone();
        let mut found = Vec::new();
        for value in values {
            let own = self.value(value, &shared);
            if own.is_integer() {
                shared = own.clone();
            }
            found.push(own);
        }
        if shared.is_integer() {
            return shared;
        }
        found.into_iter().reduce(common).unwrap_or(Known::Nothing)
    }

    fn unary(&mut self, unary: &mut ExprUnary, forced: &Known) -> Known {
        if let UnOp::Deref(_) = unary.op {
            return match self.value(&mut unary.expr, NOTHING) {
                Known::Reference { to, .. } => *to,
                _ => Known::Nothing,
            };
        }
        let own = self.value(&mut unary.expr, if forced.is_integer() { forced } else { NOTHING });
        if own.is_any_integer() || own == Known::named("bool") {
            own
        } else {
            Known::Nothing
        }
    }

    fn field(&mut self, field: &mut ExprField) -> Known {
        match (self.value(&mut field.base, NOTHING).behind_references(), &field.member) {
            (Known::Tuple(parts), Member::Unnamed(place)) => {
                parts.get(place.index as usize).unwrap_or(NOTHING).clone()
            }
            _ => Known::Nothing,
        }
    }

    fn branches(&mut self, choice: &mut ExprIf, forced: &Known) -> Known {
        self.visit_expr_mut(&mut choice.cond);
        let first = self.block(&mut choice.then_branch, forced);
        let Some((_, otherwise)) = &mut choice.else_branch else { return Known::Nothing };
        let second = self.value(otherwise, if first.is_integer() { &first } else { forced });
        if first == second || first.is_integer() {
            first
        } else {
            Known::Nothing
        }
    }

    fn index(&mut self, index: &mut ExprIndex) -> Known {
        let Some(element) = self.value(&mut index.expr, NOTHING).element().cloned() else {
            self.visit_expr_mut(&mut index.index);
            return Known::Nothing;
        };
        match self.value(&mut index.index, &Known::named("usize")) {
            Known::Iterator(_) => Known::Slice(Box::new(element)),
            place if place.is_integer() => element,
            _ => Known::Nothing,
        }
    }
}

/// What is known of two values that have one type. Only integers cannot have been coerced to it.
fn common(one: Known, other: Known) -> Known {
    match (one, other) {
        (Known::Tuple(ones), Known::Tuple(others)) => Known::Tuple(
            ones.into_iter().zip(others).map(|(one, other)| common(one, other)).collect(),
        ),
        (one, other) if one == other || one.is_integer() => one,
        (_, other) if other.is_integer() => other,
        _ => Known::Nothing,
    }
}
