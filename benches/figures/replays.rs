//! Seeking in a long replay.

use arcade320::workloads;

use crate::table::Against::Limit;
use crate::table::{Samples, Table, time};

pub fn run(table: &mut Table) {
    for (game, setup) in [("snake", ""), ("tetris", "endless=on")] {
        let mut seek = workloads::seeking(game, setup);
        let times: Samples = (0..500).map(|_| time(&mut seek)).collect();
        table.time(&format!("Seek in an hour of {game}, worst of 500"), times.worst(), Limit(0.05));
    }
}
