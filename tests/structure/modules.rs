//! The modules of a crate, and which of them each one names.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::{
    Attribute, Item, ItemMod, ItemUse, Meta, UseTree,
    visit::{self, Visit},
};

/// The segments of a path. A module's is counted from the crate's root, which has none.
pub(crate) type Name = Vec<String>;

/// `use anyhow::anyhow` seems to lead to itself, and globs may lead to each other.
const MAX_HOPS: usize = 6;

#[derive(Default)]
pub(crate) struct Crate(BTreeMap<Name, Module>);

#[derive(Default)]
struct Module {
    /// What it defines itself.
    items: BTreeSet<String>,
    /// Its `use` declarations, by the name that each brings in.
    imports: BTreeMap<String, Name>,
    globs: Vec<Name>,
    /// Every path that it writes.
    paths: BTreeSet<Name>,
}

/// Where a path ends within the crate.
enum End {
    Module(Name),
    Item,
}

impl Crate {
    pub(crate) fn read(root: &Path) -> Crate {
        let mut modules = Crate::default();
        modules.add(&[], &parse(root), root.parent().unwrap());
        modules
    }

    /// Each module, with a path that it writes and a module that the path leads to or through.
    pub(crate) fn uses(&self) -> Vec<(&Name, &Name, Name)> {
        let mut uses = Vec::new();
        for (name, module) in &self.0 {
            for path in &module.paths {
                let mut passed = Vec::new();
                self.follow(name, path, MAX_HOPS, &mut passed);
                uses.extend(passed.into_iter().map(|used| (name, path, used)));
            }
        }
        uses
    }

    fn add(&mut self, name: &[String], items: &[Item], folder: &Path) {
        let mut module = Module::default();
        for item in items {
            module.items.extend(defined_by(item).map(ToString::to_string));
            module.visit_item(item);
            if let Item::Mod(child) = item
                && !child.attrs.iter().any(is_for_tests)
            {
                let folder = folder.join(child.ident.to_string());
                let name = [name, &[child.ident.to_string()]].concat();
                let file = if folder.join("mod.rs").exists() {
                    folder.join("mod.rs")
                } else {
                    folder.with_extension("rs")
                };
                match &child.content {
                    Some((_, items)) => self.add(&name, items, &folder),
                    None => self.add(&name, &parse(&file), &folder),
                }
            }
        }
        self.0.insert(name.to_vec(), module);
    }

    fn follow(&self, from: &Name, path: &[String], hops: usize, passed: &mut Vec<Name>) -> Option<End> {
        let mut here = from.clone();
        for segment in path {
            match segment.as_str() {
                "crate" => here.clear(),
                "self" => {}
                "super" => drop(here.pop()),
                _ => match self.look_up(&here, segment, hops.checked_sub(1)?, passed)? {
                    End::Module(module) => here = module,
                    End::Item => return Some(End::Item),
                },
            }
            passed.push(here.clone());
        }
        Some(End::Module(here))
    }

    fn look_up(&self, within: &Name, word: &str, hops: usize, passed: &mut Vec<Name>) -> Option<End> {
        let (module, child) = (&self.0[within], [within, &[word.to_owned()][..]].concat());
        if self.0.contains_key(&child) {
            return Some(End::Module(child));
        }
        if module.items.contains(word) {
            return Some(End::Item);
        }
        if let Some(import) = module.imports.get(word) {
            return self.follow(within, import, hops, passed);
        }
        module.globs.iter().find_map(|glob| {
            // A glob such as `use Color::*` would otherwise be searched for its own first word.
            let is_circular = glob[0] == word;
            let mut tried = Vec::new();
            let Some(End::Module(source)) =
                (!is_circular).then(|| self.follow(within, glob, hops, &mut tried))?
            else {
                return None;
            };
            let end = self.look_up(&source, word, hops.checked_sub(1)?, &mut tried)?;
            passed.append(&mut tried);
            Some(end)
        })
    }
}

impl Module {
    fn import(&mut self, mut path: Name, tree: &UseTree) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(path.clone(), tree);
                }
                return;
            }
            UseTree::Glob(_) => {
                self.paths.insert(path.clone());
                return self.globs.push(path);
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        self.paths.insert(path.clone());
        self.imports.insert(name.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }

    /// A single word in lower case is more likely a variable than anything that a glob brings in.
    fn note(&mut self, path: Name) {
        if path.len() > 1 || path.iter().any(|word| word.starts_with(char::is_uppercase)) {
            self.paths.insert(path);
        }
    }

    /// Finds the paths in the arguments of a macro or an attribute, which are mere tokens.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut path, mut continues) = (Vec::new(), false);
        for token in tokens {
            match token {
                TokenTree::Punct(colon) if colon.as_char() == ':' => {
                    continues |= colon.spacing() == Spacing::Joint;
                }
                TokenTree::Ident(word) => {
                    if !std::mem::take(&mut continues) {
                        self.note(std::mem::take(&mut path));
                    }
                    path.push(word.to_string());
                }
                TokenTree::Group(group) => self.scan(group.stream()),
                _ => continues = false,
            }
        }
        self.note(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.scan(tokens.clone());
    }
}

fn parse(file: &Path) -> Vec<Item> {
    let source = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    syn::parse_file(&source).unwrap().items
}

fn is_for_tests(attribute: &Attribute) -> bool {
    matches!(&attribute.meta, Meta::List(list) if list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

fn defined_by(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}
