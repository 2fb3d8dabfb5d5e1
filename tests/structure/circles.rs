//! No modules import each other in a circle.
//!
//! A module uses another if it, or a module inside it, writes a path that leads into the other: in a `use`, in code,
//! or in a macro's or an attribute's arguments. Re-exports and globs are followed, through the crate's root too.
//! A circle is a chain of uses that returns to its start, among modules with the same parent.
//!
//! A module is one unit with those inside it, so a parent and its child may name each other. `#[cfg(test)]` modules
//! and links in comments do not count. Method calls name no path, so they are not seen.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fs,
    path::Path,
};

use crate::{crates::METADATA, modules::Crate};

/// For each module, the siblings that it uses, each with one place where it does.
type Graph = BTreeMap<String, BTreeMap<String, String>>;

fn graph(root: &Path) -> Graph {
    let mut graph = Graph::new();
    for (user, path, used) in Crate::read(root).uses() {
        if let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) {
            let place = format!("{} names {}", user.join("::"), path.join("::"));
            graph.entry(user[..=fork].join("::")).or_default().insert(used[..=fork].join("::"), place);
        }
    }
    graph
}

/// The shortest chain of modules from one to another, both included.
fn chain<'a>(graph: &'a Graph, from: &'a str, to: &str) -> Option<Vec<&'a str>> {
    let (mut seen, mut chains) = (BTreeSet::from([from]), VecDeque::from([vec![from]]));
    while let Some(chain) = chains.pop_front() {
        let last = chain[chain.len() - 1];
        if last == to {
            return Some(chain);
        }
        let next = graph.get(last).into_iter().flat_map(BTreeMap::keys).filter(|next| seen.insert(next));
        chains.extend(next.map(|next| [&chain[..], &[next.as_str()]].concat()));
    }
    None
}

/// The shortest circle through each use that lies on one, told as the places that make it.
fn circles(root: &Path) -> BTreeSet<String> {
    let graph = graph(root);
    let uses = graph.iter().flat_map(|(user, used)| used.keys().map(move |used| (user, used)));
    let describe = |circle: Vec<&str>| {
        let steps = circle.iter().zip(circle.iter().cycle().skip(1));
        let places: BTreeSet<_> = steps.map(|(&user, &used)| graph[user][used].as_str()).collect();
        Vec::from_iter(places).join("; ")
    };
    uses.filter_map(|(user, used)| chain(&graph, used, user)).map(describe).collect()
}

#[test]
fn no_crate_has_one() {
    let mut found = Vec::new();
    for package in METADATA.members() {
        for target in package.targets.iter().filter(|target| matches!(&*target.kind[0], "lib" | "bin")) {
            let circles = circles(Path::new(&target.src_path));
            found.extend(circles.iter().map(|circle| format!("{}: {circle}", package.name)));
        }
    }
    assert!(found.is_empty(), "modules import each other in a circle:\n{}", found.join("\n"));
}

#[test]
fn each_way_of_closing_one_is_seen() {
    let folder = tempfile::tempdir().unwrap();
    let circles_with = |code: &str| {
        let source = format!(
            "pub use a::{{A, A as Alias}}; pub use a::inner::*; struct Root;
             mod a {{ pub struct A(crate::b::B); pub mod inner {{ pub struct Deep; }} }}
             mod b {{ pub struct B(super::c::C); }}
             mod c {{ pub struct C; {code} }}"
        );
        fs::write(folder.path().join("lib.rs"), source).unwrap();
        circles(&folder.path().join("lib.rs"))
    };
    let expected = "a names crate::b::B; b names super::c::C; c names crate::A";
    assert_eq!(circles_with("use crate::A;"), BTreeSet::from([expected.to_owned()]));
    for code in [
        "use crate::{Root, a::A};",
        "use crate::Alias;",
        "use crate::Deep;",
        "use super::*; struct D(A);",
        "fn f() { let _: Vec<crate::A>; }",
        "fn f() { println!(\"{}\", crate::a::A); }",
        "#[schema(value_type = crate::A)] struct D;",
        "mod inner { use super::super::a; }",
        "mod x { use super::y::Y; } mod y { use super::x::X; }",
    ] {
        assert_eq!(circles_with(code).len(), 1, "{code}");
    }
    for code in [
        "use crate::Root;",
        "use super::*; fn f(a: u8) -> u8 { a }",
        "#[cfg(test)] mod tests { use crate::A; }",
    ] {
        assert!(circles_with(code).is_empty(), "{code}");
    }
}
