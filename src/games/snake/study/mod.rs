//! Snake's study board, which is an editor of mazes.

mod paint;
mod plan;

use plan::{FLOOR, Flaw, Plan, WALL};

use super::coach::analyst::SnakeAnalyst;
use super::rules::{ARROWS, Maze, SIDES, Snake, SnakeSetup, Start};
use super::view::board::Board;
use crate::model::{
    Cell, Direction, Extent, Grid, Options, Replay, Setup, Shown, Study, nudged, plainly,
};
use crate::play::{
    BoardPlace, Control, Dab, Edit, Editor, Instruction, LiveAnalysis, NEW_PAGE, Output, PLAY_HERE,
    Response, STUDY_ROOM, Session, SetupOf, StudyContext, StudyKit, analyst_worker, study_control,
};
use crate::ui::Painter;

const GAME: &str = "snake";

const HEDGE: Control = study_control!("study.hedge", "1");
const LAWN: Control = study_control!("study.lawn", "2");
const PORTAL: Control = study_control!("study.portal", "3");
const START: Control = study_control!("study.start", "4");

const WIDTH: Control = study_control!("study.width");
const HEIGHT: Control = study_control!("study.height");
const WATCH: Control = study_control!("menu.coach", "W");

pub const KIT: StudyKit = StudyKit {
    is_step: |step| step.parse::<Plan>().is_ok(),
    editor: || {
        Box::new(SnakeEditor {
            plan: Plan::open(Extent::new(4, 4)),
            flaws: Vec::new(),
            setup: None,
            analysis: LiveAnalysis::new(GAME),
        })
    },
    worker: analyst_worker::<SnakeAnalyst>,
    as_text: |study| study.present().step.replace('/', "\n").replace(WALL, "#"),
    format: None,
    setup: |study| Some(plan_of(study).setup()?.line(Options::Ranked)),
    settle: |_, _| {},
};

pub fn of(setup: &SnakeSetup) -> Study {
    Study::new(
        GAME,
        setup.maze.as_ref().map_or_else(|| Plan::open(setup.extent).to_string(), Maze::rows),
    )
}

fn plan_of(study: &Study) -> Plan {
    study.present().step.parse().expect("a study's steps are checked")
}

struct SnakeEditor {
    plan: Plan,
    flaws: Vec<Flaw>,
    /// If it can be played.
    setup: Option<SnakeSetup>,
    analysis: LiveAnalysis<SnakeAnalyst>,
}

impl SnakeEditor {
    fn area(&self) -> Board {
        let garden = SnakeSetup { extent: Extent::new(4, 4), ..SnakeSetup::default() };
        Board::new(&garden, self.plan.0.extent(), STUDY_ROOM.column(0, 240))
    }
}

impl Editor for SnakeEditor {
    fn tools(&self) -> &'static [Control] {
        &[HEDGE, LAWN, PORTAL, START]
    }

    fn commands(&self) -> &'static [Control] {
        &[WIDTH, HEIGHT, WATCH, NEW_PAGE]
    }

    fn value(&self, command: Control) -> Option<Shown> {
        let Extent { width, height } = self.plan.0.extent();
        [(WIDTH, width), (HEIGHT, height)]
            .into_iter()
            .find(|it| it.0 == command)
            .map(|it| Shown::Number(it.1.into()))
    }

    fn follow(&mut self, study: &Study) {
        self.plan = plan_of(study);
        self.flaws = self.plan.flaws();
        if std::mem::replace(&mut self.setup, self.plan.setup()) != self.setup {
            self.analysis.forget();
        }
    }

    fn board(&self) -> BoardPlace {
        BoardPlace::new(self.area().area, self.area().cell)
    }

    fn dab(&mut self, Dab { cell, tool, is_first }: Dab) -> Option<Response> {
        let (mut next, starts) = (self.plan.clone(), self.plan.starts());
        next.0[cell] = match (tool, starts.iter().find(|start| start.head == cell)) {
            (PORTAL | START, _) if !is_first => return None,
            (HEDGE, _) => WALL,
            (PORTAL, _) => {
                next.0[cell] = FLOOR;
                [1, 0].into_iter().find_map(|count| {
                    ('1'..='9').find(|&digit| next.places_of(digit).len() == count)
                })?
            }
            (START, Some(start)) => ARROWS[(start.heading as usize + 3) % 4],
            (START, None) if starts.len() >= 2 => {
                return Some(Response::Refuse(plainly("study.third-start")));
            }
            (START, None) => {
                let has_room = |&way: &usize| {
                    Start { head: cell, heading: Direction::ALL[way] }
                        .body(next.0.extent(), 3)
                        .iter()
                        .skip(1)
                        .filter(|&&it| next.0[it] == FLOOR)
                        .count()
                        == 2
                };
                ARROWS[(0..4).find(has_room).unwrap_or(0)]
            }
            _ => FLOOR,
        };
        Some(Response::Edit(Edit::Replace(next.to_string())))
    }

    fn obey(
        &mut self,
        Instruction { command, by, setup, seed, .. }: Instruction,
        _: &Study,
    ) -> Option<Response> {
        let old @ Extent { width, height } = self.plan.0.extent();
        let extent = match (command, self.setup.clone()) {
            (WIDTH, _) => Extent::new(nudged(width, by, SIDES), height),
            (HEIGHT, _) => Extent::new(width, nudged(height, by, SIDES)),
            (_, None) => return Some(Response::Refuse(self.flaws.first()?.says.into())),
            (_, Some(own)) => {
                let own = SnakeSetup { glide: SetupOf::<Snake>::of(setup).0.glide, ..own };
                let session = Box::new(Session::resume(Replay::<Snake>::new(own, seed)));
                return Some(if command == PLAY_HERE {
                    Response::Play(session)
                } else {
                    Response::Watch(session)
                });
            }
        };
        let is_drawn = |sign| sign != FLOOR && !ARROWS.contains(&sign);
        if old.cells().any(|cell| !extent.contains(cell) && is_drawn(self.plan.0[cell])) {
            return Some(Response::Refuse(plainly("study.drawn-outside")));
        }
        Some(Response::Edit(Edit::Replace(
            Plan(Grid::from_fn(
                extent,
                |cell| if old.contains(cell) { self.plan.0[cell] } else { FLOOR },
            ))
            .to_string(),
        )))
    }

    fn think(&mut self, _: Option<Cell>, shows_coach: bool, out: &mut Output) {
        self.analysis.follow(self.setup.clone().filter(|_| shows_coach), out);
    }

    fn draw(&self, context: &StudyContext, painter: &mut Painter) {
        self.paint(context, painter);
    }
}
