//! Minesweeper's study board.

mod paint;

use super::coach::analyst::{MinesAnalyst, Odds, Question};
use super::formats::drawing::{Drawing, GAME};
use super::lessons::diagram;
use super::rules::{LARGEST, Layout, MinesSetup, Minesweeper, Tile};
use super::view::board_area::BoardArea;
use crate::gfx::Rect;
use crate::model::{Aid, Cell, Extent, Grid, Replay, Rules, Setup, Shown, Study, nudged, plainly};
use crate::play::{
    APPLY, BoardPlace, Control, Dab, ERASE, Edit, Editor, Instruction, LiveAnalysis, NEW_PAGE,
    Output, PLAY_HERE, Response, STUDY_ROOM, Session, SetupOf, StudyContext, StudyKit, TouchStyle,
    analyst_worker, study_control,
};
use crate::ui::Painter;

const OPEN: Control = study_control!("study.open", "O");
const COVER: Control = study_control!("study.cover", "D");
const FLAG: Control = study_control!("study.flag", "F");
const MINE: Control = study_control!("study.mine", "X");
const TOOLS: [Control; 13] = [
    OPEN,
    study_control!("study.number", "1"),
    study_control!("study.number", "2"),
    study_control!("study.number", "3"),
    study_control!("study.number", "4"),
    study_control!("study.number", "5"),
    study_control!("study.number", "6"),
    study_control!("study.number", "7"),
    study_control!("study.number", "8"),
    study_control!("study.number", "0"),
    COVER,
    FLAG,
    MINE,
];

const COUNT: Control = study_control!("study.mine-count");
const WIDTH: Control = study_control!("study.width");
const HEIGHT: Control = study_control!("study.height");
const HIDE: Control = study_control!("study.hide-mines");

/// What this leaves is just enough for the largest board.
const WORDS: Rect = STUDY_ROOM.below(192);

pub const KIT: StudyKit = StudyKit {
    is_step: |step| step.parse::<Drawing>().is_ok(),
    editor: || {
        Box::new(MinesEditor {
            drawing: Drawing::of(&Minesweeper::new(&MinesSetup::default(), 0)),
            analysis: LiveAnalysis::new(GAME),
        })
    },
    worker: analyst_worker::<MinesAnalyst>,
    as_text: |study| match drawing_of(study) {
        it if it.layout.is_some()
            && it.position.tiles.values().iter().all(|tile| tile.number().is_none()) =>
        {
            it.board_text()
        }
        it => it.position_text("\n"),
    },
    format: None,
    setup: |_| None,
    settle: |_, _| {},
};

fn drawing_of(study: &Study) -> Drawing {
    study.present().step.parse().expect("a study's steps are checked")
}

/// That a tool of the numbers draws.
fn number_of(tool: Control) -> Option<u8> {
    TOOLS[1..10].iter().position(|&it| it == tool).map(|place| (place as u8 + 1) % 9)
}

struct MinesEditor {
    drawing: Drawing,
    analysis: LiveAnalysis<MinesAnalyst>,
}

impl MinesEditor {
    fn area(&self) -> BoardArea {
        BoardArea::new(self.drawing.extent(), Cell::default(), STUDY_ROOM.band(0, WORDS.y))
            .without_footer()
    }

    fn odds(&self) -> Option<&Odds> {
        self.analysis.finding.as_ref()?.as_ref().ok()
    }

    /// A move in the tree where the mines are known. Elsewhere it counts a cell's number up.
    fn open(&self, cell: Cell) -> Option<Response> {
        let mut next = self.drawing.clone();
        let Some(layout) = &self.drawing.layout else {
            next.position.tiles[cell] =
                Tile::Open(next.position.tiles[cell].number().map_or(0, |number| (number + 1) % 9));
            return Some(Response::Edit(Edit::Replace(next.to_string())));
        };
        if layout.is_mine(cell) {
            return Some(Response::Refuse(plainly("study.is-a-mine")));
        }
        let mut open = vec![cell];
        while let Some(cell) = open.pop() {
            if next.position.tiles[cell].number().is_none() {
                next.position.tiles[cell] = Tile::Open(layout.number(cell)?);
                open.extend(next.extent().around(cell).filter(|_| layout.number(cell) == Some(0)));
            }
        }
        (next != self.drawing).then(|| Response::Edit(Edit::Add(vec![next.to_string()])))
    }

    fn resized(&self, extent: Extent) -> Drawing {
        let (old, mut next) = (&self.drawing, self.drawing.clone());
        next.position.tiles = Grid::from_fn(extent, |cell| {
            if old.extent().contains(cell) { old.position.tiles[cell] } else { Tile::Covered }
        });
        old.layout.iter().for_each(|layout| {
            next.lay(Layout::new(extent, layout.mines().filter(|&cell| extent.contains(cell))))
        });
        next
    }

    fn game(&self, own: MinesSetup, seed: u64) -> Option<Replay<Minesweeper>> {
        let mut drawing = self.drawing.clone();
        let setup = MinesSetup {
            extent: drawing.extent(),
            mines: drawing.position.mines,
            start: MinesSetup::default().start,
            ..own
        };
        setup.check().ok()?;
        if drawing.layout.is_none()
            && drawing.position.tiles.values().iter().all(|&tile| tile == Tile::Covered)
        {
            return setup.check_new().ok().map(|()| Replay::new(setup, seed));
        }
        drawing.layout = drawing.layout.or(self.odds().and_then(|odds| odds.layout.clone()));
        drawing.layout.as_ref()?;
        let replay = diagram::read(&Grid::from_fn(drawing.extent(), |cell| drawing.sign(cell)));
        Some(Replay { setup, aids: [Aid::KnownBoard].into(), ..replay }).filter(Replay::can_go_on)
    }
}

impl Editor for MinesEditor {
    fn tools(&self) -> &'static [Control] {
        &TOOLS
    }

    fn commands(&self) -> &'static [Control] {
        &[COUNT, WIDTH, HEIGHT, HIDE, NEW_PAGE]
    }

    fn value(&self, command: Control) -> Option<Shown> {
        Some(Shown::Number(match command {
            COUNT => self.drawing.position.mines.into(),
            WIDTH => self.drawing.extent().width.into(),
            HEIGHT => self.drawing.extent().height.into(),
            _ => return None,
        }))
    }

    fn is_typed(&self, command: Control) -> bool {
        command == COUNT
    }

    fn follow(&mut self, study: &Study) {
        let old = std::mem::replace(&mut self.drawing, drawing_of(study));
        if old.position != self.drawing.position {
            self.analysis.forget();
        }
    }

    fn board(&self) -> BoardPlace {
        BoardPlace::new(self.area().area, self.area().cell_size)
    }

    fn touch(&self) -> TouchStyle {
        TouchStyle::Cells { main: &APPLY, other: &ERASE, fallback: &ERASE }
    }

    fn dab(&mut self, Dab { cell, tool, is_first }: Dab) -> Option<Response> {
        let mut next = self.drawing.clone();
        let mines = |drawing: &Drawing| {
            drawing
                .extent()
                .cells()
                .filter(|&other| {
                    other != cell
                        && (drawing.is_mine(other)
                            || drawing.layout.is_none()
                                && drawing.position.tiles[other] == Tile::Flag)
                })
                .collect::<Vec<_>>()
        };
        match (tool, number_of(tool)) {
            (OPEN, _) if !is_first && next.layout.is_some() => return None,
            (OPEN, _) if is_first => return self.open(cell),
            (OPEN, _) => {
                next.position.tiles[cell] =
                    Tile::Open(next.position.tiles[cell].number().unwrap_or(0))
            }
            // A number that is drawn need not agree with the mines.
            (_, Some(number)) => {
                (next.position.tiles[cell], next.layout) = (Tile::Open(number), None)
            }
            (FLAG, _) => next.position.tiles[cell] = Tile::Flag,
            (MINE, _) => {
                let is_typed = next.layout.is_none()
                    && next.position.tiles.values().iter().any(|tile| tile.number().is_some());
                next.lay(Layout::new(next.extent(), mines(&next).into_iter().chain([cell])));
                // The numbers now follow the mines, so those that were typed stay a step back.
                if is_typed {
                    return Some(Response::Edit(Edit::Add(vec![next.to_string()])));
                }
            }
            _ if next.position.tiles[cell] == Tile::Covered && next.is_mine(cell) => {
                next.lay(Layout::new(next.extent(), mines(&next)))
            }
            _ => next.position.tiles[cell] = Tile::Covered,
        }
        Some(Response::Edit(Edit::Replace(next.to_string())))
    }

    fn obey(
        &mut self,
        Instruction { command, by, text, setup, seed }: Instruction,
        _: &Study,
    ) -> Option<Response> {
        let (mut next, Extent { width, height }) = (self.drawing.clone(), self.drawing.extent());
        let most = next.extent().area() as u16;
        match (command, text) {
            (PLAY_HERE, _) => {
                let replay = self.game(SetupOf::<Minesweeper>::of(setup).0, seed);
                return Some(Session::play_from(replay));
            }
            (COUNT, None) if by == 0 => {
                return Some(Response::Ask { question: COUNT.label, text: String::new() });
            }
            (COUNT, _) => {
                let count = text.map_or(Some(nudged(next.position.mines, by, 0..=most)), |text| {
                    text.trim().parse().ok()
                });
                let Some(count) = count.filter(|&count| count <= most) else {
                    return Some(Response::Refuse(plainly("study.wrong-count")));
                };
                (next.position.mines, next.layout) = (count, None);
            }
            (WIDTH, _) => {
                next = self.resized(Extent::new(nudged(width, by, 1..=LARGEST.width), height))
            }
            (HEIGHT, _) => {
                next = self.resized(Extent::new(width, nudged(height, by, 1..=LARGEST.height)))
            }
            _ => next.layout = None,
        }
        let old = &self.drawing;
        let is_drawn = |cell| old.position.tiles[cell] != Tile::Covered || old.is_mine(cell);
        if old.extent().cells().any(|cell| !next.extent().contains(cell) && is_drawn(cell)) {
            return Some(Response::Refuse(plainly("study.drawn-outside")));
        }
        Some(Response::Edit(Edit::Replace(next.to_string())))
    }

    fn think(&mut self, cursor: Option<Cell>, _: bool, out: &mut Output) {
        let pointed = cursor.filter(|&cell| {
            self.odds().is_some_and(|odds| matches!(odds.chances[cell], Some(0 | 100)))
        });
        self.analysis
            .follow(Some(Question { position: self.drawing.position.clone(), pointed }), out);
    }

    fn draw(&self, context: &StudyContext, painter: &mut Painter) {
        self.paint(context, painter);
    }
}
