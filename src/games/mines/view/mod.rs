//! Minesweeper's input and sounds. The picture is in the modules below.

mod bar;
pub mod board;
pub mod board_area;
mod cards;
mod hunt;
mod path;
mod words;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use self::board_area::BoardArea;
use super::coach::Advice;
use super::rules::{Action, Event, MinesSetup, Minesweeper, Report};
use crate::gfx::{Point, Rect, SCREEN, Size};
use crate::model::{Cell, Millis, MouseButton, MouseChange, Rules, Timed, earliest};
use crate::play::{
    Animation, Audience, CONFIRM, Card, Control, DOWN, DrawContext, ExerciseLayout, Gesture,
    GridCursor, Intent, Key, LEFT, Legend, Mouse, PadButton, Pairing, RIGHT, Request, TouchLayout,
    TouchStyle, UNDO, UP, View, end_cue, legend_row,
};
use crate::sound::{Cue, Note};
use crate::text::Text;
use crate::ui::{Art, Colour, Icon, Painter};

pub static EMBLEM: Art = Art::new(include_bytes!("../../../../assets/emblem-mines.png"));

const OPEN: Control =
    Control::new("open", Text("mines.open"), &[Key::SPACE]).on_pad(&[PadButton::South]);
const FLAG: Control =
    Control::new("flag", Text("mines.flag"), &[Key::named("F")]).on_pad(&[PadButton::East]);
const CHORD: Control =
    Control::new("chord", Text("mines.chord"), &[Key::named("D")]).on_pad(&[PadButton::West]);
pub const ODDS: Control =
    Control::new("odds", Text("mines.odds"), &[Key::named("O")]).on_pad(&[PadButton::North]);
const RETRY: Control =
    Control::new("retry", Text("mines.retry"), &[Key::named("T")]).on_pad(&[PadButton::R2]);

/// Only in a replay.
pub const PATH: Control = Control::new("", Text("mines.path"), &[Key::named("W")]);

const OPENING: Legend = Legend::of(&[OPEN]).or_mouse(Icon::LeftClick);
const FLAGGING: Legend = Legend::of(&[FLAG]).or_mouse(Icon::RightClick);
const CHORDING: Legend = Legend::of(&[CHORD]).or_mouse(Icon::BothButtons);

const TAP: Cue = Cue(&[Note::triangle(740, 35).sliding_to(620)]);
const FLOOD: Cue =
    Cue(&[Note::triangle(440, 130).sliding_to(990), Note::noise(7000, 90).level(15)]);
const PLANT: Cue = Cue(&[Note::square(330, 45).sliding_to(520)]);
const FIND: Cue = Cue(&[Note::square(784, 50), Note::triangle(1319, 130).at(45)]);
const BOOM: Cue = Cue(&[
    Note::noise(2600, 620).sliding_to(200).level(100),
    Note::triangle(110, 420).sliding_to(40),
]);

/// What this leaves is just enough for the largest board.
const BRIEFING: Rect = SCREEN.below(192);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MinesView {
    /// The keyboard's cell. It shows from an arrow key until the mouse moves over the board.
    cursor: GridCursor,
    cursor_shown: bool,
    /// Where the pointer is, if it has moved since the last arrow key.
    hover: Option<[i32; 2]>,
    scroll: Cell,
    face_held: bool,
    odds_shown: bool,
    is_exercise: bool,
    path: path::PointerPath,
    /// Of a finished game, once it has been shown.
    #[serde(skip)]
    report: OnceLock<Report>,
    /// The flags that made a chord open a mine.
    wrong_flags: Vec<Cell>,
    flag: Animation<120, Cell>,
    blast: Animation<700, Cell>,
    sweep: Animation<900, Cell>,
}

impl MinesView {
    fn board(&self, game: &Minesweeper) -> BoardArea {
        match self.is_exercise {
            true => BoardArea::new(game.setup.extent, self.scroll, SCREEN.band(0, BRIEFING.y))
                .without_footer(),
            false => BoardArea::new(game.setup.extent, self.scroll, SCREEN),
        }
    }

    fn press(&mut self, game: &Minesweeper, control: Control) -> Option<Intent<Action>> {
        match control {
            ODDS | RETRY if self.is_exercise || game.hunt.is_some() => {}
            ODDS => self.odds_shown = !self.odds_shown,
            PATH => self.path.is_whole ^= true,
            RETRY => return game.layout().map(|_| Intent::Ask(Request::Rematch)),
            _ => {
                let (board, extent) = (self.board(game), game.setup.extent);
                let hovered =
                    self.hover.and_then(|[x, y]| board.spot(Point::new(x, y), extent).cell(extent));
                self.cursor.0 = hovered.or(self.cursor.0);
                self.hover.take_if(|_| hovered.is_none() || control.direction.is_some());
                let cell = self.cursor.press(control, extent);
                (self.cursor_shown, self.scroll) = (self.hover.is_none(), board.scroll_to(cell));
                return Some(Intent::Act(match control {
                    OPEN | CONFIRM if game.tiles()[cell].number().is_none() => Action::Open(cell),
                    OPEN | CONFIRM | CHORD => Action::Chord(cell),
                    FLAG => Action::Flag(cell),
                    _ => return None,
                }));
            }
        }
        None
    }

    fn point(
        &mut self,
        game: &Minesweeper,
        Mouse { at, change }: Mouse,
        on_face: bool,
    ) -> Option<Intent<Action>> {
        let spot = self.board(game).spot(at, game.setup.extent);
        let cell = spot.cell(game.setup.extent);
        self.hover = Some([at.x, at.y]);
        self.cursor_shown &= cell.is_none();
        if game.hunt.is_some() {
            return cell
                .filter(|_| change == MouseChange::Down(MouseButton::Left))
                .map(|cell| Intent::Act(Action::Open(cell)));
        }
        match change {
            MouseChange::Up(MouseButton::Left) if std::mem::take(&mut self.face_held) => {
                return on_face.then_some(Intent::Ask(Request::NewGame));
            }
            // A left press that starts off the board must not open the cell that it ends on.
            MouseChange::Down(MouseButton::Left)
                if cell.is_none() && !game.buttons().any_down() =>
            {
                self.face_held = on_face;
                return None;
            }
            MouseChange::Down(_) => self.cursor.0 = cell.or(self.cursor.0),
            _ if !game.buttons().any_down()
                && (change != MouseChange::Move || !game.has_started()) =>
            {
                return None;
            }
            _ => {}
        }
        Some(Intent::Act(Action::Mouse(change, spot)))
    }
}

impl View<Minesweeper, Advice> for MinesView {
    const CONTROLS: &'static [Control] = &[
        LEFT.repeating(),
        RIGHT.repeating(),
        UP.repeating(),
        DOWN.repeating(),
        OPEN,
        FLAG,
        CHORD,
        ODDS,
        UNDO,
        RETRY,
    ];
    const LEGENDS: &'static [Legend] = &[
        OPENING,
        FLAGGING,
        CHORDING,
        Legend::MOVING,
        Legend::of(&[ODDS]),
        Legend::of(&[UNDO]),
        Legend::of(&[RETRY]),
    ];
    const CARDS: &'static [Card] = cards::CARDS;
    const WATCHING: &'static [Legend] = &[Legend::of(&[ODDS]), Legend::of(&[PATH])];
    const PAIRING: Pairing = hunt::PAIRING;
    const MODIFIES_CLICKS: bool = true;
    const EXERCISE: ExerciseLayout = ExerciseLayout {
        panels: &[BRIEFING],
        head: Rect::new(42, 0, 274, 12),
        goal: Rect::new(42, 12, 274, 11),
        body: Rect::new(6, 193, 308, 33),
        prompts: Rect::new(0, 227, 320, 12),
    };

    fn for_exercise() -> Self {
        Self { is_exercise: true, ..Self::default() }
    }

    fn interpret(&mut self, game: &Minesweeper, gesture: Gesture) -> Option<Intent<Action>> {
        match gesture {
            Gesture::Press(control) => self.press(game, control),
            Gesture::Mouse(mouse, over) => self.point(game, mouse, over == Some(bar::FACE_BUTTON)),
            Gesture::Wheel(notches) => {
                let scroll = self.board(game).scroll();
                self.scroll = Cell {
                    y: scroll.y.saturating_add_signed(3 * notches.signum() as i8),
                    ..scroll
                };
                None
            }
            Gesture::Release(_) | Gesture::Early(..) => None,
        }
    }

    fn notice(&mut self, game: &Minesweeper, Timed { at, what }: Timed<Event>) -> Option<Cue> {
        self.path.notice(Timed { at, what });
        match what {
            Event::Wasted => None,
            Event::Pointed(spot) => {
                self.scroll = self.board(game).scroll_to(spot.cell(game.setup.extent)?);
                None
            }
            Event::Opened { cells } => Some(if cells > 8 { FLOOD } else { TAP }),
            Event::Marked(cell) => {
                self.flag.start(at, cell);
                Some(if game.hunt.is_some() { FIND } else { PLANT })
            }
            Event::Decided(outcome) => Some(end_cue(outcome, game.setup.has_two_people())),
            Event::Exploded { mine, clicked } => {
                self.wrong_flags = game.wrong_flags(clicked).filter(|_| clicked != mine).collect();

                self.blast.start(at, mine);
                Some(BOOM)
            }
            Event::Cleared(cell) => {
                self.sweep.start(at, cell);
                Some(Cue::WIN)
            }
            Event::Undone => {
                self.blast.stop();
                self.report.take();
                self.wrong_flags.clear();
                Some(Cue::BACK)
            }
        }
    }

    fn advised(&mut self, game: &Minesweeper, advice: &Advice, _: Millis) {
        // The odds are asked for at every turn, and must not pull the board about.
        if !self.odds_shown {
            self.scroll = self.board(game).scroll_to(advice.best);
        }
    }

    fn illustrate(setup: &MinesSetup, scene: Option<&str>, area: Rect, painter: &mut Painter) {
        cards::illustrate(setup, scene, area, painter);
    }

    /// Its open cells would give the board away, so only its pointer shows.
    fn draw_ghost(&self, game: &Minesweeper, ghost: &Minesweeper, painter: &mut Painter) {
        let board = self.board(game);
        if let Some(spot) = ghost.pointer() {
            let ring = Rect::at(board.point(spot), Size::default()).inset(-4, -4);
            painter.within(board.area, |painter| {
                painter.disc(ring, Colour::PurpleDark);
                painter.disc(ring.inset(1, 1), Colour::PurpleLight);
            });
        }
    }

    fn touch(game: &Minesweeper) -> TouchLayout {
        if game.hunt.is_some() {
            let style = TouchStyle::Cells { main: &OPEN, other: &OPEN, fallback: &OPEN };
            return TouchLayout { style, help: Some(Text("touch.hunt")), ..TouchLayout::NONE };
        }
        let style = TouchStyle::Cells { main: &OPEN, other: &FLAG, fallback: &CHORD };
        TouchLayout {
            style,
            bar: const { &[Legend::of(&[ODDS])] },
            help: Some(Text("touch.mines")),
            ..TouchLayout::NONE
        }
    }

    fn follows_coach(&self) -> bool {
        self.odds_shown
    }

    fn next_frame(&self, game: &Minesweeper, now: Millis) -> Option<Millis> {
        let ticking = game.has_started() && game.ending().is_none() && !self.is_exercise;
        let next_second = ticking.then(|| now + 1000 - game.clock() % 1000);
        earliest([
            next_second,
            self.flag.next_frame(now),
            self.blast.next_frame(now),
            self.sweep.next_frame(now),
        ])
    }

    fn draw(
        &self,
        game: &Minesweeper,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        painter.backdrop();
        if self.is_exercise {
            self.draw_board(game, self.board(game), hint, context, painter);
            bar::draw_counter_alone(game, painter);
            return context.say(painter, BRIEFING.into(), None, None);
        }

        let board = BoardArea::new(game.setup.extent, self.scroll, context.app.room);
        let (breadth, footer) =
            (board.results_breadth(), board.footer().filter(|_| game.ending().is_none()));
        self.draw_board(
            game,
            board.making_room(context.results_reach(painter, game.ending(), breadth)),
            hint,
            context,
            painter,
        );
        match &game.hunt {
            Some(hunt) if game.ending().is_none() => {
                hunt::draw_columns(game, hunt, board, context, painter)
            }
            Some(hunt) => hunt::draw_results(game, hunt, board.room, breadth, context, painter),
            None => self.draw_results(game, board.room, breadth, context, painter),
        }
        let is_hidden = board::is_hidden(game, context);
        self.with_caption(game, hint, context, |caption| {
            let speaks = caption
                .or(context.app.notice)
                .or(context.app.status.filter(|_| !is_hidden))
                .is_some()
                || context.step.is_some();
            match &game.hunt {
                Some(hunt) => {
                    hunt::draw_bar(game, hunt, speaks && footer.is_none(), context, painter)
                }
                None => self.draw_bar(
                    game,
                    footer.is_some(),
                    speaks && footer.is_none(),
                    context,
                    painter,
                ),
            }
            if let Some(footer) = footer.filter(|_| {
                context.audience == Audience::Newcomer && !speaks && game.hunt.is_none()
            }) {
                legend_row(
                    painter,
                    footer,
                    context.app.keys,
                    &[OPENING, FLAGGING, CHORDING, Legend::MOVING],
                );
            }
            let blank = is_hidden.then_some(board.room);
            context.say(
                painter,
                footer.map_or(bar::MESSAGE, |it| it.inset(4, 2)).into(),
                blank,
                caption,
            );
        });
    }
}

#[test]
fn a_hint_on_a_board_that_scrolls_comes_into_view() {
    use crate::play::{AnySession, AppContext};
    use crate::ui::{Colour, Look};

    let mut game = crate::testing::Script::of(super::coach::tests::lattice());
    for notches in [1, -1] {
        (0..100).for_each(|_| _ = game.gesture(Gesture::Wheel(notches)));
        let mut canvas = crate::gfx::Canvas::default();
        let mut painter = Painter::new(&mut canvas, Look::default());
        game.hint().session.draw(&mut painter, AppContext::NONE);
        let ring = painter.rgb(Colour::Orange).0;
        // The scroll bars are orange too, and lie outside these columns and rows.
        let mut board = canvas.rows()[24..237].iter().flat_map(|row| &row[25..295]);
        assert!(board.any(|&pixel| pixel == ring), "after the wheel went {notches}");
        game.hint();
    }
}
