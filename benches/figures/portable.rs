//! The coaches on the path that every processor can run, beside the same work with AVX2.

use arcade320::workloads::{
    Stopwatch, Vectors, limit_vectors, perft, search_gomoku, search_tetris,
};

use crate::table::Against::Peer;
use crate::table::{Table, time};

fn a_node(work: &dyn Fn() -> u64) -> f64 {
    let mut nodes = 0;
    time(|| nodes = work()) / nodes as f64
}

pub fn run(table: &mut Table) {
    let works: [(_, &dyn Fn() -> u64); 3] = [
        ("Tetris's perft", &|| perft("IOLJSZ")),
        ("Tetris's search", &|| search_tetris("TIOLJSZ", 5000)),
        ("Gomoku's search", &|| {
            search_gomoku(&[[2, 3], [5, 4], [1, 6]], 300, &Stopwatch::start()).1
        }),
    ];
    for (name, work) in works {
        let mut best = [None; 2];
        for _ in 0..5 {
            for (best, vectors) in best.iter_mut().zip([Vectors::Portable, Vectors::Avx2]) {
                let node = (limit_vectors(vectors) == vectors).then(|| a_node(work));
                *best = node.into_iter().chain(*best).reduce(f64::min);
            }
        }
        table.time(
            &format!("A node of {name}, portable"),
            best[0].unwrap_or_default(),
            Peer("AVX2", best[1]),
        );
    }
    limit_vectors(Vectors::Avx512);
}
