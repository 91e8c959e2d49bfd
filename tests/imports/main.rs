//! Imports run downwards and never in a circle. `clippy.toml` guards the standard library's I/O.
#![allow(clippy::disallowed_methods)]

mod graph;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use graph::{Import, Module, Reader, Used, imports};

/// A room may use only those after it.
const ROOMS: [&str; 14] = [
    "workloads",
    "cli",
    "desktop",
    "web",
    "app",
    "games",
    "play",
    "ui",
    "model",
    "text",
    "sound",
    "gfx",
    "packed",
    "cpu",
];
/// The same inside a game. Rooms on one line do not use each other.
const GAME_ROOMS: [&[&str]; 7] = [
    &["workloads"],
    &["study"],
    &["view", "lessons", "protocol", "career", "sharing"],
    &["coach", "formats"],
    &["solver"],
    &["options"],
    &["rules"],
];
/// What may be used below the hosts. None of it needs a clock, a thread, a file or a process.
const PORTABLE_CRATES: &str = "chardetng chrono crc32fast embedded_graphics_core encoding_rs gif \
    image itoa postcard rand serde serde_big_array serde_json strum thiserror toml toml_edit u8g2_fonts \
    xmlparser data_encoding miniz_oxide percent_encoding bytemuck wide";

fn rank(room: &str) -> usize {
    ROOMS.iter().position(|other| *other == room).unwrap_or_else(|| panic!("{room} is no room"))
}

fn game_rank(room: &str) -> usize {
    let rank = GAME_ROOMS.iter().position(|rooms| rooms.contains(&room));
    rank.unwrap_or_else(|| panic!("{room} is no room of a game"))
}

fn words(module: &Module) -> Vec<&str> {
    module.iter().map(String::as_str).collect()
}

/// The rule that an import breaks.
fn broken_rule(Import { by, of }: &Import) -> Option<&'static str> {
    let of = match (words(by).first(), of) {
        (None, _) => return None,
        (Some(room), Used::Crate(name)) => {
            let is_portable = PORTABLE_CRATES.split_whitespace().any(|other| other == name);
            return (rank(room) > rank("desktop") && !is_portable).then_some("a host's crate");
        }
        (_, Used::Module(of)) => words(of),
    };
    match (&words(by)[..], &of[..]) {
        (_, []) => Some("upwards"),
        ([room, ..], [other, ..]) if rank(other) < rank(room) => Some("upwards"),
        (["model", ..], ["sound" | "gfx" | "cpu", ..]) => Some("a pixel or a sound"),
        (["games"] | ["games", "workloads"] | ["workloads"], _) => None,
        (["games", game, ..], ["games", other, ..]) if game != other => Some("another game"),
        (["games", _, room, ..], ["games", _, other, ..]) => {
            (room != other && game_rank(other) <= game_rank(room)).then_some("upwards in a game")
        }
        (["games", _, room, ..], ["games", ..]) => {
            (*room != "workloads").then_some("upwards in a game")
        }
        (["games", _, "rules" | "solver", ..], ["model", ..]) => None,
        (["games", _, "solver", ..], ["cpu"]) => None,
        (["games", _, "rules" | "solver", ..], _) => Some("more than the model"),
        (["games", _, "coach" | "formats" | "protocol" | "options", ..], [other, ..]) => {
            (!["model", "text"].contains(other)).then_some("a pixel or a sound")
        }
        ([room, ..], ["games", _, _, ..]) if *room != "games" => Some("a game's inside"),
        _ => None,
    }
}

/// The files and folders that can reach themselves through their siblings.
fn circles(all: &BTreeSet<Import>) -> Vec<String> {
    let mut uses = BTreeMap::<&[String], BTreeSet<&[String]>>::new();
    for Import { by, of } in all {
        let Used::Module(of) = of else { continue };
        // A folder's own file and its children are one unit, so they have no first difference.
        if let Some(place) = by.iter().zip(of).position(|(a, b)| a != b) {
            uses.entry(&by[..=place]).or_default().insert(&of[..=place]);
        }
    }
    let way_back = |start: &[String]| {
        let (mut ways, mut seen) =
            (std::collections::VecDeque::from([vec![start]]), BTreeSet::new());
        while let Some(way) = ways.pop_front() {
            for &next in uses.get(way[way.len() - 1]).into_iter().flatten() {
                if next == start {
                    return Some(
                        way.iter().map(|unit| unit.join("/")).collect::<Vec<_>>().join(" > "),
                    );
                } else if next > start && seen.insert(next) {
                    ways.push_back([&way[..], &[next]].concat());
                }
            }
        }
        None
    };
    uses.keys().filter_map(|start| way_back(start)).map(|way| format!("a circle: {way}")).collect()
}

fn faults(read: Reader, crates: &[String]) -> Vec<String> {
    let all = imports(read, crates);
    let describe = |import: &Import| {
        let of = match &import.of {
            Used::Module(module) => module.join("/"),
            Used::Crate(name) => name.clone(),
        };
        Some(format!("{}: {} > {of}", broken_rule(import)?, import.by.join("/")))
    };
    all.iter().filter_map(describe).chain(circles(&all)).collect()
}

#[test]
fn the_source_keeps_to_its_rooms() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let lock: toml::Table =
        std::fs::read_to_string(root.join("Cargo.lock")).unwrap().parse().unwrap();
    let mut packages = lock["package"].as_array().unwrap().iter();
    let own = packages.find(|package| package["name"].as_str() == Some("arcade320")).unwrap();
    let names = own["dependencies"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|name| name.as_str()?.split(' ').next());
    let crates: Vec<_> = names.map(|name| name.replace('-', "_")).collect();
    let read = |path: &str| std::fs::read_to_string(root.join("src").join(path)).ok();
    assert!(imports(&read, &crates).len() > 1000);
    let faults = faults(&read, &crates);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    let files = BTreeMap::from([
        ("lib.rs", "mod app; mod cpu; mod games; mod model; mod ui;"),
        ("app.rs", "pub struct App; #[test] fn spared() { rayon::join(); }"),
        ("cpu.rs", "use crate::{app::App as Renamed};"),
        ("ui.rs", "pub struct Painter; fn run() { assert!(rayon::join()); }"),
        ("model/mod.rs", "mod a; mod b; pub use a::*; pub use b::B;"),
        ("model/a.rs", "pub struct A(super::B);"),
        ("model/b.rs", "use crate::model::A; pub struct B;"),
        ("games/mod.rs", "mod go; mod hex { pub struct Hex; }"),
        ("games/go/mod.rs", "mod coach { pub struct Coach(super::super::hex::Hex); } mod solver;"),
        ("games/go/solver/mod.rs", "use super::coach::Coach; use crate::ui::Painter;"),
    ]);
    let expected = [
        "upwards: cpu > app",
        "another game: games/go/coach > games/hex",
        "upwards in a game: games/go/solver > games/go/coach",
        "more than the model: games/go/solver > ui",
        "a host's crate: ui > rayon",
        "a circle: model/a > model/b",
    ];
    assert_eq!(
        faults(&|path| files.get(path).map(|text| text.to_string()), &["rayon".into()]),
        expected
    );
}
