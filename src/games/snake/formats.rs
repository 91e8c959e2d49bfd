//! A maze's file, as a board to be played.

use super::rules::{Maze, Snake, SnakeSetup};
use crate::model::{Extent, Facts, Format, Import, Replay, filled_lines};
use crate::text::decode;

pub const MAZE: Format<Snake> = Format {
    name: "Snake maze",
    extensions: &[],
    recognises: |bytes| {
        let text = decode(bytes).to_lowercase();
        let is_row =
            |row: &str| row.len() > 3 && row.chars().all(|sign| "#x.<>^v123456789".contains(sign));
        let begins_so = filled_lines(&text).next().is_some_and(|(_, row)| is_row(row));
        begins_so && text.contains(['#', '<', '>', '^', 'v'])
    },
    read: |bytes| {
        let maze = Maze::read(&decode(bytes))?;
        let Extent { width, height } = maze.ground.extent();
        let facts =
            Facts::from_iter([("width".into(), width.into()), ("height".into(), height.into())]);
        Ok(Import::Board(Replay::new(SnakeSetup::of_maze(maze), 0), facts))
    },
    write: None,
};
