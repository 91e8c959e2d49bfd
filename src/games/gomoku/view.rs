//! Gomoku's picture, input and sounds.

use super::coach::Advice;
use super::rules::{BOARD, Event, Gomoku, Refusal, Stone};
use crate::engine::grid::Cell;
use crate::engine::input::{self, CONFIRM, Control, Gesture, Key};
use crate::engine::rules::{Outcome, Rules, Side};
use crate::engine::scene::{Audience, Legend, Scene, legend_column};
use crate::engine::view::{Animation, Intent, Request, View};
use crate::engine::{Millis, Timed, earliest};
use crate::gfx::{Point, Rect, SCREEN, Size};
use crate::sound::{Cue, Note};
use crate::text::Text;
use crate::ui::{Art, Colour, Icon, Painter, Style, Theme};

pub static EMBLEM: Art = Art::new(include_bytes!("../../../assets/emblem-gomoku.png"));
static WOOD: Art = Art::new(include_bytes!("../../../assets/board.png"));
static STONES: Art = Art::new(include_bytes!("../../../assets/stones.png"));

const PANEL: Rect = SCREEN.after(240);
const PITCH: i32 = 15;
/// The top left point of the grid.
const ORIGIN: Point = Point::new(19, 11);

const PLACE: Control = Control::new("place", Text("gomoku.place"), &[Key::SPACE]);
const PLACING: Legend = Legend::of(&[PLACE]).or_mouse(Icon::LeftClick);
const MOVING: Legend = Legend::keys(&input::ARROWS, Text("keys.move"));

const BLACK_CLACK: Cue = Cue(&[Note::noise(5000, 18), Note::triangle(330, 60).sliding_to(250)]);
const WHITE_CLACK: Cue = Cue(&[Note::noise(7000, 18), Note::triangle(440, 60).sliding_to(340)]);

#[derive(Clone, Default)]
pub struct GomokuView {
    /// Under the pointer, or where the keys have moved it.
    cursor: Option<Cell>,
    landing: Animation<160>,
    /// A click during this does not start a new game, since it was meant for the old one.
    lighting: Animation<400>,
}

fn point(cell: Cell) -> Point {
    ORIGIN.moved(i32::from(cell.x) * PITCH, i32::from(cell.y) * PITCH)
}

fn square(centre: Point, side: i32) -> Rect {
    Rect::new(centre.x - side / 2, centre.y - side / 2, side, side)
}

fn cell_at(at: Point) -> Option<Cell> {
    let inside = at.moved(PITCH / 2 - ORIGIN.x, PITCH / 2 - ORIGIN.y);
    BOARD.cell(inside.x.div_euclid(PITCH), inside.y.div_euclid(PITCH))
}

fn column_letter(x: u8) -> char {
    char::from(b'A' + x)
}

fn draw_stone(painter: &mut Painter, centre: Point, stone: Stone, ghost: bool) {
    let (column, row) =
        (stone as i32 + 2 * i32::from(ghost), painter.look.theme.needs_patterns().into());
    painter
        .canvas
        .blend(centre.moved(-7, -7), painter.sheet(&STONES).cell(Size::new(17, 17), column, row));
}

impl View<Gomoku> for GomokuView {
    const CONTROLS: &'static [Control] = &[
        input::LEFT.repeating(),
        input::RIGHT.repeating(),
        input::UP.repeating(),
        input::DOWN.repeating(),
        PLACE,
    ];
    const LEGENDS: &'static [Legend] = &[PLACING, MOVING];

    fn interpret(&mut self, game: &Gomoku, gesture: Gesture) -> Option<Intent<Cell>> {
        let places = match gesture {
            Gesture::Mouse(mouse) if game.ending().is_some() => {
                return (mouse.is_click() && self.lighting.age(game.now()).is_none())
                    .then_some(Intent::Ask(Request::NewGame));
            }
            Gesture::Mouse(mouse) => {
                self.cursor = cell_at(mouse.at);
                mouse.is_click()
            }
            Gesture::Press(control) => {
                let from = self.cursor.unwrap_or(BOARD.centre());
                self.cursor = control
                    .direction()
                    .and_then(|direction| BOARD.step(from, direction))
                    .or(Some(from));
                control == PLACE || control == CONFIRM
            }
            _ => false,
        };
        self.cursor.filter(|_| places && game.turn(Side::Player).is_some()).map(Intent::Act)
    }

    fn notice(&mut self, _: &Gomoku, Timed { at, what }: Timed<Event>) -> Option<Cue> {
        Some(match what {
            Event::Placed(stone) => {
                self.landing.start(at, ());
                if stone == Stone::Black { BLACK_CLACK } else { WHITE_CLACK }
            }
            Event::Ended(outcome) => {
                self.lighting.start(at, ());
                if outcome == Outcome::Won { Cue::WIN } else { Cue::LOSE }
            }
        })
    }

    fn refused(&mut self, _: Refusal, _: Millis) -> Option<Cue> {
        Some(Cue::REFUSE)
    }

    fn next_frame(&self, _: &Gomoku, now: Millis) -> Option<Millis> {
        earliest([self.landing.next_frame(now), self.lighting.next_frame(now)])
    }

    fn draw(&self, game: &Gomoku, hint: Option<&Advice>, scene: &Scene, painter: &mut Painter) {
        draw_grid(painter);
        let lit = self.lighting.age(scene.now).map_or(usize::MAX, |age| 1 + age as usize / 70);
        for &cell in game.winning_line.iter().take(lit) {
            painter.disc(square(point(cell), 21), Colour::OrangeDark);
        }
        for &cell in game.winning_line.iter().take(lit) {
            painter.disc(square(point(cell), 19), Colour::Yellow);
        }
        for cell in game.stones.cells_where(Option::is_some) {
            let falling = self.landing.age(scene.now).filter(|_| game.moves.last() == Some(&cell));
            let lift = falling.map_or(0, |age| (3 - age as i32 / 25).max(0));
            draw_stone(
                painter,
                point(cell).moved(0, -lift),
                game.stones[cell].unwrap_or(Stone::Black),
                false,
            );
        }
        if let Some(&last) = game.moves.last() {
            painter.disc(square(point(last), 5), Colour::Red);
        }
        for &cell in game.winning_line.iter().take(lit) {
            painter.disc(square(point(cell), 5), Colour::Yellow);
        }
        if let Some(cursor) =
            self.cursor.filter(|_| game.ending().is_none() && scene.audience != Audience::Spectator)
        {
            if game.stones[cursor].is_none() {
                draw_stone(painter, point(cursor), Stone::Black, true);
            }
            brackets(painter, point(cursor), Colour::RedDark);
        }
        if let Some(cell) = hint
            .map(|advice| advice.best)
            .or(scene.remark.and_then(|remark| remark.cells.first().copied()))
        {
            painter.disc(square(point(cell), 11), Colour::Ink);
            painter.disc(square(point(cell), 9), Colour::GreenLight);
            brackets(painter, point(cell), Colour::GreenDark);
        }
        draw_panel(game, hint, scene, painter);
    }
}

fn brackets(painter: &mut Painter, centre: Point, colour: Colour) {
    for [dx, dy] in [[-1, -1], [1, -1], [-1, 1], [1, 1]] {
        let corner = centre.moved(8 * dx, 8 * dy);
        painter.line(corner, corner.moved(-3 * dx, 0), colour);
        painter.line(corner, corner.moved(0, -3 * dy), colour);
    }
}

fn draw_grid(painter: &mut Painter) {
    painter.canvas.tile(Point::default(), painter.sheet(&WOOD).whole());
    let span = (i32::from(BOARD.width) - 1) * PITCH + 1;
    let lettering =
        if painter.look.theme == Theme::Dark { Colour::OrangeLight } else { Colour::WoodDark };
    for n in 0..BOARD.width {
        let on = point(Cell::new(n, n));
        painter.fill(Rect::new(ORIGIN.x, on.y, span, 1), Colour::WoodDark);
        painter.fill(Rect::new(on.x, ORIGIN.y, 1, span), Colour::WoodDark);
        painter.tiny(Point::new(7, on.y), lettering, BOARD.height - n);
        painter.tiny(Point::new(on.x, 233), lettering, format_args!("{}", column_letter(n)));
    }
    painter.outline(Rect::at(ORIGIN, Size::new(span, span)).inset(-1, -1), Colour::WoodDark);
    for [x, y] in [[3, 3], [11, 3], [7, 7], [3, 11], [11, 11]] {
        painter.disc(square(point(Cell::new(x, y)), 5), Colour::WoodDark);
    }
}

fn draw_panel(game: &Gomoku, hint: Option<&Advice>, scene: &Scene, painter: &mut Painter) {
    let inside = painter.side_panel(PANEL, &EMBLEM, Text("gomoku.title"));
    let (stone, status, style) = match (game.ending(), game.winner()) {
        (Some(_), Some(Stone::Black)) => {
            (Some(Stone::Black), Text("gomoku.black-wins"), Style::GOLD)
        }
        (Some(_), Some(Stone::White)) => {
            (Some(Stone::White), Text("gomoku.white-wins"), Style::of(Colour::RedLight))
        }
        (Some(_), None) => (None, Text("game.draw"), Style::BODY),
        (None, _) if game.to_move() == Stone::Black => {
            (Some(Stone::Black), Text("gomoku.your-move"), Style::BODY)
        }
        (None, _) => (Some(Stone::White), Text("gomoku.thinking"), Style::QUIET),
    };
    let turn = inside.band(1, 36);
    painter.well(turn);
    if let Some(stone) = stone {
        painter.disc(square(turn.band(3, 17).centre(), 19), Colour::Wood);
        draw_stone(painter, turn.band(3, 17).centre(), stone, false);
    }
    match hint.and_then(|advice| advice.win_in) {
        Some(plies) => painter.text(
            turn.below(21),
            Style::GOLD.centred(),
            Text("gomoku.wins-in").with(&[&plies.div_ceil(2)]),
        ),
        None => painter.text(turn.below(21), style.centred(), status),
    }
    painter.text(inside.band(40, 13), Style::QUIET, Text("setup.level"));
    painter.text(inside.band(40, 13), Style::BODY.right(), game.setup.level);

    let list = inside.band(56, 78);
    if scene.audience == Audience::Newcomer {
        let legends = [PLACING.mouse_only(), Legend::of(&[PLACE]), MOVING];
        legend_column(painter, list.below(4), scene.around.keys, &legends);
    } else {
        painter.well(list);
        let rounds =
            game.moves.chunks(2).enumerate().skip(game.moves.len().div_ceil(2).saturating_sub(6));
        for (row, (round, moves)) in (0..).zip(rounds) {
            let line = list.band(3 + 12 * row, 12);
            painter.text(line.column(0, 17), Style::of(Colour::Slate).right(), round + 1);
            for ((cell, x), colour) in
                moves.iter().zip([23, 47]).zip([Colour::Steel, Colour::White])
            {
                let name = format_args!("{}{}", column_letter(cell.x), BOARD.height - cell.y);
                painter.text(line.column(x, 22), Style::of(colour), name);
            }
        }
    }
    scene.standing(painter, inside.band(138, 13));
    scene.prompts(painter, inside, game.ending().is_some());
}
