//! Snake's keys and sounds. The picture is in the modules below.

pub mod board;
mod cards;
pub mod ground;
mod panel;
mod snake_picture;

use board::Board;
use serde::{Deserialize, Serialize};

use super::coach::Advice;
use super::rules::{Action, Event, Ground, Meal, Snake, SnakeSetup};
use crate::gfx::{Rect, SCREEN};
use crate::model::{Cell, Millis, Rules, Side, Strength, Switch, Timed, Verdict, earliest};
use crate::play::{
    ARROWS, Animation, CaptionPlace, Card, Control, DOWN, DrawContext, FRAME, Gesture, Intent, Key,
    KeySet, LEFT, Legend, Pace, Pairing, RIGHT, TouchButton, TouchLayout, TouchStyle, Twin, UP,
    View,
};
use crate::sound::{Cue, Note};
use crate::text::Text;
use crate::ui::{Art, Colour, Painter};

pub static EMBLEM: Art = Art::new(include_bytes!("../../../../assets/emblem-snake.png"));

const PANEL: Rect = SCREEN.after(240);
const MESSAGE: CaptionPlace = CaptionPlace { area: PANEL.band(0, 200), stops: &[45, 83, 145, 198] };

/// The left snake's keys of two, and the second pad's. Their names in the settings are released.
const WASD: [Control; 4] = [
    UP.of_second("second-up", Text("snake.second-up"), &[Key::named("W")]),
    LEFT.of_second("second-left", Text("snake.second-left"), &[Key::named("A")]),
    DOWN.of_second("second-down", Text("snake.second-down"), &[Key::named("S")]),
    RIGHT.of_second("second-right", Text("snake.second-right"), &[Key::named("D")]),
];
const STEER: Legend = Legend::keys(&ARROWS, Text("snake.steer"));
const fn twins([up, left, down, right]: [Control; 4]) -> [Twin; 5] {
    [
        Twin { key: up, does: UP },
        Twin { key: left, does: LEFT },
        Twin { key: down, does: DOWN },
        Twin { key: right, does: RIGHT },
        Twin::HINT,
    ]
}

const KEY_SETS: [KeySet; 2] = [
    KeySet { twins: twins(WASD).split_at(4).0, legends: &[Legend::keys(&WASD, STEER.does)] },
    KeySet { twins: &twins([UP, LEFT, DOWN, RIGHT]), legends: &[STEER] },
];

const SWISH: Cue = Cue(&[Note::triangle(300, 25).sliding_to(380).level(35)]);
const GULP: Cue = Cue(&[Note::square(520, 50).sliding_to(780), Note::triangle(1040, 70).at(45)]);
const CHIME: Cue =
    Cue(&[Note::square(988, 60), Note::square(1319, 60).at(55), Note::triangle(1976, 160).at(110)]);
const CRASH: Cue =
    Cue(&[Note::noise(1800, 200).sliding_to(400), Note::square(196, 420).sliding_to(65)]);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Eaten {
    cell: Cell,
    points: u64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SnakeView {
    /// By side: the steps at which it swallowed what is still on its way down.
    swallowed: [Vec<u64>; 2],
    /// By side: its points before the last meal.
    points: [u64; 2],
    meal: Animation<700, Eaten>,
    crash: Animation<260>,
}

/// How far the snakes are through their last step, in 256ths.
fn progress(game: &Snake, now: Millis) -> i32 {
    let glides = game.setup.glide == Switch::On && game.ending().is_none() && game.steps > 0;
    if glides { (256 * (now - game.stepped_at) / game.step_time()).min(256) as i32 } else { 256 }
}

impl View<Snake, Advice> for SnakeView {
    const CONTROLS: &'static [Control] =
        &[LEFT, RIGHT, UP, DOWN, WASD[0], WASD[1], WASD[2], WASD[3]];
    const LEGENDS: &'static [Legend] = &[STEER, Legend::keys(&WASD, Text("snake.or-second"))];

    const CARDS: &'static [Card] = cards::CARDS;
    const PAIRING: Pairing = Pairing {
        in_turn: None,
        people: "players=2",
        coach: "players=cpu",
        opponents: cards::OPPONENTS,
        weakest: Strength(1),
        options: &["maze", "size", "speed"],
        turns: None,
        keys: Some(KEY_SETS),
        colours: [Colour::Blue, Colour::Purple],
    };

    fn interpret(&mut self, _: &Snake, gesture: Gesture) -> Option<Intent<Action>> {
        let (Gesture::Press(control) | Gesture::Early(control, _)) = gesture else { return None };
        Some(Intent::Act(Action::Turn(control.direction?)))
    }

    fn notice(&mut self, game: &Snake, Timed { at, what }: Timed<Event>) -> Option<Cue> {
        Some(match what {
            Event::Stepped => return None,
            Event::Turned(Side::Second) if !game.setup.has_two_people() => {
                return None;
            }
            Event::Turned(_) => SWISH,
            Event::Ate(side, meal) => {
                let (body, swallowed) =
                    (&game.garden.snakes[side as usize].body, &mut self.swallowed[side as usize]);
                swallowed.retain(|step| game.steps - step < body.len() as u64);
                swallowed.push(game.steps);
                let total = game.garden.snakes[side as usize].points;
                let points = total - std::mem::replace(&mut self.points[side as usize], total);
                self.meal.start(at, Eaten { cell: body[0], points });
                if meal == Meal::Bonus { CHIME } else { GULP }
            }
            Event::Ended(outcome) => {
                if game.garden.snakes.iter().any(|snake| snake.crashed) {
                    self.crash.start(at, ());
                }
                if outcome.verdict() == Verdict::Won
                    || game.setup.has_two_people() && outcome.verdict() == Verdict::Lost
                {
                    Cue::WIN
                } else {
                    CRASH
                }
            }
        })
    }

    fn touch(game: &Snake) -> TouchLayout {
        const BOTH: [&[TouchButton]; 2] =
            [TouchLayout::CROSS, &TouchButton::cross([WASD[1], WASD[0], WASD[2], WASD[3]])];
        match game.setup.has_two_people() {
            true => TouchLayout { clusters: BOTH, ..TouchLayout::NONE },
            false => TouchLayout {
                style: TouchStyle::Swipes,
                help: Some(Text("touch.snake")),
                ..TouchLayout::NONE
            },
        }
    }

    fn pace(_: &Snake) -> Pace {
        Pace::RealTime
    }

    fn illustrate(setup: &SnakeSetup, scene: Option<&str>, area: Rect, painter: &mut Painter) {
        cards::illustrate(setup, scene, area, painter);
    }

    fn draw_ghost(&self, game: &Snake, ghost: &Snake, painter: &mut Painter) {
        let board = Board::new(&game.setup, game.garden.arena.extent(), SCREEN.column(0, PANEL.x));
        let is_free =
            |cell: &&Cell| !game.garden.taken[**cell] && !game.garden.apples.contains(cell);
        for &cell in ghost.garden.snakes[0].body.iter().filter(is_free) {
            let margin = if cell == ghost.garden.snakes[0].body[0] { 1 } else { board.cell / 4 };
            painter.veil(board.rect(cell).inset(margin, margin), Colour::White, 150);
        }
    }

    fn next_frame(&self, game: &Snake, now: Millis) -> Option<Millis> {
        let next_second = game.ending().is_none().then_some(now + 1000 - now % 1000);
        let gliding = (progress(game, now) < 256).then_some(now + FRAME);
        let has_portal = game.setup.maze.as_ref().is_some_and(|maze| {
            maze.ground.values().iter().any(|it| matches!(it, Ground::Portal { .. }))
        });
        let shimmer = has_portal.then_some(now + ground::SHIMMER - now % ground::SHIMMER);
        earliest([
            next_second,
            gliding,
            shimmer,
            self.meal.next_frame(now),
            self.crash.next_frame(now),
        ])
    }

    fn draw(
        &self,
        game: &Snake,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        let garden = &game.garden;
        let field = context.app.room.column(0, PANEL.x);
        let (still, shake) = (
            Board::new(&game.setup, garden.arena.extent(), field),
            painter.shake(self.crash.age(context.now)),
        );
        let board = Board { area: still.area.moved(shake.x, shake.y), ..still };
        ground::draw(board, &garden.arena, field, context.now, painter);
        // What is said about cells needs the snake to lie on them.
        let is_frozen = context.remark.is_some() || context.step.is_some();
        // The bodies come first, since they copy cells from each other.
        let pose = |side| snake_picture::Pose {
            garden,
            side,
            progress: if is_frozen { 256 } else { progress(game, context.now) },
            board,
        };
        (0..garden.snakes.len()).for_each(|side| pose(side).draw_body(painter));
        let path = hint
            .iter()
            .flat_map(|advice| &advice.path)
            .skip_while(|&&cell| cell != garden.snakes[context.advised as usize].body[0]);
        let marked = path.chain(context.remark.iter().flat_map(|remark| &remark.cells));
        for &cell in marked.filter(|&&cell| !garden.taken[cell]) {
            painter.rounded(
                board.rect(cell).centred(board.cell / 4 + 2, board.cell / 4 + 2),
                if board.is_original { Colour::CyanLight } else { Colour::OrangeDark },
            );
        }
        context.dangers().for_each(|cell| painter.veil(board.rect(cell), Colour::Red, 150));
        board.draw_food(garden, painter);
        for area in context.lit().map(|cell| board.rect(cell)) {
            painter.outline(area.inset(-1, -1), Colour::Ink);
            painter.outline(area, Colour::Yellow);
        }
        painter.within(board.area, |painter| {
            for (side, swallowed) in self.swallowed.iter().enumerate().take(garden.snakes.len()) {
                let lumps = swallowed.iter().map(|step| (game.steps - step) as usize);
                pose(side).draw_bulges(lumps, painter);
            }
        });
        for snake in garden.snakes.iter().filter(|snake| snake.crashed) {
            let point = board
                .rect(snake.body[0])
                .centre()
                .moved(snake.heading.dx() * board.cell / 2, snake.heading.dy() * board.cell / 2);
            board::sparks(painter, point, board.cell / 2 + 2, Colour::White);
        }
        if let Some((age, meal)) =
            self.meal.running(context.now).filter(|_| painter.look.flashes && !is_frozen)
        {
            painter.within(board.area, |painter| match board.is_original {
                true if age < 260 => board::sparks(
                    painter,
                    board.rect(meal.cell).centre(),
                    board.cell / 2 + 1 + age as i32 / 30,
                    Colour::Yellow,
                ),
                true => {}
                false => board::draw_crumbs(painter, board, meal.cell, meal.points, age),
            });
        }
        let is_hidden = context.hides_board() && !game.setup.has_two_people();
        let blank = is_hidden
            .then(|| board.cover_all_but(garden.snakes[0].body[0], painter))
            .filter(|cover| cover.h > 60 && cover.w > 130);
        let shown = |cover: Rect| {
            still
                .area
                .band(if cover.y == board.area.y { cover.h } else { 0 }, still.area.h - cover.h)
        };
        painter.keep_clear(blank.map_or(still.area, shown));

        if context.exercise.is_none() {
            panel::draw_panel(game, board, context, painter);
        }
        panel::draw_results(game, context, painter);
        context.say(painter, MESSAGE, blank, None);
    }
}
