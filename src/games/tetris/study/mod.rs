//! Tetris's study board.

mod paint;

use std::sync::Arc;

use super::coach::analyst::{Findings, Situation, TetrisAnalyst};
use super::formats::sheet::{GAME, Sheet, fumen_of};
use super::lessons::diagram::{self, MOST_PIECES};
use super::rules::fumen::{Fumen, ROWS};
use super::rules::{Action, Block, Fill, Mode, Piece, Queue, Shape, Tetris, TetrisSetup, VISIBLE};
use super::view::board::MatrixArea;
use crate::model::{Aid, Cell, Random, Replay, Study, Task, plainly};
use crate::play::{
    BoardPlace, Control, Dab, ERASE, Edit, Editor, Instruction, LiveAnalysis, NEW_PAGE, Output,
    PLAY_HERE, Response, Session, SetupOf, StudyContext, StudyFormat, StudyKit, analyst_worker,
    study_control,
};
use crate::text::Text;
use crate::ui::Painter;

const GREY: Control = study_control!("study.paint", "8");
const PIECE: Control = study_control!("study.piece", "9");
const RUB: Control = study_control!("study.remove", "0");
/// The colours follow [`Shape::ALL`].
const TOOLS: [Control; 10] = [
    GREY,
    study_control!("study.paint", "1"),
    study_control!("study.paint", "2"),
    study_control!("study.paint", "3"),
    study_control!("study.paint", "4"),
    study_control!("study.paint", "5"),
    study_control!("study.paint", "6"),
    study_control!("study.paint", "7"),
    PIECE,
    RUB,
];

const QUEUE: Control = study_control!("study.queue", "Q");
const NEXT_IDEA: Control = study_control!("study.next-idea", "A").repeating();
const LAST_IDEA: Control = study_control!("study.last-idea", "Z").repeating();
const TAKE: Control = study_control!("study.take", "S");
const DRILL: Control = study_control!("study.drill", "D");

const FIELD: MatrixArea = MatrixArea { lift: 6, ..MatrixArea::SOLO };
/// Of the pages ahead, so many stand in for a queue that is not given.
const PAGES_QUEUED: usize = 12;

pub const KIT: StudyKit = StudyKit {
    is_step: |step| step.parse::<Sheet>().is_ok(),
    editor: || {
        Box::new(TetrisEditor {
            sheet: Sheet::default(),
            next: Sheet::default(),
            drawn: Vec::new(),
            shown: None,
            analysis: LiveAnalysis::new(GAME),
        })
    },
    worker: analyst_worker::<TetrisAnalyst>,
    as_text: |study| fumen_of(study).to_string(),
    format: Some(StudyFormat {
        extension: "fumen",
        write: |study| Ok(format!("{}\n", fumen_of(study))),
        holds_variations: false,
    }),
    setup: |_| None,
    settle: |_, _| {},
};

fn fill_of(tool: Control) -> Option<Fill> {
    TOOLS[..8].iter().position(|&it| it == tool).map(|place| {
        place.checked_sub(1).map_or(Fill::Garbage, |shape| Fill::Piece(Shape::ALL[shape]))
    })
}

struct TetrisEditor {
    sheet: Sheet,
    /// After its piece, which is what the coach looks at.
    next: Sheet,
    /// The cells so far of a piece that is being drawn.
    drawn: Vec<Block>,
    /// Among the best placements and then the perfect clears.
    shown: Option<usize>,
    analysis: LiveAnalysis<TetrisAnalyst>,
}

impl TetrisEditor {
    fn ideas(&self) -> impl Iterator<Item = &[Piece]> {
        self.analysis.finding.iter().flat_map(|Findings { best, clears, .. }| {
            best.iter().map(|it| &it.line[..]).chain(clears.iter().map(|it| &it[..]))
        })
    }

    /// The rows of the page that are left once its piece has cleared any.
    fn rows_kept(&self) -> Vec<i8> {
        let (page, mut matrix) = (&self.sheet.page, self.sheet.page.matrix.clone());
        page.piece.into_iter().for_each(|piece| matrix.put(piece));
        (0..)
            .zip(matrix.rows)
            .filter(|(_, row)| !page.lock || row.contains(&None))
            .map(|it| it.0)
            .collect()
    }

    fn play(&self, line: &[Piece]) -> Option<Response> {
        let mut next = self.next.clone();
        let steps = line.iter().map(|&piece| {
            let sheet = next.clone().with(piece);
            next = sheet.following();
            piece.blocks().iter().all(|block| block.y < ROWS as i8).then(|| sheet.to_string())
        });
        Some(Response::Edit(Edit::Add(steps.collect::<Option<_>>()?)))
    }

    /// Four cells in the shape of a piece make the next page.
    fn draw_piece(&mut self, block: Block) -> Option<Response> {
        let rows = self.rows_kept();
        let lowered = |block: &Block| {
            Some(Cell::new(block.x as u8, rows.iter().position(|&y| y == block.y)? as u8))
        };
        let is_free = !self.next.page.matrix.is_filled(lowered(&block)?.into())
            && !self.drawn.contains(&block);
        self.drawn.extend(is_free.then_some(block));
        let cells: Vec<_> = (self.drawn.len() == 4)
            .then(|| self.drawn.drain(..))?
            .filter_map(|it| lowered(&it))
            .collect();
        Piece::on(&cells)
            .map_or(Some(Response::Refuse(plainly("study.no-piece"))), |piece| self.play(&[piece]))
    }

    fn drill(&self) -> Response {
        let (matrix, own) = (
            self.next.page.matrix.clone(),
            Some(self.next.queue.clone()).filter(Queue::is_pattern),
        );
        let chance = self.analysis.finding.as_ref().and_then(|it| it.chance.clone());
        let chance =
            chance.filter(|it| !it.solved.is_empty() && it.pattern.nth(0).len() <= MOST_PIECES);
        if matrix.height() + 3 > VISIBLE as usize {
            return Response::Refuse(plainly("study.cannot-play"));
        }
        Response::Drill(Box::new(move |random: &mut Random| {
            let (pattern, index, goal) = match &chance {
                Some(chance) => {
                    (chance.pattern.clone(), random.pick(&chance.solved), "perfect-clear")
                }
                None => (own.clone().unwrap_or(Queue::bags(7)), random.next_u64(), "best marathon"),
            };
            let pieces = pattern.nth(index);
            let queue = &pieces[pattern.held.iter().count()..pieces.len().min(MOST_PIECES)];
            Task { start: diagram::write(&matrix, pattern.held, queue, &[]), goal: goal.into() }
        }))
    }

    fn game(&self, own: TetrisSetup, seed: u64) -> Option<Replay<Tetris>> {
        let (queue, mut sheet) = (&self.next.queue, self.next.clone());
        if queue.is_pattern() {
            sheet.queue =
                Queue::of(queue.held, queue.nth(seed).into_iter().skip(queue.held.iter().count()));
        }
        let setup = TetrisSetup { handling: own.handling, ..TetrisSetup::of(Mode::Practice) };
        let replay = Replay::<Tetris>::of_actions(
            setup,
            [Action::Load(Arc::new(Fumen { pages: vec![sheet.page_with("")] }))],
        )?;
        Some(Replay { seed, aids: [Aid::KnownBoard].into(), ..replay }).filter(Replay::can_go_on)
    }
}

impl Editor for TetrisEditor {
    fn tools(&self) -> &'static [Control] {
        &TOOLS
    }

    fn commands(&self) -> &'static [Control] {
        &[QUEUE, NEXT_IDEA, LAST_IDEA, TAKE, DRILL, NEW_PAGE]
    }

    fn follow(&mut self, study: &Study) {
        self.sheet = Sheet::of(&study.present().step);
        let mut next = self.sheet.following();
        if next.queue.is_empty() {
            let ahead = study.ahead().take(PAGES_QUEUED).map(|id| Sheet::of(&study[id].step).page);
            next.queue = Queue::of(
                None,
                ahead.filter_map(|page| Some(page.piece.filter(|_| page.lock)?.shape)),
            );
        }
        if std::mem::replace(&mut self.next, next) != self.next {
            self.shown = None;
            self.analysis.forget();
        }
        self.drawn.clear();
    }

    fn next_page(&self, _: &str) -> String {
        self.sheet.following().to_string()
    }

    fn board(&self) -> BoardPlace {
        BoardPlace::new(
            FIELD.area().below(FIELD.area().h - FIELD.cell * i32::from(VISIBLE)),
            FIELD.cell,
        )
    }

    fn dab(&mut self, Dab { cell, tool, .. }: Dab) -> Option<Response> {
        let (block, mut sheet) =
            (Block { x: cell.x as i8, y: VISIBLE - 1 - cell.y as i8 }, self.sheet.clone());
        if tool == PIECE {
            return self.draw_piece(block);
        } else if tool == ERASE && !std::mem::take(&mut self.drawn).is_empty() {
            return None;
        }
        sheet.page.piece.take_if(|piece| piece.blocks().contains(&block));
        sheet.page.matrix.rows[block.y as usize][block.x as usize] = fill_of(tool);
        Some(Response::Edit(Edit::Replace(sheet.to_string())))
    }

    fn obey(
        &mut self,
        Instruction { command, text, setup, seed, .. }: Instruction,
        _: &Study,
    ) -> Option<Response> {
        let count = self.ideas().count();
        Some(match (command, text.map(str::parse::<Queue>)) {
            (PLAY_HERE, _) => {
                let replay = self.game(SetupOf::<Tetris>::of(setup).0, seed);
                Session::play_from(replay)
            }
            (QUEUE, None) => Response::Ask {
                question: Text("study.type-queue"),
                text: self.sheet.following().queue.to_string(),
            },
            (QUEUE, Some(Err(_))) => Response::Refuse(plainly("study.no-queue")),
            // What is typed is for after the page's own piece.
            (QUEUE, Some(Ok(queue))) if self.sheet.page.piece.is_some() => {
                Response::Edit(Edit::Add(vec![
                    Sheet { queue, ..self.sheet.following() }.to_string(),
                ]))
            }
            (QUEUE, Some(Ok(queue))) => {
                Response::Edit(Edit::Replace(Sheet { queue, ..self.sheet.clone() }.to_string()))
            }
            (DRILL, _) => self.drill(),
            (TAKE, _) => {
                let (index, best) =
                    (self.shown.unwrap_or(0), self.analysis.finding.as_ref()?.best.len());
                let line = self.ideas().nth(index)?;
                return self.play(if index < best { &line[..1] } else { line });
            }
            _ => {
                let step = if command == NEXT_IDEA { 1 } else { count };
                self.shown = Some((self.shown.unwrap_or(count) + step) % (count + 1))
                    .filter(|&index| index < count);
                return None;
            }
        })
    }

    fn pick(&mut self, row: usize, _: bool) -> Option<Response> {
        let best = self.analysis.finding.as_ref()?.best.len();
        self.shown = Some(self.shown.filter(|&index| row == best && index >= best).unwrap_or(row));
        None
    }

    fn think(&mut self, _: Option<Cell>, shows_coach: bool, out: &mut Output) {
        self.analysis.follow(
            shows_coach.then(|| Situation {
                matrix: self.next.page.matrix.clone(),
                queue: self.next.queue.clone(),
            }),
            out,
        );
    }

    fn name_of(&self, step: &str) -> Option<String> {
        let piece = Sheet::of(step).page.piece?;
        Some(format!("{}{}", piece.shape, piece.sorted_blocks()[0].x + 1))
    }

    fn draw(&self, context: &StudyContext, painter: &mut Painter) {
        self.paint(context, painter);
    }
}
