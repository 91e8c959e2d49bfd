//! Gomoku's speed beside PentaZen, whose program `PENTAZEN` may name, and its tactics.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use arcade320::workloads::{Stopwatch, gomoku_chances, open_file, search_gomoku, survey_gomoku};

use crate::table::Against::{Limit, Peer};
use crate::table::{Samples, Table, count, time};

type Moves = Vec<[u8; 2]>;

const OPENINGS: [&[[u8; 2]]; 4] = [
    &[[2, 3], [5, 4], [1, 6]],
    &[[7, 7], [8, 7], [12, 12]],
    &[[7, 1], [7, 3], [9, 0], [4, 4], [10, 5]],
    &[[12, 7], [10, 8], [13, 10]],
];
const TIME: u64 = 1000;

fn search(moves: &[[u8; 2]], time: u64) -> ([u8; 2], f64) {
    let start = Instant::now();
    let (best, nodes) = search_gomoku(moves, time, &Stopwatch::start());
    (best, start.elapsed().as_secs_f64() / nodes as f64)
}

/// In RenjuNet's form, with 5,000 players and games of 40 moves.
fn database(games: usize) -> String {
    let players: String = (0..5000)
        .map(|id| {
            format!(
                "<player id='{id}' name='Name{id}' surname='Surname{id}' country='1' city='1'/>\n"
            )
        })
        .collect();
    let games: String = (0..games).map(|id| {
        let points = (0..40).map(|ply| (id + 46 * ply) % 225);
        let moves: Vec<_> = points.map(|it| format!("{}{}", char::from(b'a' + (it % 15) as u8), it / 15 + 1)).collect();
        format!("<game id='{id}' publisher='1' tournament='1' round='1' rule='1' black='{}' white='{}' bresult='1' opening='1' alt='' swap=''>\n<move>{}</move>\n</game>\n", id % 5000, id % 4999, moves.join(" "))
    }).collect();
    format!("<database><players>{players}</players><games>{games}</games></database>")
}

pub fn study(table: &mut Table) {
    let text = database(100_000);
    let opening = (0..5).map(|_| time(|| assert_eq!(open_file(text.as_bytes()), 100_000)));
    table.time(
        "Open a database of 100,000 games, worst of 5",
        Samples::from_iter(opening).worst(),
        Limit(2.0),
    );
    let mut surveys = Vec::new();
    for opening in OPENINGS {
        let mut moves = opening.to_vec();
        while moves.len() < 16 {
            surveys.push(time(|| assert!(survey_gomoku(&moves) > 0)));
            moves.push(search(&moves, 20).0);
        }
    }
    table.time(
        &format!("A study's first candidates, worst of {}", surveys.len()),
        Samples::from_iter(surveys).worst(),
        Limit(0.1),
    );
}

/// A draw counts as half a win.
pub fn chances(table: &mut Table) {
    // An opening's two games would be the same, so each opening has one, and the colours alternate.
    let games: Vec<_> =
        (1000..1600).map(|game| gomoku_chances(10_000, 2 * game + game / 16 % 2)).collect();
    // Both sides count, or the luck of one would pass for a bias.
    let sides =
        games.iter().flat_map(|game| game.chances.iter().zip([game.score, 1.0 - game.score]));
    for given in [10.0, 30.0, 50.0, 70.0, 90.0] {
        let scores = sides.clone().flat_map(|(chances, score)| {
            let near = chances.iter().filter(move |&&chance| (100.0 * chance - given).abs() < 5.0);
            near.map(move |_| f64::from(score))
        });
        let scores: Vec<_> = scores.collect();
        let won = 100.0 * scores.iter().sum::<f64>() / scores.len() as f64;
        let work = format!(
            "Of {} positions given {given} %, {won:.0} % are won. Points off",
            scores.len()
        );
        table.row(&work, (won - f64::from(given)).abs(), Limit(5.0), count);
    }
}

pub fn run(table: &mut Table) {
    let (ours, theirs): (Vec<f64>, Vec<_>) =
        OPENINGS.iter().map(|moves| (search(moves, TIME).1, pentazens_node(moves))).unzip();
    let [ours, theirs] = [Some(ours.iter().sum()), theirs.into_iter().sum::<Option<f64>>()]
        .map(|sum| sum.map(|sum: f64| sum / OPENINGS.len() as f64));
    table.time("A node of Gomoku's search", ours.unwrap_or_default(), Peer("PentaZen", theirs));

    #[derive(serde::Deserialize)]
    struct Case {
        moves: Moves,
        winning: Moves,
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/gomoku/tactics.jsonl");
    let Ok(text) = std::fs::read_to_string(path) else {
        return table.lacking("Gomoku tactics", "../shared");
    };
    let cases = serde_json::Deserializer::from_str(&text).into_iter().collect();
    let cases: Vec<Case> = Result::expect(cases, "every line of tactics.jsonl is a case");
    let missed = cases.iter().filter(|case| !case.winning.contains(&search(&case.moves, 100).0));
    let work = format!("Gomoku tactics missed at 100 ms, of {}", cases.len());
    table.row(&work, missed.count() as f64, Limit((cases.len() * 4 / 100) as f64), count);
}

/// In seconds, from the thousands of nodes a second that it reports after `sp`.
fn pentazens_node(moves: &[[u8; 2]]) -> Option<f64> {
    let mut command = Command::new(std::env::var_os("PENTAZEN")?);
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
    let stones: String = moves.iter().map(|[x, y]| format!("{x},{y},1\n")).collect();
    let script = format!(
        "START 15\nINFO timeout_turn {TIME}\nINFO time_left 99999999\nBOARD\n{stones}DONE\n"
    );
    let _ = engine.stdin.as_mut().map(|input| input.write_all(script.as_bytes()));
    let mut lines =
        engine.stdout.take().into_iter().flat_map(|output| BufReader::new(output).lines());
    let speed = lines.find_map(|line| line.ok()?.split_once(" sp ")?.1.trim().parse::<f64>().ok());
    engine.kill().and_then(|()| engine.wait()).ok()?;
    Some(1e-3 / speed?)
}
