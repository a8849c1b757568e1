//! Turns a program's entry into its `main`.

use super::names::{Names, Role};
use super::program::{Form, Gathered};
use super::refusal::Reason;
use syn::{parse_quote, Expr, FnArg, Ident, Item, ItemFn, ItemStruct, Pat, Stmt, Type, UseTree};

/// `fn entry(blanks: Size) {` becomes
/// `fn entry() { let w: usize = BLANK; let h: usize = BLANK; let blanks = Size { width: w, height: h };`
///
/// An engine or a game keeps its other parameters. Returns the name of the struct of blanks.
pub fn bind_parameters(program: &mut Gathered) -> Result<String, Reason> {
    let [Item::Fn(entry), items @ ..] = &mut program.items[..] else { return Err(Reason::NoEntry) };
    let mut binder =
        Binder { form: program.form, items, names: &mut program.names, bindings: Vec::new() };
    let mut blanks = String::new();
    let parameters = std::mem::take(&mut entry.sig.inputs);
    for (parameter, written) in parameters.into_iter().zip(&program.parameters) {
        let FnArg::Typed(typed) = &parameter else { continue };
        let value = match (written.as_str(), program.form) {
            ("blanks", _) => {
                let found = struct_named(&typed.ty, items);
                blanks.extend(found.map(|found| binder.names.written(&found.ident)));
                binder.value_of(&typed.ty, &[])
            }
            (_, Form::Engine | Form::Loose) => {
                entry.sig.inputs.push(parameter);
                continue;
            }
            ("source", Form::Page) => {
                let source = binder.names.add(Role::Source);
                parse_quote!(#source)
            }
            (other, _) => return Err(Reason::UnknownParameter(other.into())),
        };
        let pattern = &typed.pat;
        binder.bindings.push(parse_quote!(let #pattern = #value;));
    }
    entry.block.stmts.splice(..0, binder.bindings);
    Ok(blanks)
}

/// What a function calls its parameters.
pub fn parameters_of(function: &Item) -> Vec<String> {
    let Item::Fn(function) = function else { return Vec::new() };
    let name_of = |parameter: &FnArg| match parameter {
        FnArg::Typed(typed) => match &*typed.pat {
            Pat::Ident(binding) => binding.ident.to_string(),
            _ => "_".into(),
        },
        FnArg::Receiver(_) => "self".into(),
    };
    function.sig.inputs.iter().map(name_of).collect()
}

fn struct_named<'a>(ty: &Type, items: &'a [Item]) -> Option<&'a ItemStruct> {
    let Type::Path(ty) = ty else { return None };
    items.iter().find_map(|item| match item {
        Item::Struct(item) if ty.path.is_ident(&item.ident) => Some(item),
        _ => None,
    })
}

struct Binder<'a> {
    form: Form,
    items: &'a [Item],
    names: &'a mut Names,
    bindings: Vec<Stmt>,
}

impl Binder<'_> {
    /// A struct is spelled out field by field. Anything else is one blank.
    /// The fields of a `drawing` keep their names, in capitals.
    fn value_of(&mut self, ty: &Type, path: &[String]) -> Expr {
        let Some(found) = struct_named(ty, self.items) else {
            let blank = self.names.add(Role::Blank { field: path.join(".") });
            let variable = match path {
                [part, field] if part == "drawing" => {
                    self.names.add(Role::Named(field.to_uppercase()))
                }
                _ => self.names.add_variable(false),
            };
            self.bindings.push(match self.goes_without_type(ty) {
                true => parse_quote!(let #variable = #blank;),
                false => parse_quote!(let #variable: #ty = #blank;),
            });
            return parse_quote!(#variable);
        };
        let fields: Vec<&Ident> = found.fields.iter().flat_map(|field| &field.ident).collect();
        let mut values = Vec::new();
        for (field, name) in found.fields.iter().zip(&fields) {
            values.push(self.value_of(&field.ty, &[path, &[name.to_string()]].concat()));
        }
        let name = &found.ident;
        parse_quote!(#name { #(#fields: #values),* })
    }

    /// Whether a blank's type is omitted. A page omits these, so that its values are easy to edit.
    fn goes_without_type(&self, ty: &Type) -> bool {
        let Type::Path(ty) = ty else { return false };
        let written = ty.path.get_ident().map(|name| self.names.written(name));
        self.form == Form::Page && matches!(written.as_deref(), Some("bool" | "usize" | "Rows"))
    }
}

/// `fn entry() { … } fn other() {}` becomes `#[allow(warnings)] fn main() { fn other() {} … }`,
/// so that one attribute quiets everything.
pub fn nest_in_main(program: &mut Gathered) -> Result<ItemFn, Reason> {
    let mut items = std::mem::take(&mut program.items).into_iter();
    let Some(Item::Fn(mut main)) = items.next() else { return Err(Reason::NoEntry) };
    main.sig.ident =
        if program.form == Form::Loose { parse_quote!(play) } else { parse_quote!(main) };
    main.attrs.push(parse_quote!(#[allow(warnings)]));
    if program.form == Form::Engine {
        main.vis = parse_quote!(pub);
    }
    // A page is alone in its file, so a glob import cannot shadow a user's names.
    if program.form == Form::Page && program.imports.len() > 1 {
        program.imports.retain(|import| !matches!(import, UseTree::Name(_)));
        program.imports.push(parse_quote!(*));
    }
    let imports = &program.imports;
    let imports = (!imports.is_empty()).then(|| parse_quote!(use ::std::{#(#imports),*};));
    main.block.stmts.splice(..0, imports.into_iter().chain(items).map(Stmt::Item));
    Ok(main)
}
