//! The setup as flags and menu rows.

use super::rules::{BUILT_IN, Maze, SIDES, SnakeSetup, Speed};
use crate::model::{
    Controller, Expected, Extent, Flag, Player, Setup, SetupError, SetupOption, SetupRow, Shown,
    Strength, Switch, choice_option, climbed, cycled, nudged, number, number_option,
    players_option,
};
use crate::text::Text;

const SPEEDS: [(&str, Speed); 6] = [
    ("slow", Speed::Fixed(200)),
    ("normal", Speed::Fixed(140)),
    ("quick", Speed::Fixed(100)),
    ("fast", Speed::Fixed(70)),
    ("frantic", Speed::Fixed(45)),
    ("rising", Speed::Rising),
];

const PLAYERS: [(&str, Option<Controller>); 3] = [
    ("1", None),
    ("2", Some(Controller::Person(Player::Two))),
    ("cpu", Some(Controller::Coach(Strength::BEST))),
];

impl Setup for SnakeSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        SetupOption {
            flag: Flag {
                from_file: Some(|text| Maze::read(text).map(|maze| maze.to_string())),
                ..Flag::new(
                    "maze",
                    "NAME|FILE",
                    "none, pillars, lanes, cross, rooms, spiral, islands, twins, vault, or a file of your own",
                )
            },
            get: |setup| setup.maze.as_ref().map(Maze::to_string),
            set: |setup, text| {
                let maze = Maze::built_in(text).or_else(|| Maze::read(text).ok());
                let names = || {
                    Expected(format!(
                        "a file, or one of {}",
                        BUILT_IN.map(|maze| maze.0).join(", ")
                    ))
                };
                setup.maze = if text == "none" { None } else { Some(maze.ok_or_else(names)?) };
                Ok(())
            },
            rows: &[SetupRow {
                label: Text("snake.maze"),
                show: |setup| {
                    Some(Shown::Choice(
                        setup.maze.as_ref().map_or("none", |maze| maze.name().unwrap_or("custom")),
                    ))
                },
                step: |setup, by| {
                    setup.extent = Self::default().extent;
                    let names = [&["none"][..], &BUILT_IN.map(|maze| maze.0)].concat();
                    setup.maze = Maze::built_in(cycled(
                        &names,
                        &setup.maze.as_ref().and_then(|maze| maze.name()).unwrap_or("none"),
                        by,
                    ));
                },
            }],
        },
        SetupOption {
            flag: Flag::new("size", "WxH", "The board, from 4x4 to 30x30"),
            get: |setup| setup.maze.is_none().then(|| setup.extent.to_string()),
            set: |setup, text| {
                let extent = text.parse().or_else(|_| format!("{text}x{text}").parse()).ok();
                let extent = extent.filter(|extent: &Extent| {
                    SIDES.contains(&extent.width) && SIDES.contains(&extent.height)
                });
                setup.extent =
                    extent.ok_or_else(|| Expected("WIDTHxHEIGHT, from 4x4 to 30x30".into()))?;
                Ok(())
            },
            rows: &[SetupRow {
                label: Text("setup.size"),
                show: |setup| setup.maze.is_none().then_some(Shown::Extent(setup.extent)),
                step: |setup, by| {
                    let side = nudged(setup.extent.width, by, SIDES);
                    setup.extent = Extent::new(side, side);
                },
            }],
        },
        SetupOption {
            flag: Flag::new(
                "speed",
                "MS",
                "A step's milliseconds, 20 to 1000, or slow, normal, quick, fast, frantic or rising",
            ),
            get: |setup| {
                Some(if let Speed::Fixed(time) = setup.speed {
                    time.to_string()
                } else {
                    "rising".into()
                })
            },
            set: |setup, text| {
                let named = SPEEDS.iter().find(|speed| speed.0 == text).map(|speed| speed.1);
                let speed = named.or_else(|| number(text, 20..=1000).ok().map(Speed::Fixed));
                let names = SPEEDS.map(|speed| speed.0).join(", ");
                setup.speed = speed.ok_or(Expected(format!("20 to 1000, or one of {names}")))?;
                Ok(())
            },
            rows: &[SetupRow {
                label: Text("snake.speed"),
                show: |setup| {
                    let named = SPEEDS.iter().find(|speed| speed.1 == setup.speed);
                    Some(named.map_or(Shown::Number(setup.speed.step_time(0) as u32), |speed| {
                        Shown::Choice(speed.0)
                    }))
                },
                step: |setup, by| {
                    setup.speed = climbed(&SPEEDS.map(|speed| speed.1), &setup.speed, by)
                },
            }],
        },
        choice_option!(edges, "edges", Text("snake.edges"), "wall or wrap"),
        number_option!(apples, 1..=5, by 1, "apples", Text("snake.apples"), "The apples on the board at once, 1 to 5"),
        choice_option!(
            bonus,
            "bonus",
            Text("snake.bonus"),
            "A timed bonus after every fifth apple: off or on"
        ),
        players_option!(second, PLAYERS, "1, 2 at one keyboard, or cpu"),
        choice_option!(
            grace,
            "grace",
            Text("snake.grace"),
            "A moment to turn before a crash, for one player: off or on"
        ),
        SetupOption {
            rows: &[],
            ..choice_option!(strict, "strict", Text("snake.title"), "For comparing bots, start at length 1 and never enter the tail's cell: off or on", if |setup: &Self| setup.strict == Switch::On)
        },
        choice_option!(
            glide,
            "glide",
            Text("snake.glide"),
            "Move smoothly between cells: on or off"
        )
        .preference(),
    ];

    fn check(&self) -> Result<(), SetupError> {
        let fault = match &self.maze {
            _ if self.strict == Switch::On && (self.second.is_some() || self.maze.is_some()) => {
                "the strict rules are for one player and no maze".into()
            }
            Some(_) if self.extent != Self::default().extent => {
                "a maze has a size of its own".into()
            }
            Some(maze) if self.second.is_some() && maze.starts.len() < 2 => {
                "two snakes need a maze with two starts".into()
            }
            Some(maze) => match maze.unreachable(self.edges) {
                Some(cell) => format!(
                    "row {}, column {} of the maze can be reached only with --edges wrap",
                    cell.y + 1,
                    cell.x + 1
                ),
                None => return Ok(()),
            },
            None => return Ok(()),
        };
        Err(SetupError::Conflict(fault))
    }
}
