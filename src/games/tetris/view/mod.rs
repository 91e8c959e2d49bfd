//! Tetris's keys and sounds. The picture is in the modules below.

pub mod board;
mod callout;
mod cards;
mod controls;
mod panels;
mod results;
mod versus;

use board::{BoardView, MatrixArea};
#[cfg(test)]
pub use callout::glance_at_every_callout;
use controls::*;
use serde::{Deserialize, Serialize};

use super::coach::Advice;
use super::rules::{
    Action, Board, BoardEvent, Button, Clear, Event, Mode, Piece, Spin, Stroke, Tetris, TetrisSetup,
};
use crate::gfx::{Rect, SCREEN};
use crate::model::{
    Millis, MouseButton, MouseChange, Player, Rules, Side, Switch, Timed, earliest,
};
use crate::play::{
    Audience, Card, Control, DrawContext, ExerciseLayout, Gesture, Intent, LEFT, Legend, Mouse,
    Pace, Pairing, Preview, REDO, RIGHT, TouchButton, TouchLayout, UNDO, View, end_cue,
};
use crate::sound::{Cue, Note};
use crate::text::Text;
use crate::ui::{Art, Colour, Painter};

pub static EMBLEM: Art = Art::new(include_bytes!("../../../../assets/emblem-tetris.png"));

const SLIDE: Cue = Cue(&[Note::square(260, 18).level(22)]);
const TWIST: Cue = Cue(&[Note::triangle(520, 35).sliding_to(700).level(55)]);
const SWAP: Cue = Cue(&[Note::triangle(700, 70).sliding_to(420).level(70)]);
const THUD: Cue = Cue(&[Note::triangle(170, 70).sliding_to(80), Note::noise(2200, 35).level(35)]);
const RUMBLE: Cue = Cue(&[Note::noise(700, 180).sliding_to(300), Note::square(80, 160).level(35)]);
const WARNING: Cue =
    Cue(&[Note::square(220, 60).level(35), Note::square(220, 60).at(90).level(35)]);
const CLEAR: Cue =
    Cue(&[Note::square(659, 70), Note::square(880, 150).at(60), Note::noise(8000, 140).level(15)]);
const BIG_CLEAR: Cue = Cue(&[
    Note::square(659, 70),
    Note::square(880, 70).at(55),
    Note::square(1109, 70).at(110),
    Note::square(1319, 260).at(165),
    Note::triangle(220, 320),
]);
const LEVEL_UP: Cue = Cue(&[
    Note::triangle(784, 80).at(220),
    Note::triangle(1175, 80).at(290),
    Note::triangle(1568, 200).at(360),
]);

/// The height of a stack at which the music quickens.
const DANGER: usize = 14;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TetrisView {
    /// By [`Side`].
    boards: [BoardView; 2],
    /// Where a piece was put with too many keys, until the next lock.
    retried: Option<Piece>,
    /// Whether the held mouse button fills cells or empties them.
    brush: Option<bool>,
    is_exercise: bool,
}

/// The clock is shown in steps of this, until the end.
fn tick(game: &Tetris) -> Millis {
    if matches!(game.setup.mode, Mode::Sprint | Mode::Dig) { 100 } else { 1000 }
}

fn shown_time(game: &Tetris) -> Millis {
    game.clock() - if game.ending().is_some() { 0 } else { game.clock() % tick(game) }
}

fn without_pieces(game: &Tetris) -> Tetris {
    let mut bare = game.clone();
    for Board { position, .. } in &mut bare.boards {
        position.buried = position.rows_to_dig() as u8;
        (position.matrix, position.piece, position.held, position.queue) = Default::default();
    }
    bare
}

impl TetrisView {
    fn paint(&mut self, game: &Tetris, Mouse { at, change }: Mouse) -> Option<Action> {
        let block = MatrixArea::SOLO.block_at(at).filter(|_| game.setup.mode == Mode::Practice);
        match change {
            MouseChange::Down(button) => {
                self.brush = block.map(|block| {
                    button == MouseButton::Left && !game.position().matrix.is_filled(block)
                });
            }
            MouseChange::Up(_) => self.brush = None,
            MouseChange::Move => {}
        }
        Some(Action::Paint(block?, self.brush?))
    }
}

fn stroke(game: &Tetris, control: Control, pressed: bool) -> Option<Stroke> {
    let (_, button) = BUTTONS.into_iter().find(|&(other, _)| other == control)?;
    // Only a wait between pieces makes it matter how long a turn or a hold is pressed.
    let lasts = button.dx() != 0
        || button == Button::Down
        || (button != Button::Drop && game.setup.mode == Mode::Marathon);
    match (pressed, lasts) {
        (true, true) => Some(Stroke::Press(button)),
        (true, false) => Some(Stroke::Tap(button)),
        (false, _) => lasts.then_some(Stroke::Release(button)),
    }
}

fn cue(side: Side, event: BoardEvent) -> Option<Cue> {
    Some(match (side, event) {
        (Side::Second, BoardEvent::Locked(lock)) if lock.sent > 0 => WARNING,
        (Side::Second, _) | (_, BoardEvent::Spawned | BoardEvent::ToppedOut) => return None,
        (_, BoardEvent::Shifted) => SLIDE,
        (_, BoardEvent::Turned) => TWIST,
        (_, BoardEvent::Held) => SWAP,
        (_, BoardEvent::Rose) => RUMBLE,
        (_, BoardEvent::LevelUp) => LEVEL_UP,
        (_, BoardEvent::Locked(lock)) => match lock.clear {
            Clear { lines: 0, .. } => THUD,
            Clear { lines: 1..=3, spin: Spin::None, perfect: false, .. } => CLEAR,
            _ => BIG_CLEAR,
        },
    })
}

impl View<Tetris, Advice> for TetrisView {
    const CONTROLS: &'static [Control] = &[
        LEFT, RIGHT, SOFT_DROP, HARD_DROP, CLOCKWISE, COUNTER, HALF, HOLD, UNDO, REDO, PAGE_BACK,
        PAGE_ON,
    ];
    /// Classic has only the first four.
    const LEGENDS: &'static [Legend] = &[
        Legend::keys(&[LEFT, RIGHT], Text("keys.move")),
        Legend::of(&[CLOCKWISE]),
        Legend::of(&[COUNTER]),
        Legend::of(&[SOFT_DROP]),
        Legend::of(&[HARD_DROP]),
        Legend::of(&[HOLD]),
        Legend::of(&[HALF]),
    ];
    const CARDS: &'static [Card] = cards::CARDS;
    const PAIRING: Pairing = PAIRING;
    const PREVIEW: Option<Preview> =
        Some(Preview { title: Text("tetris.handling"), setup: "mode=marathon endless=on" });

    const EXERCISE: ExerciseLayout = panels::EXERCISE;

    fn for_exercise() -> Self {
        Self { is_exercise: true, ..Self::default() }
    }

    fn interpret(&mut self, game: &Tetris, gesture: Gesture) -> Option<Intent<Action>> {
        Some(Intent::Act(match gesture {
            Gesture::Press(PAGE_BACK | PAGE_ON) | Gesture::Mouse(..) if self.is_exercise => {
                return None;
            }
            Gesture::Press(PAGE_BACK) => Action::Page(game.practice.page.saturating_sub(1)),
            Gesture::Press(PAGE_ON) => Action::Page(game.practice.page + 1),
            Gesture::Press(control) => Action::Key(stroke(game, control, true)?),
            Gesture::Release(control) => Action::Key(stroke(game, control, false)?),
            Gesture::Mouse(mouse, _) => self.paint(game, mouse)?,
            Gesture::Early(control, held) => Action::Key(match stroke(game, control, true)? {
                Stroke::Press(button)
                    if button.dx() != 0 && held? >= game.setup.handling.das.into() =>
                {
                    Stroke::Charged(button)
                }
                Stroke::Tap(Button::Drop) => return None,
                stroke => held.and(Some(stroke))?,
            }),
            Gesture::Wheel(_) => return None,
        }))
    }

    fn notice(&mut self, game: &Tetris, Timed { at, what }: Timed<Event>) -> Option<Cue> {
        Some(match what {
            Event::In(side, event) => {
                self.boards[side as usize].notice(at, event);
                self.retried.take_if(|_| matches!(event, BoardEvent::Locked(_)));
                return cue(if game.setup.has_two_people { Side::First } else { side }, event);
            }
            Event::Retried(piece) => {
                self.retried = Some(piece);
                Cue::REFUSE
            }
            Event::Edited => {
                (self.boards, self.retried) = Default::default();
                Cue::TICK
            }
            Event::Ended(outcome) => {
                self.boards.iter_mut().for_each(|board| board.ended = true);
                end_cue(outcome, game.setup.has_two_people)
            }
        })
    }

    fn pace(game: &Tetris) -> Pace {
        match game.setup.mode {
            Mode::Practice if game.setup.gravity == Switch::Off => Pace::Calm,
            Mode::Practice | Mode::Marathon | Mode::Classic => Pace::RealTime,
            Mode::Sprint | Mode::Ultra | Mode::Dig | Mode::Versus => Pace::Race,
        }
    }

    fn touch(game: &Tetris) -> TouchLayout {
        const MOVES: &[TouchButton] = &[
            TouchButton::new(LEFT, "←", [0, 1, 1, 2]),
            TouchButton::new(SOFT_DROP, "↓", [1, 1, 1, 2]),
            TouchButton::new(RIGHT, "→", [2, 1, 1, 2]),
            TouchButton::new(HOLD, "", [0, 0, 3, 1]),
        ];
        const TURNS: &[TouchButton] = &[
            TouchButton::new(COUNTER, "↺", [0, 1, 1, 2]),
            TouchButton::new(CLOCKWISE, "↻", [1, 1, 2, 2]),
            TouchButton::new(HALF, "180", [0, 0, 1, 1]),
            TouchButton::new(HARD_DROP, "", [1, 0, 2, 1]),
        ];
        const TOOLS: &[Legend] = &[
            Legend::of(&[UNDO]),
            Legend::of(&[REDO]),
            Legend::of(&[PAGE_BACK]),
            Legend::of(&[PAGE_ON]),
        ];
        const THUMBS: [&[TouchButton]; 2] = [&thumb(Player::One), &thumb(Player::Two)];
        if game.setup.has_two_people {
            return TouchLayout { clusters: THUMBS, ..TouchLayout::NONE };
        }
        let clusters =
            if game.setup.is(Mode::Classic) { [&MOVES[..3], &TURNS[..2]] } else { [MOVES, TURNS] };
        let tools = if game.practice.fumen.is_some() {
            4
        } else {
            2 * usize::from(game.setup.is(Mode::Practice))
        };
        TouchLayout {
            clusters,
            bar: &TOOLS[..tools],
            help: Some(Text("touch.tetris")),
            ..TouchLayout::NONE
        }
    }

    fn legends(game: &Tetris) -> &'static [Legend] {
        if game.setup.is(Mode::Classic) { &Self::LEGENDS[..4] } else { Self::LEGENDS }
    }

    fn is_in_danger(game: &Tetris) -> bool {
        game.boards
            .iter()
            .take(1 + usize::from(game.setup.has_two_people))
            .any(|board| board.position.matrix.height() >= DANGER)
    }

    fn illustrate(setup: &TetrisSetup, scene: Option<&str>, area: Rect, painter: &mut Painter) {
        cards::illustrate(setup, scene, area, painter);
    }

    fn draw_ghost(&self, game: &Tetris, ghost: &Tetris, painter: &mut Painter) {
        let frame = if game.setup.is(Mode::Versus) { versus::AREAS[0] } else { MatrixArea::SOLO };
        frame.trace(painter, ghost.position(), game.position());
    }

    fn next_frame(&self, game: &Tetris, now: Millis) -> Option<Millis> {
        let is_timed = game.ending().is_none() && game.setup.mode != Mode::Practice;
        let clock = is_timed.then(|| now + tick(game) - now % tick(game));
        let lots = game.boards.iter().flat_map(|board| &board.position.incoming);
        let garbage = lots.map(|lot| Some(lot.at).filter(|&at| at > now));
        earliest(
            self.boards.iter().map(|board| board.next_frame(now)).chain(garbage).chain([clock]),
        )
    }

    fn draw(
        &self,
        game: &Tetris,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        let (is_versus, room) = (game.setup.mode == Mode::Versus, context.app.room);
        let mut frame = if is_versus { versus::AREAS[0] } else { MatrixArea::SOLO };
        frame.lift = (SCREEN.h - room.h) / 2;
        frame.left -= if is_versus {
            context.results_reach(painter, game.ending(), results::BREADTH) * 49 / results::BREADTH
        } else {
            0
        };
        let is_hidden = context.hides_board() && game.setup.mode != Mode::Practice;
        match is_hidden {
            true => Self::default().draw_play(&without_pieces(game), frame, None, context, painter),
            // What is dealt after an exercise's own pieces is no part of it.
            false if self.is_exercise && !game.position().scripted => {
                let mut spent = without_pieces(game);
                spent.boards[0].position.matrix = game.position().matrix.clone();
                self.draw_play(&spent, frame, None, context, painter)
            }
            false => self.draw_play(game, frame, hint, context, painter),
        }
        // Before the first move, the gap above the stack holds nothing to see.
        let gap = Some(frame.gap(&game.boards[0]))
            .filter(|_| context.audience == Audience::Newcomer && game.practice.fumen.is_none());
        let blank = is_hidden.then_some(frame.area()).or(gap);
        let is_shared = game.setup.has_two_people;
        let blank = blank.map(|it| if is_shared { Rect { w: it.w + 110, ..it } } else { it });
        for (left, _) in [frame.left, frame.left + 110].into_iter().zip(&game.boards) {
            let area = MatrixArea { left, ..frame }.area();
            painter.keep_clear(
                area.below(
                    blank.filter(|_| left == frame.left || is_shared).map_or(0, Rect::bottom),
                ),
            );
        }
        let legends = &Self::LEGENDS[..Self::legends(game).len().min(6)];
        match gap.filter(|gap| gap.h > 93) {
            Some(gap) if is_shared => (0..).zip(KEY_SETS).for_each(|(side, set)| {
                context.welcome(painter, gap.moved(110 * side, 0), set.legends)
            }),
            Some(gap) => context.welcome(painter, gap, legends),
            None => {}
        }
        results::draw(game, context, painter);
        let place = if is_versus { versus::foot(frame, room).into() } else { panels::MESSAGE };
        context.say(painter, place, blank.filter(|blank| blank.h > 70), None);
    }
}

impl TetrisView {
    fn draw_play(
        &self,
        game: &Tetris,
        frame: MatrixArea,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        painter.backdrop();
        match game.setup.mode {
            Mode::Versus => self.draw_versus(game, frame, hint, context, painter),
            _ => {
                self.boards[0].draw(&game.boards[0], frame, context.now, painter);
                self.draw_panels(game, hint, context, painter);
            }
        }

        frame.guide(painter, context.guide());
        let frame = MatrixArea { left: frame.left + 110 * context.advised as i32, ..frame };
        let page = game
            .practice
            .fumen
            .as_ref()
            .filter(|_| game.practice.is_untouched())
            .map(|fumen| &fumen.pages[game.practice.page]);
        page.and_then(|page| page.piece)
            .into_iter()
            .for_each(|piece| frame.draw_page_piece(painter, piece));
        let outlined = self.retried.map(Piece::blocks);
        let remarked =
            context.remark.iter().flat_map(|remark| &remark.cells).map(|&cell| cell.into());
        frame.mark(
            painter,
            hint.map(|advice| advice.best).or(outlined).into_iter().flatten().chain(remarked),
        );
        frame.light(painter, context.lit().map(Into::into), Colour::Yellow);
        frame.light(painter, context.dangers().map(Into::into), Colour::Red);
        frame.cross(
            painter,
            context.remark.iter().flat_map(|remark| &remark.played).map(|&cell| cell.into()),
        );
    }
}
