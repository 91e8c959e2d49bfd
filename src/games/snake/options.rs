//! The setup as flags and menu rows.

use super::rules::{BUILT_IN, Maze, SIDES, SnakeSetup, Speed, TOP_LEVEL};
use crate::model::{
    Controller, Expected, Extent, Flag, Player, Setup, SetupError, SetupOption, SetupRow, Shown,
    Strength, Switch, choice_option, climbed, cycled, named_in, nudged, number, number_option,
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

const OPPONENT_NAMES: [Text; TOP_LEVEL as usize] = [
    Text("opponent.wiggle"),
    Text("opponent.noodle"),
    Text("opponent.zigzag"),
    Text("opponent.fang"),
];

fn players(setup: &SnakeSetup) -> &'static str {
    match setup.second {
        None => "1",
        Some(Controller::Person(_)) => "2",
        Some(_) => "cpu",
    }
}

const STEP_CAP: u16 = 1000;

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
        SetupOption {
    flag: Flag::new("players", "NAME", "1, 2 at one keyboard, or cpu"),
    get: |setup| Some(players(setup).into()),
    set: |setup, text| named_in(PLAYERS, text).map(|second| if players(setup) != text { setup.second = second }),
    rows: &[SetupRow {
        label: Text("setup.players"),
        show: |setup| Some(Shown::Choice(players(setup))),
        step: |setup, by| setup.second = named_in(PLAYERS, cycled(&PLAYERS.map(|it| it.0), &players(setup), by)).unwrap_or(None),
    }],
},
SetupOption {
    flag: Flag::new("level", "N", "The computer's snake, from 1 (gentle) to 4 (it cuts you off)"),
    get: |setup| setup.level().map(|level| level.0.to_string()),
    set: |setup, text| number(text, 1..=TOP_LEVEL).map(|level| if !setup.has_two_people() { setup.second = Some(Controller::Coach(Strength(level))) }),
    rows: &[SetupRow {
        label: Text("setup.opponent"),
        show: |setup| (players(setup) == "cpu").then(|| setup.level().map_or(Shown::Name(Text("snake.rival")), |level| Shown::Name(OPPONENT_NAMES[usize::from(level.0) - 1]))),
        step: |setup, by| {
            let level = nudged(setup.level().map_or(0, |it| it.0), by, 0..=TOP_LEVEL);
            setup.second = Some(Controller::Coach(if level == 0 { Strength::BEST } else { Strength(level) }));
        },
    }],
},
SetupOption::<Self> {
    flag: Flag::new("steps", "N", "Of two snakes, the longer wins after N steps [default: 1000 with --level or --players 2]"),
    get: |setup| setup.step_cap().map(|cap| cap.to_string()),
    set: |setup, text| number(text, 10..=60_000).map(|cap| setup.step_cap = Some(cap)),
    rows: &[],
}.preference(),
SetupOption::<Self> {
    flag: Flag::new("coach", "N", "The level at which the coach plays your snake of two, as in autoplay"),
    get: |setup| setup.second.and(setup.coach).map(|level| level.0.to_string()),
    set: |setup, text| number(text, 1..=TOP_LEVEL).map(|level| setup.coach = Some(Strength(level))),
    rows: &[],
}.preference(),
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

    /// The released opponent needs no cap: it eats until the board is full, or gives up.
    fn for_new_game(self) -> Self {
        let needs_cap = self.has_two_people() || self.level().is_some();
        Self { step_cap: self.step_cap.or(needs_cap.then_some(STEP_CAP)), ..self }
    }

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
