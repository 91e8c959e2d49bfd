//! A start as text: a line of options, the rows of a maze if it has one of its own, and for a game
//! under way the lines `seed N`, `time MS` and `turns MS:WAY ...`.

use crate::games::snake::rules::{Maze, Snake, SnakeSetup};
use crate::model::{Millis, Options, Recorded, Replay, Setup, Task};

/// These keep an exercise quick to open, and the player's pile small.
const LONGEST: Millis = 30 * 60 * 1000;
const MOST_BYTES: usize = 24 << 10;

pub fn read(task: &Task) -> Option<Replay<Snake>> {
    let (mut lines, mut rows) = (task.lines(), String::new());
    let mut replay = Replay::<Snake>::new(SnakeSetup::parse(lines.next()?).ok()?, 0);
    for line in lines {
        match line.split_once(' ') {
            Some(("seed", seed)) => replay.seed = seed.parse().ok()?,
            Some(("time", time)) => replay.length = time.parse().ok()?,
            Some(("turns", turns)) => {
                for turn in turns.split(' ') {
                    let (at, way) = turn.split_once(':')?;
                    replay.actions.push(Recorded::by_first(at.parse().ok()?, way.parse().ok()?));
                }
            }
            _ => rows.extend([line, "\n"]),
        }
    }
    if !rows.is_empty() {
        replay.setup.maze = Some(Maze::read(&rows).ok()?);
    }
    let is_in_order =
        replay.actions.iter().map(|it| it.at).chain([replay.length, LONGEST]).is_sorted();
    (is_in_order
        && task.start.len() <= MOST_BYTES
        && replay.setup.second.is_none()
        && replay.setup.check().is_ok())
    .then_some(replay)
}

pub fn write(replay: &Replay<Snake>) -> String {
    let mut setup = replay.setup.clone();
    let maze = setup.maze.take_if(|maze| maze.name().is_none()).map(|maze| format!("/{maze}"));
    let turns: String = replay.actions.iter().map(|it| format!(" {}:{}", it.at, it.what)).collect();
    let turns = if turns.is_empty() { turns } else { format!("/turns{turns}") };
    format!(
        "{}{}/seed {}/time {}{turns}",
        setup.line(Options::Ranked),
        maze.unwrap_or_default(),
        replay.seed,
        replay.length
    )
}
