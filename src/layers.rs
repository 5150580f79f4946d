//! Tests that imports run down the layers, with no circles between files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the top. A layer may import those after it. The files at the top of `src` are below all.
const LAYERS: [&[&str]; 9] = [
    &["cli"],
    &["host"],
    &["ui"],
    &["lobby"],
    &["room"],
    &["study"],
    &["store"],
    &["daily"],
    &["old_maid", "poker", "ogi"],
];
/// Only `ui` and the layers above it may use these.
const TERMINAL_CRATES: [&str; 4] = ["crossterm", "ratatui", "indicatif", "figlet_rs"];
/// These drive the whole program, and so are in no layer.
const UNLAYERED: [&str; 4] = ["lib", "main", "fuzz", "layers"];

/// Such as `["room", "link", "Link"]`.
type ItemPath = Vec<String>;

struct FilePaths {
    named: Vec<ItemPath>,
    /// Those that it does more with than re-export.
    used: Vec<ItemPath>,
}

/// By each file's own path as a module.
struct Imports(BTreeMap<ItemPath, FilePaths>);

impl Imports {
    fn of_this_crate() -> Self {
        let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let mut imports = Self(BTreeMap::new());
        let mut folders = vec![src.clone()];
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).unwrap() {
                let path = entry.unwrap().path();
                if path.is_dir() {
                    folders.push(path);
                } else if path.extension() == Some("rs".as_ref()) {
                    let text = fs::read_to_string(&path).unwrap();
                    imports.add(path.strip_prefix(&src).unwrap(), &text);
                }
            }
        }
        imports
    }

    fn of(files: &[(&str, &str)]) -> Self {
        let mut imports = Self(BTreeMap::new());
        for (path, text) in files {
            imports.add(path.as_ref(), text);
        }
        imports
    }

    /// Tests are left out, since they may set up whatever they need.
    fn add(&mut self, file: &Path, text: &str) {
        let file = file.with_extension("");
        let parts = file.iter().map(|part| part.to_string_lossy().into_owned());
        let module: ItemPath = parts.filter(|part| part != "mod").collect();
        if UNLAYERED.contains(&&*module[0]) || module.iter().any(|part| part == "tests") {
            return;
        }
        let code = code_in(text);
        let declared = code.lines().filter_map(|line| line.strip_suffix(';')?.split_once("mod "));
        let children: Vec<_> = declared.map(|(_, name)| name).collect();
        let resolved = |part: &str| {
            let mut paths = Vec::new();
            for path in paths_in(part) {
                let first = path[0].as_str();
                if TERMINAL_CRATES.contains(&first) {
                    paths.push(path);
                } else if children.contains(&first) || ["crate", "super", "self"].contains(&first) {
                    paths.push(absolute(&module, path));
                }
            }
            paths
        };
        let paths =
            FilePaths { named: resolved(&code), used: resolved(&without_re_exports(&code)) };
        self.0.insert(module, paths);
    }

    fn against_the_layers(&self) -> BTreeSet<String> {
        let depth = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name));
        let depth = |name: &str| depth(name).unwrap_or(LAYERS.len());
        let mut faults = BTreeSet::new();
        for (module, paths) in &self.0 {
            let from = &module[0];
            for to in paths.named.iter().filter_map(|path| path.first()) {
                let is_allowed = if TERMINAL_CRATES.contains(&&**to) {
                    depth(from) <= depth("ui")
                } else {
                    to == from || depth(to) > depth(from) || depth(to) == LAYERS.len()
                };
                if !is_allowed {
                    faults.insert(format!("{} imports {to}", module.join("::")));
                }
            }
        }
        faults
    }

    /// The file that defines `item`, which may be reached through re-exports.
    fn file_of(&self, item: &[String]) -> Option<&ItemPath> {
        let mut prefixes = (1..=item.len()).rev().map(|length| &item[..length]);
        let (file, paths) = prefixes.find_map(|prefix| self.0.get_key_value(prefix))?;
        let Some(name) = item.get(file.len()) else { return Some(file) };
        let is_its_source = |path: &&ItemPath| path.last() == Some(name) && path[..] != *item;
        match paths.named.iter().filter(|path| path.starts_with(file)).find(is_its_source) {
            Some(source) => self.file_of(source),
            None => Some(file),
        }
    }

    fn files_used_by(&self, file: &ItemPath) -> BTreeSet<&ItemPath> {
        let used = self.0[file].used.iter().filter_map(|path| self.file_of(path));
        used.filter(|&used| used != file).collect()
    }

    /// At least one circle from each group of files that depend on each other.
    fn circles(&self) -> Vec<String> {
        let mut circles = Vec::new();
        let mut visited = BTreeSet::new();
        for file in self.0.keys() {
            self.visit(file, &mut Vec::new(), &mut visited, &mut circles);
        }
        circles
    }

    fn visit<'a>(
        &'a self,
        file: &'a ItemPath,
        trail: &mut Vec<&'a ItemPath>,
        visited: &mut BTreeSet<&'a ItemPath>,
        circles: &mut Vec<String>,
    ) {
        if let Some(start) = trail.iter().position(|&earlier| earlier == file) {
            let names: Vec<_> = trail[start..].iter().map(|file| file.join("::")).collect();
            circles.push(names.join(" > "));
        } else if visited.insert(file) {
            trail.push(file);
            for used in self.files_used_by(file) {
                self.visit(used, trail, visited, circles);
            }
            trail.pop();
        }
    }
}

/// Without its comments and its tests.
fn code_in(text: &str) -> String {
    let mut code = String::new();
    let mut is_in_an_inner_module = false;
    for line in text.lines().take_while(|line| *line != "mod tests {") {
        if !line.is_empty() && !line.starts_with(' ') {
            is_in_an_inner_module = line.contains("mod ") && line.ends_with('{');
        }
        if line.trim_start().starts_with("//") {
            continue;
        }
        if is_in_an_inner_module {
            code += &line.replacen("super::", "self::", 1);
        } else {
            code += line;
        }
        code.push('\n');
    }
    code
}

fn without_re_exports(code: &str) -> String {
    let code = code.replace("pub(crate) use ", "pub use ");
    let mut parts = code.split("pub use ");
    let mut rest = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        rest += part.split_once(';').map_or("", |(_, after)| after);
    }
    rest
}

/// Every `a::b` in `code`, with each `a::{b, c}` spelt out.
fn paths_in(code: &str) -> Vec<ItemPath> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut paths = Vec::new();
    // For each open brace, the path that came before it.
    let mut prefixes: Vec<ItemPath> = Vec::new();
    let mut path = ItemPath::new();
    let mut rest = code;
    while let Some(first) = rest.chars().next() {
        let word_length = rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word_length.max(first.len_utf8()));
        rest = after;
        if word_length == 0 {
            let before = std::mem::take(&mut path);
            match token {
                "{" => prefixes.push(before),
                "}" => _ = prefixes.pop(),
                _ => paths.push(before),
            }
            continue;
        }
        if path.is_empty() {
            path = prefixes.last().cloned().unwrap_or_default();
        }
        path.push(token.to_owned());
        match rest.strip_prefix("::") {
            Some(after) => rest = after,
            None => paths.push(std::mem::take(&mut path)),
        }
    }
    paths.retain(|path| path.len() > 1);
    paths
}

/// `path` as it would be written from the crate's root.
fn absolute(module: &[String], path: ItemPath) -> ItemPath {
    let mut absolute = module.to_vec();
    for part in path {
        match &*part {
            "crate" => absolute.clear(),
            "super" => _ = absolute.pop(),
            "self" => {}
            _ => absolute.push(part),
        }
    }
    absolute
}

#[test]
fn imports_run_down_the_layers() {
    let imports = Imports::of_this_crate();
    for name in LAYERS.concat() {
        assert!(imports.0.contains_key(&vec![name.to_owned()]), "{name} was not read");
    }
    assert_eq!(imports.against_the_layers(), BTreeSet::new());
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = Imports::of_this_crate().circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn an_import_against_the_layers_is_found_however_it_is_written() {
    let imports = Imports::of(&[
        ("cards.rs", "use crate::{name::Name, poker::{self, Chips}};"),
        ("ogi/game.rs", "fn f() { crate::poker::deal(); ratatui::init(); }"),
        ("room/link.rs", "use crate::study::Task; // A comment.\n// crate::ui::Page"),
        ("store/home.rs", "use super::super::study::Task;"),
        ("study/mod.rs", "use crate::room::Link;"),
        ("ui/mod.rs", "use ratatui::Frame; use crate::lobby::Visit;"),
    ]);
    let expected = [
        "cards imports poker",
        "ogi::game imports poker",
        "ogi::game imports ratatui",
        "store::home imports study",
        "study imports room",
    ];
    assert_eq!(Vec::from_iter(imports.against_the_layers()), expected);
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let with = |view| {
        Imports::of(&[
            ("room/mod.rs", "mod view;\npub use self::link::Link; pub use view::View;"),
            ("room/link.rs", "use super::View;"),
            ("room/view.rs", view),
        ])
    };
    assert_eq!(with("use crate::room::Link;").circles(), ["room::link > room::view"]);
    assert!(with("use crate::name::Name;").circles().is_empty());
}
