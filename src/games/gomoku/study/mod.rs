//! Gomoku's study board.

mod paint;

use super::coach::analyst::{Candidate, GomokuAnalyst};
use super::coach::point_name;
use super::formats::diagram::Diagram;
use super::formats::properties::{MARKS, MOVES, Properties, SET_UP, letters, move_step};
use super::formats::{sgf_tree, string_of};
use super::rules::{Action, Gomoku, GomokuSetup, Opening, Rule, SIZES, Stone};
use super::view::board::Board;
use crate::model::{Aid, Cell, Choice, Random, Replay, Shown, Study, nudged, plainly};
use crate::play::{
    APPLY, BoardPlace, Control, Dab, ERASE, Edit, Editor, Instruction, LiveAnalysis, Output,
    PLAY_HERE, Response, Session, SetupOf, StudyContext, StudyFormat, StudyKit, TouchStyle,
    analyst_worker, study_control,
};
use crate::ui::Painter;

const MOVE: Control = study_control!("study.move", "1");
const BLACK: Control = study_control!("study.black", "2");
const WHITE: Control = study_control!("study.white", "3");
const REMOVE: Control = study_control!("study.remove", "4");
const MARK: Control = study_control!("study.mark", "5");
const LETTER: Control = study_control!("study.letter", "6");

const SIDE: Control = study_control!("study.side", "S");
const RULE: Control = study_control!("gomoku.rule");
const SIZE: Control = study_control!("setup.size");
const PASS: Control = study_control!("gomoku.pass", "P");
const TURN: Control = study_control!("study.turn", "X");
const MIRROR: Control = study_control!("study.mirror", "Z");
const CANDIDATE: Control = study_control!("study.next-idea", "A");
const THREATS: Control = study_control!("study.threats", "O");
const NUMBERS: Control = study_control!("gomoku.numbers", "N");

/// So many orders of the stones are tried, for one in which none is a foul or a five.
const ORDERS: usize = 200;

pub const KIT: StudyKit = StudyKit {
    is_step: Properties::is_step,
    editor: || Box::new(GomokuEditor::new()),
    worker: analyst_worker::<GomokuAnalyst>,
    as_text: |study| {
        string_of(&Diagram::of(study).position())
            .ok()
            .filter(|text| !text.is_empty())
            .unwrap_or_else(|| sgf_tree::write(study))
    },
    format: Some(StudyFormat {
        extension: "sgf",
        write: |study| Ok(sgf_tree::write(study)),
        holds_variations: true,
    }),
    setup: |_| None,
    settle: |study, rule| study[Study::ROOT].step = root_with(study, "RU", rule.value),
};

fn root_with(study: &Study, name: &str, value: &str) -> String {
    let mut root = Properties::of(&study[Study::ROOT].step);
    root.set(name, value.into());
    root.to_string()
}

/// A move that the study has after the present node.
struct Branch {
    cell: Cell,
    step: String,
}

struct GomokuEditor {
    diagram: Diagram,
    node: Properties,
    /// Stones can be set up in the present node, since nothing follows from it.
    is_open: bool,
    branches: Vec<Branch>,
    title: String,
    winner: Option<Stone>,
    forbidden: Vec<Cell>,
    analysis: LiveAnalysis<GomokuAnalyst>,
    cursor: Option<Cell>,
    shows_threats: bool,
    is_numbered: bool,
}

impl GomokuEditor {
    fn new() -> Self {
        let (node, branches, title, forbidden) = Default::default();
        Self {
            diagram: Diagram::of(&Study::new(sgf_tree::GAME, String::new())),
            node,
            is_open: true,
            branches,
            title,
            winner: None,
            forbidden,
            analysis: LiveAnalysis::new(sgf_tree::GAME),
            cursor: None,
            shows_threats: true,
            is_numbered: false,
        }
    }

    fn candidates(&self) -> &[Candidate] {
        self.analysis.finding.as_ref().map_or(&[], |survey| &survey.candidates)
    }

    fn play(&self, cell: Cell) -> Option<Response> {
        Some(match self.branches.iter().find(|branch| branch.cell == cell) {
            Some(branch) => Response::Edit(Edit::Add(vec![branch.step.clone()])),
            None if self.diagram.stones[cell].is_some() => return None,
            None if self.winner.is_some() => Response::Refuse(plainly("viewer.over")),
            None if self.forbidden.contains(&cell) => Response::Refuse(plainly("study.forbidden")),
            None => Response::Edit(Edit::Add(vec![move_step(self.diagram.to_move, Some(cell))])),
        })
    }

    /// In a node of its own, unless the present one is free for it.
    fn set_up(&self, change: impl FnOnce(&mut Properties)) -> Option<Response> {
        let mut node = if self.is_open { self.node.clone() } else { Properties::default() };
        node.set("PL", MOVES[self.diagram.to_move as usize].into());
        change(&mut node);
        Some(Response::Edit(if self.is_open {
            Edit::Replace(node.to_string())
        } else {
            Edit::Add(vec![node.to_string()])
        }))
    }

    fn mark(&self, cell: Cell, tool: Control) -> Option<Response> {
        let mut node = self.node.without(&MARKS, cell);
        if self.diagram.marks.iter().all(|it| !it.cells().contains(&cell)) {
            let letter = ('A'..='Z').find(|letter| {
                self.diagram.marks.iter().all(|it| !it.value.ends_with(&format!(":{letter}")))
            });
            match tool {
                MARK => node.add("TR", letters(cell)),
                _ => node.add("LB", format!("{}:{}", letters(cell), letter?)),
            }
        }
        Some(Response::Edit(Edit::Replace(node.to_string())))
    }

    /// Against the player's usual opponent.
    fn game(&self, own: GomokuSetup, seed: u64) -> Option<Replay<Gomoku>> {
        let (diagram, mut order, mut random) =
            (&self.diagram, self.diagram.order.clone(), Random::new(seed));
        let setup = GomokuSetup {
            rule: diagram.rule(),
            size: diagram.stones.extent().width,
            side: diagram.to_move,
            opening: Opening::Free,
            has_computer: true,
            clock: None,
            ..own
        };
        let replay = (0..ORDERS).find_map(|_| {
            let actions = diagram
                .turns(&order)
                .into_iter()
                .map(|turn| turn.map_or(Action::Pass, Action::Place));
            random.shuffle(&mut order);
            Replay::<Gomoku>::of_actions(setup, actions).filter(Replay::can_go_on)
        });
        Some(Replay { seed, aids: [Aid::TakeOver].into(), ..replay? })
    }
}

impl Editor for GomokuEditor {
    fn tools(&self) -> &'static [Control] {
        &[MOVE, BLACK, WHITE, REMOVE, MARK, LETTER]
    }

    fn commands(&self) -> &'static [Control] {
        &[CANDIDATE, SIDE, RULE, SIZE, PASS, TURN, MIRROR, THREATS, NUMBERS]
    }

    fn value(&self, command: Control) -> Option<Shown> {
        let switch = |is_on: bool| Shown::Choice(crate::model::Switch::from(is_on).name());
        Some(match command {
            SIDE => Shown::Choice(self.diagram.to_move.name()),
            RULE => Shown::Choice(self.diagram.rule().name()),
            SIZE => Shown::Number(self.diagram.stones.extent().width.into()),
            THREATS => switch(self.shows_threats),
            NUMBERS => switch(self.is_numbered),
            _ => return None,
        })
    }

    fn hand_on(&self, blank: &mut Study) {
        let size = self.diagram.stones.extent().width.to_string();
        for (name, value) in [("RU", self.diagram.rule().name()), ("SZ", &size)] {
            blank[Study::ROOT].step = root_with(blank, name, value);
        }
    }

    fn follow(&mut self, study: &Study) {
        let (diagram, present) = (Diagram::of(study), study.present());
        if diagram.position() != self.diagram.position() {
            self.analysis.forget();
        }
        self.node = Properties::of(&present.step);
        self.is_open = present.children.is_empty() && self.node.find(&MOVES).is_none();
        let branch = |&id: &_| {
            let step: &String = &study[id].step;
            let cell = *Properties::of(step).find(&MOVES)?.cells().first()?;
            diagram.stones.extent().contains(cell).then(|| Branch { cell, step: step.clone() })
        };
        self.branches = present.children.iter().filter_map(branch).collect();
        self.title = sgf_tree::title(&Properties::of(&study[Study::ROOT].step));
        let empty = diagram.stones.cells_where(Option::is_none);
        self.forbidden = empty
            .filter(|&cell| diagram.rule().foul(&diagram.stones, cell, diagram.to_move).is_some())
            .collect();
        (self.winner, self.diagram) = (diagram.winner(), diagram);
    }

    fn board(&self) -> BoardPlace {
        Board::new(self.diagram.stones.extent()).place()
    }

    fn touch(&self) -> TouchStyle {
        TouchStyle::Aim { confirm: &APPLY }
    }

    fn dab(&mut self, Dab { cell, tool, is_first }: Dab) -> Option<Response> {
        let stone = match tool {
            MOVE | MARK | LETTER if !is_first => return None,
            MOVE => return self.play(cell),
            MARK | LETTER => return self.mark(cell, tool),
            ERASE if self.diagram.marks.iter().any(|it| it.cells().contains(&cell)) => {
                return self.mark(cell, MARK);
            }
            BLACK => Some(Stone::Black),
            WHITE => Some(Stone::White),
            _ => None,
        };
        (self.diagram.stones[cell] != stone).then_some(())?;
        self.set_up(|node| {
            *node = node.without(&SET_UP, cell);
            node.add(SET_UP[stone.map_or(2, |stone| stone as usize)], letters(cell));
        })
    }

    fn obey(
        &mut self,
        Instruction { command, by, setup, seed, .. }: Instruction,
        study: &Study,
    ) -> Option<Response> {
        let (extent, to_move) = (self.diagram.stones.extent(), self.diagram.to_move);
        Some(Response::Edit(match command {
            PLAY_HERE => {
                let replay = self.game(SetupOf::<Gomoku>::of(setup).0, seed);
                return Some(Session::play_from(replay));
            }
            CANDIDATE => {
                let next = self
                    .candidates()
                    .iter()
                    .position(|it| Some(it.cell) == self.cursor)
                    .map_or(0, |at| at + 1);
                return Some(Response::Point(
                    self.candidates().get(next).or(self.candidates().first())?.cell,
                ));
            }
            THREATS | NUMBERS => {
                *(if command == THREATS {
                    &mut self.shows_threats
                } else {
                    &mut self.is_numbered
                }) ^= true;
                return None;
            }
            SIDE => {
                return self.set_up(|node| node.set("PL", MOVES[to_move.other() as usize].into()));
            }
            PASS => Edit::Add(vec![move_step(to_move, None)]),
            RULE => Edit::ReplaceRoot(root_with(
                study,
                "RU",
                Rule::stepped(self.diagram.rule(), by | 1).name(),
            )),
            SIZE => {
                let size = nudged(extent.width, by, SIZES);
                let is_cut = |id| {
                    Properties::of(&study[id].step)
                        .0
                        .iter()
                        .flat_map(|it| it.cells())
                        .any(|cell| extent.contains(cell) && cell.x.max(cell.y) >= size)
                };
                if study.walk().any(is_cut) {
                    return Some(Response::Refuse(plainly("study.stones-outside")));
                }
                Edit::ReplaceRoot(root_with(study, "SZ", &size.to_string()))
            }
            _ => {
                let last = extent.width - 1;
                let map = move |cell: Cell| match command {
                    _ if !extent.contains(cell) => cell,
                    TURN => Cell::new(last - cell.y, cell.x),
                    _ => Cell::new(last - cell.x, cell.y),
                };
                Edit::Rewrite(Box::new(move |step| Properties::of(step).moved(map).to_string()))
            }
        }))
    }

    fn pick(&mut self, row: usize, is_click: bool) -> Option<Response> {
        let cell = self.candidates().get(row)?.cell;
        if is_click && self.cursor == Some(cell) {
            self.play(cell)
        } else {
            Some(Response::Point(cell))
        }
    }

    fn think(&mut self, cursor: Option<Cell>, shows_coach: bool, out: &mut Output) {
        self.cursor = cursor;
        self.analysis
            .follow((shows_coach && self.winner.is_none()).then(|| self.diagram.position()), out);
    }

    fn name_of(&self, step: &str) -> Option<String> {
        let (extent, cells) =
            (self.diagram.stones.extent(), Properties::of(step).find(&MOVES)?.cells());
        Some(
            cells
                .first()
                .filter(|&&cell| extent.contains(cell))
                .map_or("-".into(), |&cell| point_name(extent, cell)),
        )
    }

    fn draw(&self, context: &StudyContext, painter: &mut Painter) {
        self.draw_board(context, painter);
        self.draw_panel(context, painter);
    }
}
