//! Snake's keys, sounds and panel. The picture is in `board` and `snake_picture`.

mod board;
mod snake_picture;

use serde::{Deserialize, Serialize};

use super::coach::Advice;
use super::rules::{Action, Event, Meal, Snake};
use crate::gfx::{Point, Rect, SCREEN};
use crate::model::{Cell, Millis, Outcome, Rules, Side, Switch, Timed, Verdict, earliest};
use crate::play::{
    ARROWS, Animation, Audience, Control, DOWN, DrawContext, FRAME, Gesture, Intent, Key, LEFT,
    Legend, RIGHT, UP, View, legend_column,
};
use crate::sound::{Cue, Note};
use crate::text::{Clock, Text};
use crate::ui::{Art, Colour, Painter, Style};
use board::Board;

pub static EMBLEM: Art = Art::new(include_bytes!("../../../../assets/emblem-snake.png"));

const FIELD: Rect = SCREEN.column(0, 240);
const PANEL: Rect = SCREEN.after(FIELD.w);

/// The second snake's keys. With one player they steer the first.
const WASD: [Control; 4] = [
    UP.of_second("second-up", Text("snake.second-up"), &[Key::named("W")]),
    LEFT.of_second("second-left", Text("snake.second-left"), &[Key::named("A")]),
    DOWN.of_second("second-down", Text("snake.second-down"), &[Key::named("S")]),
    RIGHT.of_second("second-right", Text("snake.second-right"), &[Key::named("D")]),
];
const STEER: Legend = Legend::keys(&ARROWS, Text("snake.steer"));
const GREEN: Legend = Legend::keys(&ARROWS, Text("snake.first"));
const BLUE: Legend = Legend::keys(&WASD, Text("snake.second"));

const SWISH: Cue = Cue(&[Note::triangle(300, 25).sliding_to(380).level(35)]);
const GULP: Cue = Cue(&[Note::square(520, 50).sliding_to(780), Note::triangle(1040, 70).at(45)]);
const CHIME: Cue =
    Cue(&[Note::square(988, 60), Note::square(1319, 60).at(55), Note::triangle(1976, 160).at(110)]);
const CRASH: Cue =
    Cue(&[Note::noise(1800, 200).sliding_to(400), Note::square(196, 420).sliding_to(65)]);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SnakeView {
    /// By side: the steps at which it swallowed what is still on its way down.
    swallowed: [Vec<u64>; 2],
    pop: Animation<260, Cell>,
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

    fn interpret(&mut self, _: &Snake, gesture: Gesture) -> Option<Intent<Action>> {
        let Gesture::Press(control) = gesture else { return None };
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
                self.pop.start(at, body[0]);
                if meal == Meal::Bonus { CHIME } else { GULP }
            }
            Event::Ended(outcome) => {
                if game.garden.snakes.iter().any(|snake| snake.crashed) {
                    self.crash.start(at, ());
                }
                if outcome.verdict() == Verdict::Won { Cue::WIN } else { CRASH }
            }
        })
    }

    fn focus(&self, game: &Snake) -> Option<Point> {
        let board = Board::new(game.garden.arena.extent(), Point::default());
        Some(board.rect(game.garden.snakes[0].body[0]).centre())
    }

    fn next_frame(&self, game: &Snake, now: Millis) -> Option<Millis> {
        let next_second = game.ending().is_none().then_some(now + 1000 - now % 1000);
        let gliding = (progress(game, now) < 256).then_some(now + FRAME);
        earliest([next_second, gliding, self.pop.next_frame(now), self.crash.next_frame(now)])
    }

    fn draw(
        &self,
        game: &Snake,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        let garden = &game.garden;
        let board = Board::new(garden.arena.extent(), painter.shake(self.crash.age(context.now)));
        board.draw_ground(&garden.arena, painter);
        // The bodies come first, since they copy cells from each other.
        let pose = |side| snake_picture::Pose {
            garden,
            side,
            progress: context.remark.map_or(progress(game, context.now), |_| 256),
            board,
        };
        (0..garden.snakes.len()).for_each(|side| pose(side).draw_body(painter));
        let path = hint
            .iter()
            .flat_map(|advice| &advice.path)
            .skip_while(|&&cell| cell != garden.snakes[0].body[0]);
        let marked = path.chain(context.remark.iter().flat_map(|remark| &remark.cells));
        for &cell in marked.filter(|&&cell| !garden.taken[cell]) {
            painter.rounded(
                board.rect(cell).centred(board.cell / 4 + 2, board.cell / 4 + 2),
                Colour::CyanLight,
            );
        }
        board.draw_food(garden, painter);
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
        if let Some((age, &cell)) = self.pop.running(context.now).filter(|_| painter.look.flashes) {
            board::sparks(
                painter,
                board.rect(cell).centre(),
                board.cell / 2 + 1 + age as i32 / 30,
                Colour::Yellow,
            );
        }
        if context.hides_board() && !game.setup.has_two_people() {
            board.cover_all_but(garden.snakes[0].body[0], painter);
        }
        draw_ending(game, board, painter);
        draw_panel(game, context, painter);
    }
}

/// In the centre, unless the crash is there.
fn draw_ending(game: &Snake, board: Board, painter: &mut Painter) {
    let Some(ending) = game.ending() else { return };
    let (words, colour) = match ending.outcome {
        Outcome::Won(_) if game.setup.second.is_none() => (Text("snake.won"), Colour::Yellow),
        Outcome::Failed => (Text("game.over"), Colour::RedLight),
        Outcome::Won(Side::First) => (Text("snake.first-wins"), Colour::GreenLight),
        Outcome::Won(Side::Second) => (Text("snake.second-wins"), Colour::BlueLight),
        Outcome::Draw => (Text("game.draw"), Colour::White),
    };
    let mut banner = FIELD.centred((2 * painter.width(words) + 20).min(FIELD.w), 32);
    if game.garden.snakes.iter().any(|snake| {
        snake.crashed && banner.inset(-12, -12).contains(board.rect(snake.body[0]).centre())
    }) {
        banner.y -= 64;
    }
    painter.veil(banner, Colour::Ink, 190);
    painter.outline(banner, colour);
    painter.text(banner, Style::of(colour).large().centred(), words);
}

fn draw_panel(game: &Snake, context: &DrawContext, painter: &mut Painter) {
    let (inside, first) =
        (painter.side_panel(PANEL, &EMBLEM, Text("snake.title")), &game.garden.snakes[0]);
    if let Some(second) = game.garden.snakes.get(1) {
        let [green, blue] =
            [Colour::GreenLight, Colour::BlueLight].map(|ink| Style::of(ink).large());
        painter.figure(inside.band(0, 34), GREEN.does, green, first.points);
        painter.figure(inside.band(36, 34), BLUE.does, blue, second.points);
    } else {
        painter.figure(inside.band(0, 34), Text("game.score"), Style::GOLD.large(), first.points);
        painter.figure(
            inside.band(36, 28),
            Text("game.time"),
            Style::BODY,
            Clock::rough(game.clock()),
        );
        painter.figure(inside.band(66, 28), Text("snake.length"), Style::BODY, first.body.len());
    }
    if context.audience == Audience::Newcomer {
        let legends = if game.setup.has_two_people() { &[GREEN, BLUE][..] } else { &[STEER] };
        legend_column(painter, inside.below(120), context.app.keys, legends);
    }
    context.record_line(painter, inside.band(99, 13));
    if let Some(bonus) = game.garden.bonus {
        let bar = inside.band(130, 7);
        painter.text(inside.band(116, 13), Style::GOLD, Text("snake.bonus"));
        painter.recess(bar);
        let left = (bar.w - 2) * i32::from(bonus.steps_left) / i32::from(game.garden.bonus_steps());
        painter.fill(bar.inset(1, 1).column(0, left), Colour::Yellow);
    }
    context.prompts(painter, inside, game.ending().is_some());
}
