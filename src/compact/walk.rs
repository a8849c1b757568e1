//! Ways to look through a syntax tree, without writing a visitor each time.
//!
//! They share one visitor, because each further one is slow to compile.

use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Block, Expr, Ident, Item, Local, Pat, Stmt, Type};

/// Any part of a program.
pub trait Syntax {
    fn accept(&mut self, visitor: &mut Walker);
}

macro_rules! syntax {
    ($($node:ty: $visit:ident),*) => {
        $(impl Syntax for $node {
            fn accept(&mut self, visitor: &mut Walker) {
                visitor.$visit(self);
            }
        })*
    };
}
syntax!(Item: visit_item_mut, Stmt: visit_stmt_mut, Expr: visit_expr_mut, Type: visit_type_mut);

impl<Node: Syntax> Syntax for [Node] {
    fn accept(&mut self, visitor: &mut Walker) {
        self.iter_mut().for_each(|node| node.accept(visitor));
    }
}

impl<Node: Syntax> Syntax for Vec<Node> {
    fn accept(&mut self, visitor: &mut Walker) {
        self[..].accept(visitor);
    }
}

pub struct Walker<'a>(&'a mut dyn FnMut(Node));

macro_rules! each {
    ($($each:ident: $kind:ident($node:ty), $visit:ident;)*) => {
        enum Node<'a> {
            $($kind(&'a mut $node)),*
        }

        impl VisitMut for Walker<'_> {
            $(fn $visit(&mut self, node: &mut $node) {
                visit_mut::$visit(self, node);
                self.0(Node::$kind(node));
            })*
        }

        $(/// Shows every such node to `action`, the inner ones first.
        pub fn $each(syntax: &mut (impl Syntax + ?Sized), mut action: impl FnMut(&mut $node)) {
            syntax.accept(&mut Walker(&mut |node| {
                if let Node::$kind(node) = node {
                    action(node)
                }
            }));
        })*
    };
}
each! {
    each_attribute: Attribute(Attribute), visit_attribute_mut;
    each_block: Block(Block), visit_block_mut;
    each_expr: Expr(Expr), visit_expr_mut;
    each_ident: Ident(Ident), visit_ident_mut;
    each_pattern: Pat(Pat), visit_pat_mut;
    each_type: Type(Type), visit_type_mut;
}

/// How often `name` stands in `syntax`.
pub fn mentions(syntax: &mut (impl Syntax + ?Sized), name: &Ident) -> usize {
    let mut count = 0;
    each_ident(syntax, |other| count += usize::from(other == name));
    count
}

/// How many of the expressions in `syntax` pass `test`.
pub fn count(
    syntax: &mut (impl Syntax + ?Sized),
    mut test: impl FnMut(&mut Expr) -> bool,
) -> usize {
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

/// Whether `expr` is a call of `function`.
pub fn calls(expr: &Expr, function: &Ident) -> bool {
    matches!(expr, Expr::Call(call) if name_in(&call.func) == Some(function))
}

/// Whether `expr` is the length of a variable or a field, which is unsigned and has no effect.
pub fn is_length(expr: &Expr) -> bool {
    let Expr::MethodCall(call) = expr else { return false };
    let mut owner = &*call.receiver;
    while let Expr::Field(field) = owner {
        owner = &field.base;
    }
    call.method == "len" && name_in(owner).is_some()
}

/// The only argument, if `expr` calls one of `functions`.
pub fn argument_of<'a>(expr: &'a Expr, functions: &[&str]) -> Option<&'a Expr> {
    let Expr::Call(call) = expr else { return None };
    let called = name_in(&call.func)?;
    call.args.first().filter(|_| functions.iter().any(|function| called == function))
}

/// `let name: ty = value;`, with or without `mut` and a type.
pub struct Let<'a> {
    pub name: &'a Ident,
    pub ty: Option<&'a Type>,
    pub value: &'a Expr,
}

impl<'a> Let<'a> {
    pub fn of(statement: &'a Stmt) -> Option<Self> {
        let Stmt::Local(Local { pat, init: Some(init), .. }) = statement else { return None };
        let (pattern, ty) = match pat {
            Pat::Type(typed) => (&*typed.pat, Some(&*typed.ty)),
            _ => (pat, None),
        };
        let Pat::Ident(binding) = pattern else { return None };
        Some(Let { name: &binding.ident, ty, value: &init.expr })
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

/// The statements of `expr`, if it is a block without a label.
pub fn statements_of(expr: &mut Expr) -> Option<&mut Vec<Stmt>> {
    match expr {
        Expr::Block(syn::ExprBlock { label: None, block, .. }) => Some(&mut block.stmts),
        _ => None,
    }
}

/// The expression that gives `statements` their value, looking into blocks.
pub fn tail_of(statements: &mut [Stmt]) -> Option<&mut Expr> {
    match statements.last_mut()? {
        Stmt::Expr(Expr::Block(inner), None) if inner.label.is_some() => None,
        Stmt::Expr(Expr::Block(inner), None) => tail_of(&mut inner.block.stmts),
        Stmt::Expr(tail, None) => Some(tail),
        _ => None,
    }
}

/// Moves an expression out of the tree.
pub fn take(expr: &mut Expr) -> Expr {
    std::mem::replace(expr, Expr::PLACEHOLDER)
}
