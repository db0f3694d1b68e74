//! Holds the order of the modules, so that imports run one way and never in a cycle.
//!
//! Modules named `tests` may import from anywhere.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The modules of `src`. Each imports only from those before it.
const CRATE_LAYERS: &[&str] = &[
    "parallel",
    "rules",
    "record",
    "engine",
    "coach",
    "jobs",
    "text",
    "diagram",
    "protocol",
    "storage",
    "online",
    "arena",
    "lab",
    "tictactoe",
    "gomoku",
    "fuzz",
    "outside_data",
    "app",
    "cli",
    "bin",
    "main",
];

/// The folders of `src/app`, likewise.
const APP_LAYERS: &[&str] =
    &["platform", "ui", "game", "board", "opponents", "coach", "screens", "dev"];

const SRC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

#[test]
fn the_modules_of_the_crate_import_in_order() {
    assert_none(out_of_order(&modules(), &[], CRATE_LAYERS));
}

#[test]
fn the_folders_of_the_window_import_in_order() {
    assert_none(out_of_order(&modules(), &["app"], APP_LAYERS));
}

#[test]
fn only_the_list_of_plugins_lies_loose_in_the_window() {
    let entries = fs::read_dir(Path::new(SRC).join("app")).unwrap().map(|it| it.unwrap().path());
    let loose =
        entries.filter(|it| it.extension() == Some("rs".as_ref()) && !it.ends_with("mod.rs"));
    assert_none(loose.map(|path| format!("{} belongs in a folder", path.display())));
}

#[test]
fn the_files_of_the_command_line_form_no_cycle() {
    let modules = modules();
    for parent in [&["cli"][..], &["cli", "lab"]] {
        assert_none(cycles(&modules, parent));
    }
}

#[test]
fn only_the_window_uses_bevy() {
    let uses_bevy = |module: &Module| {
        module.code.split(|c| !is_in_path(c)).any(|it| it.starts_with("bevy") && it.contains("::"))
    };
    let outside = modules().into_iter().filter(|module| module.child_of(&[]) != Some("app"));
    assert_none(outside.filter(uses_bevy).map(|module| format!("{} uses Bevy", module.name())));
}

#[test]
fn imports_are_found_however_they_are_written() {
    let is_refused = |source| {
        let modules = Module::parse(vec!["low".into(), "file".into()], source);
        !out_of_order(&modules, &[], &["low", "high"]).is_empty()
    };
    for source in [
        "use crate::high;",
        "use crate::{\n    low::{A, B},\n    high::C,\n};",
        "use super::super::high::*;",
        "fn f() { g(crate::high::h()) }",
        "use crate::Reexported;",
        "mod tests {\n}\nuse crate::high;",
    ] {
        assert!(is_refused(source), "{source}");
    }
    for source in [
        "use super::high;",
        "use crate::low::{high, other::{self, high}};",
        "pub(crate) fn f() {} // crate::high",
        "mod inner {\n    use super::super::high;\n}",
        "mod tests {\n    use crate::high;\n}",
    ] {
        assert!(!is_refused(source), "{source}");
    }
}

#[test]
fn a_cycle_is_found_also_through_the_parent() {
    let has_cycle = |sources: [&str; 3]| {
        let files = ["a", "b", "c"].into_iter().zip(sources);
        let modules = files.flat_map(|(name, source)| Module::parse(vec![name.into()], source));
        !cycles(&Vec::from_iter(modules), &[]).is_empty()
    };
    assert!(!has_cycle(["use super::{b, c};", "use super::c::C;", ""]));
    assert!(has_cycle(["use super::b;", "use super::c;", "use super::a;"]));
    assert!(has_cycle(["", "", "use super::helper;"]));
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(BTreeSet::from_iter(faults));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The children of `parent` that are missing from `layers`, or import against its order.
fn out_of_order(modules: &[Module], parent: &[&str], layers: &[&str]) -> Vec<String> {
    let rank = |name: &str| layers.iter().position(|layer| *layer == name);
    let mut faults = Vec::new();
    for module in modules {
        let Some(child) = module.child_of(parent) else { continue };
        let Some(own_rank) = rank(child) else {
            faults.push(format!("{child} is missing from the list of layers"));
            continue;
        };
        for import in module.imports_from(parent) {
            if rank(&import).is_none_or(|rank| rank > own_rank) {
                faults.push(format!("{} must not import {import}", module.name()));
            }
        }
    }
    faults
}

/// The imports among the children of `parent` that lie on a cycle. An import of one of the
/// parent's own items counts, since the parent depends on all its children.
fn cycles(modules: &[Module], parent: &[&str]) -> Vec<String> {
    let children = BTreeSet::from_iter(modules.iter().filter_map(|it| it.child_of(parent)));
    let mut imports = Vec::new();
    for module in modules {
        let Some(child) = module.child_of(parent) else { continue };
        let others = module.imports_from(parent).into_iter().filter(|import| import != child);
        imports.extend(others.map(|import| (child, import)));
    }
    // Each round drops the imports of children that themselves import nothing any more.
    for _ in &children {
        let importers = BTreeSet::from_iter(imports.iter().map(|(from, _)| *from));
        imports.retain(|(_, to)| importers.contains(&**to) || !children.contains(&**to));
    }
    imports
        .iter()
        .map(|(from, to)| format!("{from} imports {to}, which leads to a cycle"))
        .collect()
}

/// A file or an inline module, without its comments.
struct Module {
    path: Vec<String>,
    code: String,
}

/// Every module of the crate but the tests.
fn modules() -> Vec<Module> {
    fn read(file: &Path, mut path: Vec<String>) -> Vec<Module> {
        let name = file.file_stem().unwrap().to_str().unwrap();
        if !["src", "lib", "mod"].contains(&name) {
            path.push(name.to_owned());
        }
        if file.is_dir() {
            let entries = fs::read_dir(file).unwrap();
            entries.flat_map(|entry| read(&entry.unwrap().path(), path.clone())).collect()
        } else if file.extension() == Some("rs".as_ref()) {
            Module::parse(path, &fs::read_to_string(file).unwrap())
        } else {
            Vec::new()
        }
    }
    read(Path::new(SRC), Vec::new())
}

impl Module {
    /// A file's module and its inline modules, tests left out. It relies on rustfmt's indentation.
    fn parse(path: Vec<String>, source: &str) -> Vec<Self> {
        let mut modules = vec![Self { path: path.clone(), code: String::new() }];
        let mut current = 0;
        for line in source.lines().filter_map(|line| line.split("//").next()) {
            match Vec::from_iter(line.split(' '))[..] {
                [.., "mod", name, "{"] if !line.starts_with(' ') => {
                    let path = [&path[..], &[name.to_owned()]].concat();
                    modules.push(Self { path, code: String::new() });
                    current = modules.len() - 1;
                }
                ["}"] => current = 0,
                _ => modules[current].code.extend([line, "\n"]),
            }
        }
        modules.retain(|module| !module.path.iter().any(|name| name == "tests"));
        modules
    }

    fn name(&self) -> String {
        self.path.join("::")
    }

    /// The child of `parent` that this module is, or lies in.
    fn child_of(&self, parent: &[&str]) -> Option<&str> {
        name_after(parent, &self.path)
    }

    /// The children and items of `parent` that the code names, by `crate::` or `super::`.
    fn imports_from(&self, parent: &[&str]) -> Vec<String> {
        let starts = ["crate::", "super::"].into_iter().flat_map(|it| self.code.match_indices(it));
        let starts = starts.filter(|&(at, _)| !self.code[..at].ends_with(is_in_path));
        let paths = starts.flat_map(|(at, _)| expand(&mut &self.code[at..]));
        paths.filter_map(|it| name_after(parent, &self.resolve(&it)).map(str::to_owned)).collect()
    }

    /// A path as written here, from the root of the crate.
    fn resolve(&self, written: &str) -> Vec<String> {
        let mut path = self.path.clone();
        for name in written.split("::") {
            match name {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                _ => path.push(name.to_owned()),
            }
        }
        path
    }
}

fn name_after<'a>(parent: &[&str], path: &'a [String]) -> Option<&'a str> {
    path.get(parent.len()).filter(|_| path[..parent.len()] == *parent).map(String::as_str)
}

fn is_in_path(c: char) -> bool {
    c.is_alphanumeric() || "_:*".contains(c)
}

/// Consumes the path that `code` starts with. `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn expand(code: &mut &str) -> Vec<String> {
    let (prefix, rest) = code.split_at(code.find(|c| !is_in_path(c)).unwrap_or(code.len()));
    *code = rest;
    if !code.starts_with('{') {
        return vec![prefix.to_owned()];
    }
    let mut paths = Vec::new();
    while !code.starts_with('}') {
        *code = code[1..].trim_start();
        if !code.starts_with('}') {
            paths.extend(expand(code).iter().map(|rest| format!("{prefix}{rest}")));
        }
        // Skips an `as` and its name.
        *code = code.trim_start_matches(|c| !",}".contains(c));
    }
    *code = &code[1..];
    paths
}
