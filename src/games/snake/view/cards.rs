//! Snake's cards and their pictures.

use std::sync::Arc;

use super::board::Board;
use super::snake_picture::Pose;
use crate::games::snake::rules::{Bonus, Garden, Ground, SnakeSetup, TOP_LEVEL};
use crate::gfx::Rect;
use crate::model::{Direction, Extent, Grid, Random};
use crate::play::{Card, opponent};
use crate::ui::{Art, Painter};

static PORTRAITS: Art = Art::new(include_bytes!("../../../../assets/portraits-snake.png"));

/// `#` is a hedge, a digit a portal, `@` an apple and `*` a star. One snake runs from `a` on, and
/// the other from `A`.
pub const CARDS: &[Card] = &[
    Card::scene(
        "snake.garden",
        "modes.garden",
        "size=15x15 grace=on",
        "...... .cba.@ .d.... fe....",
    )
    .marked([150, 400, 900, 1800]),
    Card::scene(
        "snake.island",
        "about.wrap",
        "size=15x15 edges=wrap",
        "..@... ba..dc ....e. ...gf.",
    )
    .marked([200, 500, 1000, 2000]),
    Card::scene(
        "snake.feast",
        "modes.feast",
        "size=20x20 apples=5 bonus=on",
        "@...*. .ba..@ .c.@.. ed...@",
    )
    .marked([400, 1200, 2500, 5000]),
    Card::scene(
        "value.rising",
        "about.rising",
        "size=15x15 speed=rising",
        "edcba.@. f....... ghijklm. ......n. ..srqpo.",
    )
    .marked([150, 300, 500, 900]),
    Card::scene(
        "snake.maze",
        "modes.maze",
        "maze=rooms",
        "..#...@. ..#.##.. cba..#.. d.####.. ef......",
    )
    .marked([150, 400, 800, 1600]),
    Card::scene("snake.portals", "modes.portals", "maze=twins", "..#..1 cba#.. d1.#.@ e.#...")
        .marked([150, 400, 800, 1600]),
    Card::scene(
        "snake.duel",
        "modes.duel",
        "size=20x20 players=cpu apples=3",
        "dcba.... e....@.. ......AB .@...EDC ........",
    )
    .for_wins(),
    Card::scene(
        "modes.two",
        "modes.match",
        "size=20x20 players=2 apples=3",
        "cba... d..@.. e...AB ...EDC",
    ),
    Card::scene(
        "snake.original",
        "modes.original",
        "",
        "......... ..dcba..@ ..e...... ..fghi... ......... .........",
    )
    .marked([200, 600, 1500, 3000]),
    opponent!("wiggle", "size=20x20 players=cpu apples=3 level=1", &PORTRAITS, 0),
    opponent!("noodle", "size=20x20 players=cpu apples=3 level=2", &PORTRAITS, 1),
    opponent!("zigzag", "size=20x20 players=cpu apples=3 level=3", &PORTRAITS, 2),
    opponent!("fang", "size=20x20 players=cpu apples=3 level=4", &PORTRAITS, 3),
];

pub const OPPONENTS: &[Card] = CARDS.split_at(CARDS.len() - TOP_LEVEL as usize).1;

pub fn opponent(setup: &SnakeSetup) -> Option<&'static Card> {
    setup.level().map(|level| &OPPONENTS[usize::from(level.0) - 1])
}

pub fn illustrate(setup: &SnakeSetup, scene: Option<&str>, area: Rect, painter: &mut Painter) {
    let mut garden = Garden::new(setup, &mut Random::new(1));
    scene.into_iter().for_each(|scene| stage(&mut garden, scene));
    let board = Board::new(setup, garden.arena.extent(), area);
    super::ground::draw(board, &garden.arena, area, 0, painter);
    let poses =
        (0..garden.snakes.len()).map(|side| Pose { garden: &garden, side, progress: 256, board });
    poses.clone().for_each(|pose| pose.draw_body(painter));
    board.draw_food(&garden, painter);
    poses.for_each(|pose| pose.draw_bulges(std::iter::empty(), painter));
}

fn stage(garden: &mut Garden, scene: &str) {
    let rows: Vec<_> = scene.split(' ').map(str::as_bytes).collect();
    let extent = Extent::new(rows[0].len() as u8, rows.len() as u8);
    let signs = Grid::from_fn(extent, |cell| rows[usize::from(cell.y)][usize::from(cell.x)]);
    let find = |wanted: u8| signs.cells_where(move |&sign| sign == wanted);
    garden.arena.ground = Arc::new(Grid::from_fn(extent, |cell| match signs[cell] {
        b'#' => Ground::Wall,
        digit @ b'1'..=b'9' => Ground::Portal { twin: cell, number: digit - b'0' },
        _ => Ground::Floor,
    }));
    (garden.apples, garden.bonus) =
        (find(b'@').collect(), find(b'*').next().map(|cell| Bonus { cell, steps_left: 0 }));
    for (snake, head) in garden.snakes.iter_mut().zip([b'a', b'A']) {
        snake.body = (head..).map_while(|sign| find(sign).next()).collect();
        let ahead = |&way: &Direction| extent.step(snake.body[1], way) == Some(snake.body[0]);
        (snake.heading, snake.last_tail) =
            (Direction::ALL.into_iter().find(ahead).unwrap_or(snake.heading), snake.tail());
    }
}
