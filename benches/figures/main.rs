//! `cargo bench` prints each figure beside its peer's from the same run.
//! `cargo bench -- WORD` runs only the groups whose name holds WORD.

mod mines;
mod replays;
mod table;
mod tetris;

use table::Table;

type Group = fn(&mut Table);

const GROUPS: &[(&str, Group)] =
    &[("replays", replays::run), ("mines", mines::run), ("tetris", tetris::run)];

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut table = Table::default();
    for (name, run) in GROUPS {
        if words.is_empty() || words.iter().any(|word| name.contains(word.as_str())) {
            eprintln!("Measuring {name}...");
            run(&mut table);
        }
    }
    table.print();
}
