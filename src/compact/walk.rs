//! Ways to look through a syntax tree, without writing a visitor each time.

use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{parse_quote, Block, Expr, GenericArgument, Ident, Item, ItemFn, Pat, PathArguments};
use syn::{BinOp, ReturnType, Stmt, Type};

/// Any part of a program.
pub trait Syntax {
    fn accept(&mut self, visitor: &mut dyn VisitMut);
}

macro_rules! syntax {
    ($($node:ty: $visit:ident),*) => {
        $(impl Syntax for $node {
            fn accept(&mut self, visitor: &mut dyn VisitMut) {
                visitor.$visit(self);
            }
        })*
    };
}
syntax!(Item: visit_item_mut, ItemFn: visit_item_fn_mut, Block: visit_block_mut);
syntax!(Stmt: visit_stmt_mut, Expr: visit_expr_mut, Pat: visit_pat_mut, Type: visit_type_mut);

impl<Node: Syntax> Syntax for [Node] {
    fn accept(&mut self, visitor: &mut dyn VisitMut) {
        self.iter_mut().for_each(|node| node.accept(visitor));
    }
}

macro_rules! each {
    ($($name:ident: $node:ty, $visit:ident;)*) => {
        $(/// Shows every such node to `action`, the inner ones first.
        pub fn $name(syntax: &mut (impl Syntax + ?Sized), mut action: impl FnMut(&mut $node)) {
            struct Each<'a>(&'a mut dyn FnMut(&mut $node));
            impl VisitMut for Each<'_> {
                fn $visit(&mut self, node: &mut $node) {
                    visit_mut::$visit(self as &mut dyn VisitMut, node);
                    self.0(node);
                }
            }
            syntax.accept(&mut Each(&mut action));
        })*
    };
}
each! {
    each_block: Block, visit_block_mut;
    each_expr: Expr, visit_expr_mut;
    each_ident: Ident, visit_ident_mut;
    each_pattern: Pat, visit_pat_mut;
    each_type: Type, visit_type_mut;
}

/// How often `name` stands in `syntax`.
pub fn mentions(syntax: &mut (impl Syntax + ?Sized), name: &Ident) -> usize {
    let mut count = 0;
    each_ident(syntax, |other| count += usize::from(other == name));
    count
}

/// How many of the expressions in `syntax` pass `test`.
pub fn count(syntax: &mut (impl Syntax + ?Sized), test: impl Fn(&Expr) -> bool) -> usize {
    let mut count = 0;
    each_expr(syntax, |expr| count += usize::from(test(expr)));
    count
}

/// Puts `value` wherever the name stands as an expression.
pub fn substitute(syntax: &mut (impl Syntax + ?Sized), name: &Ident, value: &Expr) {
    each_expr(syntax, |expr| {
        if name_in(expr) == Some(name) {
            *expr = value.clone();
        }
    });
}

/// The name, if `expr` is nothing else.
pub fn name_in(expr: &Expr) -> Option<&Ident> {
    match expr {
        Expr::Path(path) if path.qself.is_none() => path.path.get_ident(),
        _ => None,
    }
}

/// The only argument, if `expr` calls `function` with one.
pub fn argument_of<'a>(expr: &'a Expr, function: &str) -> Option<&'a Expr> {
    let Expr::Call(call) = expr else { return None };
    call.args.first().filter(|_| name_in(&call.func).is_some_and(|name| name == function))
}

/// `value`, held to `ty` by `identity::<ty>(value)`. The call goes once the type is evident.
pub fn typed(value: &Expr, ty: &Type) -> Expr {
    parse_quote!(std::convert::identity::<#ty>(#value))
}

/// The value and the type of an expression that [`typed`] made.
pub fn as_typed(expr: &mut Expr) -> Option<(&mut Expr, &Type)> {
    let Expr::Call(call) = expr else { return None };
    let Expr::Path(function) = &*call.func else { return None };
    let last = function.path.segments.last().filter(|last| last.ident == "identity")?;
    Some((call.args.first_mut()?, first_type(&last.arguments)?))
}

/// The `T` of `<T, …>`.
pub fn first_type(arguments: &PathArguments) -> Option<&Type> {
    let PathArguments::AngleBracketed(list) = arguments else { return None };
    match list.args.first()? {
        GenericArgument::Type(ty) => Some(ty),
        _ => None,
    }
}

/// The `(A) -> R` of `impl Fn(A) -> R`.
pub fn signature_of(ty: &Type) -> Option<&syn::ParenthesizedGenericArguments> {
    let Type::ImplTrait(bounds) = ty else { return None };
    let syn::TypeParamBound::Trait(bound) = bounds.bounds.first()? else { return None };
    match &bound.path.segments.last()?.arguments {
        PathArguments::Parenthesized(signature) => Some(signature),
        _ => None,
    }
}

/// Whether `expr` names a place in memory. Braces around one make a copy, so they matter.
pub fn is_place(expr: &Expr) -> bool {
    match expr {
        Expr::Unary(unary) => matches!(unary.op, syn::UnOp::Deref(_)),
        Expr::Paren(inner) => is_place(&inner.expr),
        _ => matches!(expr, Expr::Path(_) | Expr::Field(_) | Expr::Index(_)),
    }
}

/// Whether `pattern` holds a `ref`, and so borrows from what it matches.
pub fn borrows(pattern: &Pat) -> bool {
    let mut has_ref = false;
    each_pattern(&mut pattern.clone(), |part| {
        has_ref |= matches!(part, Pat::Ident(name) if name.by_ref.is_some());
    });
    has_ref
}

/// Whether this is `+=` or one of its kin.
pub fn assigns(operator: BinOp) -> bool {
    let operator = spelling(&operator);
    operator.ends_with('=') && !["==", "!=", "<=", ">="].contains(&&*operator)
}

/// What a function or closure returns.
pub fn result_of(output: &ReturnType) -> Type {
    match output {
        ReturnType::Type(_, ty) => (**ty).clone(),
        ReturnType::Default => parse_quote!(()),
    }
}

/// `syntax` as text without spaces, to compare or to show.
pub fn spelling(syntax: &impl ToTokens) -> String {
    syntax.to_token_stream().to_string().replace(' ', "")
}

/// `{ statements value }`. Were it quoted, a value such as `if a { b } else { c } - 1` would be
/// read as two statements.
pub fn block_of(mut statements: Vec<Stmt>, value: Expr) -> Expr {
    statements.push(Stmt::Expr(value, None));
    let block = Block { brace_token: Default::default(), stmts: statements };
    Expr::Block(syn::ExprBlock { attrs: Vec::new(), label: None, block })
}

/// Moves an expression out of the tree.
pub fn take(expr: &mut Expr) -> Expr {
    std::mem::replace(expr, Expr::PLACEHOLDER)
}
