//! Tetris's move generator beside cobra-movegen, whose `bench` program `COBRA_BENCH` may name.

use std::process::Command;

use arcade320::workloads::{dealt, perfect_clear};

use crate::table::Against::{Limit, Peer};
use crate::table::{Samples, Table, best_of, time};

const QUEUE: &str = "IOLJSZT";
const NODES: u64 = 2_647_076_135;

/// From an empty field, the queues are two seeded bags.
fn perfect_clears(table: &mut Table) {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/tetris/pc.jsonl");
    let asked = |line: &str| {
        let case: serde_json::Value = line.parse().expect("it is JSON");
        let field: Vec<_> =
            case["field"].as_array().into_iter().flatten().filter_map(|row| row.as_str()).collect();
        let (queue, rows) =
            (case["queue"].as_str().expect("a queue"), case["height"].as_u64().expect("a height"));
        best_of(3, || assert_eq!(perfect_clear(&field, queue, rows as u32), case["solvable"]))
    };
    match std::fs::read_to_string(path) {
        Ok(cases) => table.time(
            "Perfect clear, median of 200 questions",
            cases.lines().map(asked).collect::<Samples>().median(),
            Limit(3e-4),
        ),
        Err(_) => table.lacking("Perfect clear, median of 200 questions", "../shared"),
    }
    let empty: Samples =
        (10_000..12_000).map(|seed| time(|| perfect_clear(&[], &dealt(seed, 11), 4))).collect();
    table.time("Perfect clear from an empty field, median of 2,000", empty.median(), Limit(0.1));
    table.time("The same, worst", empty.worst(), Limit(0.1));
}

pub fn run(table: &mut Table) {
    perfect_clears(table);
    let ours = time(|| assert_eq!(arcade320::workloads::perft(QUEUE), NODES));
    let theirs = std::env::var_os("COBRA_BENCH").map(|program| {
        time(|| {
            let output =
                Command::new(program).arg(QUEUE).output().expect("COBRA_BENCH names a program");
            assert!(String::from_utf8_lossy(&output.stdout).contains(&NODES.to_string()));
        })
    });
    table.time(&format!("Perft of {QUEUE}, {NODES} nodes"), ours, Peer("cobra-movegen", theirs));
}
