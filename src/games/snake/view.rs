//! Snake's picture, keys and sounds.

use super::coach::Advice;
use super::rules::{Action, BOARD, Event, Garden, Snake};
use crate::engine::grid::{Cell, Direction};
use crate::engine::input::{self, Control, Gesture};
use crate::engine::rules::{Outcome, Rules};
use crate::engine::scene::{Legend, Scene};
use crate::engine::view::{Animation, Intent, View};
use crate::engine::{Millis, Timed, earliest};
use crate::gfx::{Angle, Point, Rect, SCREEN};
use crate::sound::{Cue, Note};
use crate::text::{Clock, Text};
use crate::ui::{Art, Colour, Painter, Style};

pub static EMBLEM: Art = Art::new(include_bytes!("../../../assets/emblem-snake.png"));
static APPLE: Art = Art::new(include_bytes!("../../../assets/apple.png"));

const FIELD: Rect = SCREEN.column(0, 240);
const PANEL: Rect = SCREEN.after(FIELD.w);
const CELL: i32 = FIELD.w / BOARD.width as i32;
/// The mouth opens this many steps from the apple.
const APPETITE: u8 = 3;

const STEERING: Legend = Legend::keys(&input::ARROWS, Text("snake.steer"));

const SWISH: Cue = Cue(&[Note::triangle(300, 25).sliding_to(380).level(35)]);
const GULP: Cue = Cue(&[Note::square(520, 50).sliding_to(780), Note::triangle(1040, 70).at(45)]);
const CRASH: Cue =
    Cue(&[Note::noise(1800, 200).sliding_to(400), Note::square(196, 420).sliding_to(65)]);

#[derive(Clone, Default)]
pub struct SnakeView {
    pop: Animation<260, Cell>,
    crash: Animation<260>,
}

fn rect(origin: Point, cell: Cell) -> Rect {
    Rect::new(origin.x + i32::from(cell.x) * CELL, origin.y + i32::from(cell.y) * CELL, CELL, CELL)
}

impl View<Snake> for SnakeView {
    const CONTROLS: &'static [Control] = &[input::LEFT, input::RIGHT, input::UP, input::DOWN];
    const LEGENDS: &'static [Legend] = &[STEERING];

    fn interpret(&mut self, _: &Snake, gesture: Gesture) -> Option<Intent<Action>> {
        let Gesture::Press(control) = gesture else { return None };
        control.direction().map(|direction| Intent::Act(Action::Turn(direction)))
    }

    fn notice(&mut self, _: &Snake, Timed { at, what }: Timed<Event>) -> Option<Cue> {
        Some(match what {
            Event::Turned => SWISH,
            Event::Ate(cell) => {
                self.pop.start(at, cell);
                GULP
            }
            Event::Crashed => {
                self.crash.start(at, ());
                CRASH
            }
            Event::Filled => Cue::WIN,
        })
    }

    fn next_frame(&self, game: &Snake, now: Millis) -> Option<Millis> {
        let next_second = game.ending().is_none().then_some(now + 1000 - now % 1000);
        earliest([next_second, self.pop.next_frame(now), self.crash.next_frame(now)])
    }

    fn draw(&self, game: &Snake, hint: Option<&Advice>, scene: &Scene, painter: &mut Painter) {
        let (garden, outcome) = (&game.garden, game.ending().map(|ending| ending.outcome));
        let origin = painter.shake(self.crash.age(scene.now));
        painter.clear(Colour::Black);
        for cell in BOARD.cells() {
            painter.canvas.dot(rect(origin, cell).centre(), painter.rgb(Colour::Night));
        }
        painter.outline(FIELD, Colour::Slate);
        let path =
            hint.iter().flat_map(|advice| &advice.path).skip_while(|&&cell| cell != garden.body[0]);
        for &cell in path {
            painter.fill(rect(origin, cell).centred(2, 2), Colour::CyanLight);
        }
        if let Some(apple) = garden.apple {
            painter.canvas.scaled(rect(origin, apple), painter.sheet(&APPLE).whole());
        }
        draw_body(garden, origin, painter);
        draw_head(garden, origin, outcome == Some(Outcome::Lost), painter);
        if let Some((age, &cell)) = self.pop.running(scene.now).filter(|_| painter.look.flashes) {
            sparks(painter, rect(origin, cell).centre(), 5 + age as i32 / 30, Colour::Yellow);
        }
        if let Some(outcome) = outcome {
            let (words, colour) = match outcome {
                Outcome::Won => (Text("snake.won"), Colour::Yellow),
                _ => (Text("game.over"), Colour::RedLight),
            };
            let banner = FIELD.centred(2 * painter.width(words) + 20, 32);
            painter.veil(banner, Colour::Ink, 190);
            painter.outline(banner, colour);
            painter.text(banner, Style::of(colour).large().centred(), words);
        }
        scene.welcome(painter, FIELD, &[STEERING]);
        draw_panel(game, scene, painter);
    }
}

fn draw_body(garden: &Garden, origin: Point, painter: &mut Painter) {
    let length = garden.body.len();
    // Each segment is a disc, with another halfway to the next so that the body is one piece.
    let discs = garden.body.iter().zip(garden.body.iter().skip(1)).enumerate().flat_map(
        |(index, (&front, &back))| {
            let (front, back) = (rect(origin, front), rect(origin, back));
            let taper = i32::from(index + 2 == length);
            [
                back.moved((front.x - back.x) / 2, (front.y - back.y) / 2).inset(1, 1),
                back.inset(taper, taper),
            ]
        },
    );
    for disc in discs.clone() {
        painter.disc(disc, Colour::GreenDark);
    }
    for disc in discs {
        painter.disc(Rect { w: disc.w - 1, h: disc.h - 1, ..disc }, Colour::Green);
    }
    for &cell in garden.body.iter().skip(1) {
        let shine = rect(origin, cell).inset(2, 2);
        painter.canvas.chord(
            shine,
            Angle::degrees(60),
            Angle::degrees(150),
            painter.rgb(Colour::GreenLight),
        );
    }
}

fn draw_head(garden: &Garden, origin: Point, crashed: bool, painter: &mut Painter) {
    let (cell, way) = (garden.body[0], garden.heading);
    let head = rect(origin, cell).inset(-1, -1);
    let near = |apple: Cell| apple.x.abs_diff(cell.x) + apple.y.abs_diff(cell.y) <= APPETITE;
    let gape = if !crashed && garden.apple.is_some_and(near) { 42 } else { 0 };
    let facing = 90 * way as i32;
    // Two half discs, hinged apart, make the jaws.
    for (area, colour) in
        [(head, Colour::RedDark), (Rect { w: head.w - 1, h: head.h - 1, ..head }, Colour::Red)]
    {
        for start in [facing + gape, facing + 180 - gape] {
            painter.canvas.chord(
                area,
                Angle::degrees(start),
                Angle::degrees(180),
                painter.rgb(colour),
            );
        }
    }
    let back = i32::from(gape > 0);
    for side in [-1, 1] {
        let (dx, dy) = (way.dx(), way.dy());
        let eye = head
            .centred(2, 2)
            .moved(dx * (1 - 2 * back) + dy * side * 2, dy * (1 - 2 * back) + dx * side * 2);
        painter.fill(eye, if crashed { Colour::Ink } else { Colour::White });
        let pupil =
            eye.corner().moved(i32::from(way != Direction::Left), i32::from(way != Direction::Up));
        painter.canvas.dot(pupil, painter.rgb(Colour::Ink));
    }
    if crashed {
        sparks(painter, head.centre().moved(way.dx() * 3, way.dy() * 3), 7, Colour::White);
    }
}

fn sparks(painter: &mut Painter, centre: Point, radius: i32, colour: Colour) {
    for [dx, dy] in [[10, 0], [7, 7], [0, 10], [-7, 7], [-10, 0], [-7, -7], [0, -10], [7, -7]] {
        let at = |radius: i32| centre.moved(dx * radius / 10, dy * radius / 10);
        painter.line(at(radius), at(radius + 2), colour);
    }
}

fn draw_panel(game: &Snake, scene: &Scene, painter: &mut Painter) {
    let inside = painter.side_panel(PANEL, &EMBLEM, Text("snake.title"));
    painter.gauge(inside.band(0, 34), Text("game.score"), Style::GOLD.large(), game.points());
    painter.gauge(inside.band(36, 28), Text("snake.length"), Style::BODY, game.garden.body.len());
    painter.gauge(inside.band(66, 28), Text("game.time"), Style::BODY, Clock::rough(game.clock()));
    scene.standing(painter, inside.band(99, 13));
    scene.prompts(painter, inside, game.ending().is_some());
}
