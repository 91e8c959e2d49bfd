//! Mazes as text: `#` is a wall, `.` is floor, an arrow (`>`, `<`, `^`, `v`) is a snake's head with
//! two free cells behind it, and two of the same digit are a portal.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Arena, Edges, Ground, Start};
use crate::model::{Cell, Direction, Extent, Grid, Malformed, filled_lines};

pub const SIDES: std::ops::RangeInclusive<u8> = 4..=30;
pub const ARROWS: [char; 4] = ['>', '^', '<', 'v'];

macro_rules! mazes {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../assets/mazes/", $name, ".txt")))),*]
    };
}

/// A released maze never changes, since replays name it.
pub const BUILT_IN: [(&str, &str); 8] =
    mazes!["pillars", "lanes", "cross", "rooms", "spiral", "islands", "twins", "vault"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maze {
    /// Its place in [`BUILT_IN`].
    built_in: Option<usize>,
    pub ground: Arc<Grid<Ground>>,
    pub starts: Vec<Start>,
}

impl Maze {
    pub fn built_in(name: &str) -> Option<Self> {
        let place = BUILT_IN.iter().position(|maze| maze.0 == name)?;
        Some(Self {
            built_in: Some(place),
            ..Self::read(BUILT_IN[place].1).expect("the built-in mazes are valid")
        })
    }

    pub fn name(&self) -> Option<&'static str> {
        self.built_in.map(|place| BUILT_IN[place].0)
    }

    /// From a file, or from the one line that [`fmt::Display`] writes.
    pub fn read(text: &str) -> Result<Self, Malformed> {
        let text = text.to_lowercase().replace('/', "\n");
        let rows: Vec<(usize, Vec<char>)> = filled_lines(&text)
            .take(32)
            .map(|(number, row)| (number, row.chars().take(32).collect()))
            .collect();
        let width = rows.first().map_or(0, |row| row.1.len());
        if let Some((number, row)) = rows.iter().find(|row| row.1.len() != width) {
            return Err(Malformed::Line(
                *number,
                format!("{} cells, where the first row has {width}", row.len()),
            ));
        } else if ![width, rows.len()].iter().all(|&side| SIDES.contains(&(side as u8))) {
            return Err(Malformed::Line(
                rows.last().map_or(1, |row| row.0),
                "a maze has 4 to 30 cells each way".into(),
            ));
        }
        let signs = Grid::from_fn(Extent::new(width as u8, rows.len() as u8), |cell| {
            rows[usize::from(cell.y)].1[usize::from(cell.x)]
        });
        let fault = |cell: Cell, cause: &str| {
            Malformed::Line(rows[usize::from(cell.y)].0, format!("column {}: {cause}", cell.x + 1))
        };
        let (mut ground, mut starts) = (Grid::filled(signs.extent(), Ground::Floor), Vec::new());
        for cell in signs.extent().cells() {
            match (signs[cell], ARROWS.iter().position(|&arrow| arrow == signs[cell])) {
                (_, Some(_)) if starts.len() == 2 => return Err(fault(cell, "a third start")),
                (_, Some(arrow)) => {
                    starts.push(Start { head: cell, heading: Direction::ALL[arrow] })
                }
                ('.', _) => {}
                ('#' | 'x', _) => ground[cell] = Ground::Wall,
                (digit @ '1'..='9', _) => match signs
                    .cells_where(|&sign| sign == digit)
                    .filter(|&other| other != cell)
                    .collect::<Vec<_>>()[..]
                {
                    [twin] => ground[cell] = Ground::Portal { twin, number: digit as u8 - b'0' },
                    _ => return Err(fault(cell, "a portal's digit must appear exactly twice")),
                },
                (other, _) => {
                    return Err(fault(
                        cell,
                        &format!("expected #, ., an arrow or a digit, not {other:?}"),
                    ));
                }
            }
        }
        let maze = Self { built_in: None, ground: Arc::new(ground), starts };
        let no_start = || {
            Malformed::Line(
                rows[rows.len() - 1].0,
                "the maze ends with no start: put >, <, ^ or v on a cell".into(),
            )
        };
        maze.starts.first().ok_or_else(no_start)?;
        let mut taken = Vec::new();
        for start in &maze.starts {
            let body = start.body(maze.ground.extent(), 3);
            if body.len() < 3
                || body
                    .iter()
                    .any(|cell| maze.ground[*cell] != Ground::Floor || taken.contains(cell))
            {
                return Err(fault(start.head, "a start needs two free cells behind it"));
            }
            taken.extend(body);
        }
        maze.unreachable(Edges::Wrap)
            .map_or(Ok(maze), |cell| Err(fault(cell, "this cell cannot be reached from the start")))
    }

    /// Parted by slashes.
    pub fn rows(&self) -> String {
        let signs = self.ground.extent().cells().flat_map(|cell| {
            let sign =
                match (self.ground[cell], self.starts.iter().find(|start| start.head == cell)) {
                    (_, Some(start)) => ARROWS[start.heading as usize],
                    (Ground::Floor, _) => '.',
                    (Ground::Wall, _) => 'x',
                    (Ground::Portal { number, .. }, _) => char::from(b'0' + number),
                };
            (cell.x == 0 && cell.y > 0).then_some('/').into_iter().chain([sign])
        });
        signs.collect()
    }

    pub fn unreachable(&self, edges: Edges) -> Option<Cell> {
        Arena { ground: Arc::clone(&self.ground), edges }
            .unreached(self.starts[0].head)
            .first()
            .copied()
    }
}

/// Its name or, for a player's own, the whole maze in one word.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name().map_or_else(|| self.rows(), String::from))
    }
}

#[cfg(test)]
mod tests {
    use super::{Arena, Edges, *};

    #[test]
    fn every_built_in_maze_is_whole_with_walls_and_has_two_starts_and_no_dead_end() {
        for (name, text) in BUILT_IN {
            let maze = Maze::read(text).unwrap();
            let arena = Arena { ground: Arc::clone(&maze.ground), edges: Edges::Wall };
            assert_eq!((maze.unreachable(Edges::Wall), maze.starts.len()), (None, 2), "{name}");
            assert_eq!(arena.floor().find(|&cell| arena.exits(cell).count() < 2), None, "{name}");
            assert_eq!(Maze::read(&maze.to_string()), Ok(maze));
        }
    }

    #[test]
    fn a_bad_maze_is_refused_with_its_line_and_cause() {
        for (text, said) in [
            ("..>.\n\n....\n...\n....", "line 4: 3 cells, where the first row has 4"),
            ("....\n....\n....\n....", "line 4: the maze ends with no start"),
            ("..>..\n.###.\n.#.#.\n.###.", "line 3: column 3: this cell cannot be reached"),
            (".>..\n....\n....\n....", "line 1: column 2: a start needs two free cells"),
            ("..>.\n.1..\n....\n....", "line 2: column 2: a portal's digit"),
            ("..>.\n.?..\n....\n....", "line 2: column 2: expected"),
            (&"..>".repeat(500), "line 1: a maze has 4 to 30"),
        ] {
            let error = Maze::read(text).unwrap_err().to_string();
            assert!(error.starts_with(said), "{error}");
        }
    }
}
