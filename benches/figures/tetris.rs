//! Tetris's move generator beside cobra-movegen, whose `bench` program `COBRA_BENCH` may name.

use std::process::Command;

use crate::table::Against::Peer;
use crate::table::{Table, time};

const QUEUE: &str = "IOLJSZT";
const NODES: u64 = 2_647_076_135;

pub fn run(table: &mut Table) {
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
