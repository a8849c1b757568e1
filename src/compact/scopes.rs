//! Works out what each name in an item refers to, and makes every variable's name unique.

use syn::visit_mut::{self, VisitMut};
use syn::{parse_quote, Arm, Attribute, Block, Expr, FieldPat, FieldValue, FnArg, Ident, Item};
use syn::{Local, Pat, Visibility};

/// What a unique name is wanted for.
pub enum Name<'a> {
    NewVariable {
        is_mutable: bool,
    },
    /// An item of the templates, or else something of std's, which keeps its name.
    Other(&'a Ident),
}

/// Renames all within `item` as `name_for` says, and removes its attributes and `pub`:
/// `let n = 1; let n = n + 1;` becomes `let name_1 = 1; let name_2 = name_1 + 1;`.
pub fn rename(item: &mut Item, name_for: &mut dyn FnMut(Name) -> Option<Ident>) {
    Scopes { variables: Vec::new(), pattern_start: 0, name_for }.visit_item_mut(item);
}

/// True of constants, types and variants. A capitalised variable fails to compile once compacted.
pub fn is_capitalised(name: &Ident) -> bool {
    name.to_string().starts_with(char::is_uppercase)
}

struct Variable {
    written: Ident,
    unique: Ident,
}

struct Scopes<'a> {
    /// The variables in scope, innermost last.
    variables: Vec<Variable>,
    /// Where the variables of the current pattern begin. `A(x) | B(x)` has only one.
    pattern_start: usize,
    name_for: &'a mut dyn FnMut(Name) -> Option<Ident>,
}

impl Scopes<'_> {
    /// Whatever `visit` binds is forgotten afterwards.
    fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer = self.variables.len();
        visit(self);
        self.variables.truncate(outer);
    }

    fn bind(&mut self, pattern: &mut Pat) {
        self.pattern_start = self.variables.len();
        self.visit_pat_mut(pattern);
    }

    fn variable(&self, name: &Ident, from: usize) -> Option<Ident> {
        let found = self.variables[from..].iter().rfind(|variable| variable.written == *name);
        found.map(|variable| variable.unique.clone())
    }
}

impl VisitMut for Scopes<'_> {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.clear();
    }

    fn visit_visibility_mut(&mut self, visibility: &mut Visibility) {
        *visibility = Visibility::Inherited;
    }

    // The path of `format!` names no function.
    fn visit_macro_mut(&mut self, _: &mut syn::Macro) {}

    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Path(path) => match path.path.get_ident().and_then(|name| self.variable(name, 0))
            {
                Some(unique) => path.path = unique.into(),
                None => self.visit_expr_path_mut(path),
            },
            Expr::Let(test) => {
                self.visit_expr_mut(&mut test.expr);
                self.bind(&mut test.pat);
            }
            Expr::If(choice) => {
                self.scoped(|scopes| {
                    scopes.visit_expr_mut(&mut choice.cond);
                    scopes.visit_block_mut(&mut choice.then_branch);
                });
                if let Some((_, otherwise)) = &mut choice.else_branch {
                    self.visit_expr_mut(otherwise);
                }
            }
            Expr::While(_) => self.scoped(|scopes| visit_mut::visit_expr_mut(scopes, expr)),
            Expr::ForLoop(each) => {
                self.visit_expr_mut(&mut each.expr);
                self.scoped(|scopes| {
                    scopes.bind(&mut each.pat);
                    scopes.visit_block_mut(&mut each.body);
                });
            }
            Expr::Closure(closure) => self.scoped(|scopes| {
                closure.inputs.iter_mut().for_each(|parameter| scopes.bind(parameter));
                scopes.visit_return_type_mut(&mut closure.output);
                scopes.visit_expr_mut(&mut closure.body);
            }),
            _ => visit_mut::visit_expr_mut(self, expr),
        }
    }

    fn visit_block_mut(&mut self, block: &mut Block) {
        self.scoped(|scopes| visit_mut::visit_block_mut(scopes, block));
    }

    fn visit_local_mut(&mut self, local: &mut Local) {
        if let Some(init) = &mut local.init {
            self.visit_local_init_mut(init);
        }
        self.bind(&mut local.pat);
    }

    fn visit_arm_mut(&mut self, arm: &mut Arm) {
        self.scoped(|scopes| {
            scopes.bind(&mut arm.pat);
            scopes.visit_expr_mut(&mut arm.body);
        });
    }

    fn visit_fn_arg_mut(&mut self, parameter: &mut FnArg) {
        self.pattern_start = self.variables.len();
        visit_mut::visit_fn_arg_mut(self, parameter);
    }

    fn visit_pat_mut(&mut self, pattern: &mut Pat) {
        let Pat::Ident(binding) = pattern else { return visit_mut::visit_pat_mut(self, pattern) };
        let written = binding.ident.clone();
        // A name in a pattern binds a variable, unless it is a constant or a variant.
        if is_capitalised(&written) {
            let name = (self.name_for)(Name::Other(&written)).unwrap_or(written);
            *pattern = Pat::Path(parse_quote!(#name));
            return;
        }
        binding.ident = self.variable(&written, self.pattern_start).unwrap_or_else(|| {
            let variable = Name::NewVariable { is_mutable: binding.mutability.is_some() };
            let unique = (self.name_for)(variable).unwrap_or(written.clone());
            self.variables.push(Variable { written, unique: unique.clone() });
            unique
        });
        if let Some((_, inner)) = &mut binding.subpat {
            self.visit_pat_mut(inner);
        }
    }

    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        let is_lone = path.segments.len() == 1;
        // The `fs` of `fs::write` is a module, even if a function has that name.
        let first = path.segments.first_mut();
        if let Some(first) = first.filter(|first| is_lone || is_capitalised(&first.ident)) {
            if let Some(unique) = (self.name_for)(Name::Other(&first.ident)) {
                first.ident = unique;
            }
        }
        visit_mut::visit_path_mut(self, path);
    }

    // The shorthand `Size { width }` has to be spelled out, as the variable changes its name.
    fn visit_field_value_mut(&mut self, field: &mut FieldValue) {
        field.colon_token = Some(Default::default());
        self.visit_expr_mut(&mut field.expr);
    }

    fn visit_field_pat_mut(&mut self, field: &mut FieldPat) {
        field.colon_token = Some(Default::default());
        self.visit_pat_mut(&mut field.pat);
    }
}
