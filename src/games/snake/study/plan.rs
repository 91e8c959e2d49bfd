//! A maze as it is being drawn, faults and all.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::games::snake::rules::{ARROWS, Arena, Edges, Ground, Maze, SIDES, SnakeSetup, Start};
use crate::model::{Cell, Direction, Extent, Grid, ParseError};
use crate::text::Text;

pub const WALL: char = 'x';
pub const FLOOR: char = '.';

/// In the signs of a maze's file.
#[derive(Clone, PartialEq)]
pub struct Plan(pub Grid<char>);

pub struct Flaw {
    pub says: Text,
    pub cells: Vec<Cell>,
    /// Otherwise the maze can still be played.
    pub is_fatal: bool,
}

impl Plan {
    pub fn open(extent: Extent) -> Self {
        Self(Grid::from_fn(extent, |cell| {
            if cell == Cell::new(2, extent.height / 2) { ARROWS[0] } else { FLOOR }
        }))
    }

    pub fn starts(&self) -> Vec<Start> {
        let start = |head: Cell| {
            Some(Start {
                head,
                heading: Direction::ALL[ARROWS.iter().position(|&arrow| arrow == self.0[head])?],
            })
        };
        self.0.extent().cells().filter_map(start).collect()
    }

    pub fn places_of(&self, sign: char) -> Vec<Cell> {
        self.0.cells_where(|&other| other == sign).collect()
    }

    /// A portal with no twin leads to itself.
    pub fn arena(&self, edges: Edges) -> Arena {
        let ground = Grid::from_fn(self.0.extent(), |cell| match self.0[cell] {
            WALL => Ground::Wall,
            digit @ '1'..='9' => Ground::Portal {
                twin: self
                    .places_of(digit)
                    .into_iter()
                    .find(|&other| other != cell)
                    .unwrap_or(cell),
                number: digit as u8 - b'0',
            },
            _ => Ground::Floor,
        });
        Arena { ground: Arc::new(ground), edges }
    }

    pub fn setup(&self) -> Option<SnakeSetup> {
        Maze::read(&self.to_string()).ok().map(SnakeSetup::of_maze)
    }

    /// The gravest first.
    pub fn flaws(&self) -> Vec<Flaw> {
        let (starts, [walled, wrapped]) =
            (self.starts(), [Edges::Wall, Edges::Wrap].map(|edges| self.arena(edges)));
        let Some(first) = starts.first() else {
            return vec![Flaw { says: Text("study.no-start"), cells: Vec::new(), is_fatal: true }];
        };
        let bodies: Vec<_> = starts.iter().map(|start| start.body(self.0.extent(), 3)).collect();
        let is_taken = |cell: &Cell| {
            walled.ground[*cell] != Ground::Floor
                || bodies.iter().flatten().filter(|&other| other == cell).count() > 1
        };
        let cramped = bodies
            .iter()
            .filter(|body| body.len() < 3 || body.iter().any(is_taken))
            .map(|body| body[0]);
        let lone = ('1'..='9')
            .map(|digit| self.places_of(digit))
            .filter(|places| places.len() != 2)
            .flatten();
        let beyond_edges = walled.unreached(first.head);
        let arena = if beyond_edges.is_empty() { &walled } else { &wrapped };
        let flaws = [
            ("study.third-start", starts.iter().skip(2).map(|start| start.head).collect(), true),
            ("study.cramped-start", cramped.collect(), true),
            ("study.lone-portal", lone.collect(), true),
            ("study.unreached", wrapped.unreached(first.head), true),
            (
                "study.dead-end",
                arena.floor().filter(|&cell| arena.exits(cell).count() < 2).collect(),
                false,
            ),
            ("study.wraps", beyond_edges, false),
        ];
        flaws
            .into_iter()
            .filter(|flaw| !flaw.1.is_empty())
            .map(|(says, cells, is_fatal)| Flaw { says: Text(says), cells, is_fatal })
            .collect()
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows: Vec<String> =
            self.0.values().chunks(self.0.extent().width.into()).map(String::from_iter).collect();
        f.write_str(&rows.join("/"))
    }
}

impl FromStr for Plan {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let rows: Vec<_> = text.split('/').map(str::as_bytes).collect();
        let side = |count: usize| {
            u8::try_from(count).ok().filter(|side| SIDES.contains(side)).ok_or(ParseError)
        };
        let extent = Extent::new(side(rows[0].len())?, side(rows.len())?);
        let is_sound = rows.iter().all(|row| {
            row.len() == rows[0].len() && row.iter().all(|sign| b".x<>^v123456789".contains(sign))
        });
        is_sound
            .then(|| {
                Self(Grid::from_fn(extent, |cell| {
                    rows[usize::from(cell.y)][usize::from(cell.x)].into()
                }))
            })
            .ok_or(ParseError)
    }
}

#[test]
fn a_plan_has_a_fatal_flaw_exactly_when_its_maze_is_refused() {
    let (mut random, mut sound) = (crate::model::Random::new(1), 0);
    for _ in 0..3000 {
        let signs: Vec<_> =
            ".".repeat(random.pick(&[20, 60, 120])).chars().chain("xxxxxxx>v11".chars()).collect();
        let plan = Plan(Grid::from_fn(Extent::new(6, 5), |_| random.pick(&signs)));
        assert_eq!(plan.setup().is_none(), plan.flaws().iter().any(|flaw| flaw.is_fatal), "{plan}");
        sound += usize::from(plan.setup().is_some());
    }
    assert!(sound > 50, "{sound}");
}
