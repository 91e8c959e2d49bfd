//! Reads which file uses which, through every re-export. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, Macro, Meta, UseTree};

/// A path such as `games::mines::rules`. The crate's root is the empty one.
pub type Module = Vec<String>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Used {
    Module(Module),
    Crate(String),
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub by: Module,
    pub of: Used,
}

/// What one module declares and mentions.
#[derive(Default)]
struct Scope {
    children: Vec<ItemMod>,
    defined: BTreeSet<String>,
    imported: BTreeMap<String, Vec<String>>,
    globs: Vec<Vec<String>>,
    mentioned: Vec<Vec<String>>,
}

fn is_test(attribute: &Attribute) -> bool {
    let condition = match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => list.tokens.to_string().replace(' ', ""),
        _ => String::new(),
    };
    attribute.path().is_ident("test") || ["test", "any(test,fuzzing)"].contains(&&*condition)
}

impl Scope {
    fn import(&mut self, tree: &UseTree, mut path: Vec<String>) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(tree, path.clone()));
            }
            UseTree::Glob(_) => {
                self.mentioned.push(path.clone());
                return self.globs.push(path);
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        self.mentioned.push(path.clone());
        self.imported.insert(name.unwrap_or(path[path.len() - 1].clone()), path);
    }

    /// A macro's arguments are no syntax tree, so paths are picked from its tokens.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Vec::new(), 0);
        for token in tokens {
            match &token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(_) if colons == 2 => {}
                _ => self.mentioned.push(std::mem::take(&mut path)),
            }
            colons = 0;
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.scan(group.stream()),
                _ => {}
            }
        }
        self.mentioned.push(path);
    }
}

impl Visit<'_> for Scope {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Item::Impl(item) => (&item.attrs, None),
            Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
            Item::Mod(item) => (&item.attrs, None),
            Item::Static(item) => (&item.attrs, Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.ident)),
            Item::Use(item) => (&item.attrs, None),
            _ => return visit::visit_item(self, item),
        };
        if !attributes.iter().any(is_test) {
            self.defined.extend(name.map(ToString::to_string));
            match item {
                Item::Mod(child) => self.children.push(child.clone()),
                Item::Use(import) => self.import(&import.tree, Vec::new()),
                _ => visit::visit_item(self, item),
            }
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !method.attrs.iter().any(is_test) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentioned.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.scan(list.tokens.clone());
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.visit_path(&call.path);
        self.scan(call.tokens.clone());
    }
}

struct Tree<'a> {
    scopes: BTreeMap<Module, Scope>,
    crates: &'a [String],
}

/// Gives the text of a file under `src/`.
pub type Reader<'a> = &'a dyn Fn(&str) -> Option<String>;

impl Tree<'_> {
    fn load(&mut self, module: Module, items: &[Item], folder: &str, read: Reader) {
        // A module that has a file for each system is the sum of them.
        let mut scope = self.scopes.remove(&module).unwrap_or_default();
        items.iter().for_each(|item| scope.visit_item(item));
        for ItemMod { attrs, ident, content, .. } in std::mem::take(&mut scope.children) {
            let child = [&module[..], &[ident.to_string()]].concat();
            if let Some((_, items)) = content {
                self.load(child, &items, &format!("{folder}{ident}/"), read);
                continue;
            }
            let named = attrs.iter().filter_map(|attribute| {
                let text = attribute.meta.require_list().ok()?.tokens.to_string();
                Some(text.split_once("path = ")?.1.trim_matches('"').to_owned())
            });
            for file in named.chain([format!("{ident}.rs"), format!("{ident}/mod.rs")]) {
                if let Some(text) = read(&format!("{folder}{file}")) {
                    let inner = file.trim_end_matches("/mod.rs").trim_end_matches(".rs");
                    let items = syn::parse_file(&text).expect(&file).items;
                    self.load(child.clone(), &items, &format!("{folder}{inner}/"), read);
                }
            }
            assert!(self.scopes.contains_key(&child), "{child:?} has no file");
        }
        self.scopes.insert(module, scope);
    }

    /// Where `path` ends when it is followed from `module`. `None` if no module declares its start.
    fn follow(&self, module: &[String], path: &[String], depth: usize) -> Option<Used> {
        let Some((name, rest)) = path.split_first() else {
            return Some(Used::Module(module.to_vec()));
        };
        let (scope, depth) = (&self.scopes[module], depth.checked_sub(1)?);
        let child = [module, std::slice::from_ref(name)].concat();
        let via = |start: &[String], rest| self.follow(module, &[start, rest].concat(), depth);
        match name.as_str() {
            "crate" => self.follow(&[], rest, depth),
            "super" => self.follow(module.split_last()?.1, rest, depth),
            "self" => self.follow(module, rest, depth),
            _ if self.scopes.contains_key(&child) => {
                // What a macro defines is not seen, but it lies in there.
                self.follow(&child, rest, depth).or(Some(Used::Module(child)))
            }
            _ if self.crates.contains(name) && !rest.is_empty() => Some(Used::Crate(name.clone())),
            _ if scope.defined.contains(name) => Some(Used::Module(module.to_vec())),
            _ if scope.imported.contains_key(name) => via(&scope.imported[name], rest),
            _ => scope.globs.iter().find_map(|glob| {
                let Used::Module(source) = self.follow(module, glob, depth.min(4))? else {
                    return None;
                };
                let scope = &self.scopes[&source];
                let has = scope.defined.contains(name) || scope.imported.contains_key(name);
                (has && source != module).then(|| self.follow(&source, path, depth))?
            }),
        }
    }
}

/// `crates` are the names of the dependencies, as code writes them.
pub fn imports(read: Reader, crates: &[String]) -> BTreeSet<Import> {
    let mut tree = Tree { scopes: BTreeMap::new(), crates };
    tree.load(Vec::new(), &syn::parse_file(&read("lib.rs").unwrap()).unwrap().items, "", read);
    let mut all = BTreeSet::new();
    for (module, scope) in &tree.scopes {
        // A single word is a local name, or else was imported by a longer path.
        for path in scope.mentioned.iter().filter(|path| path.len() > 1) {
            let used = tree.follow(module, path, 24);
            all.extend(used.map(|of| Import { by: module.clone(), of }));
        }
    }
    all
}
