//! Gomoku's cards and their pictures.

use super::board::{Board, Finish, WOOD};
use crate::games::gomoku::rules::{GomokuSetup, Stone};
use crate::gfx::Rect;
use crate::model::Extent;
use crate::play::{Card, opponent};
use crate::ui::{Art, Colour, Painter};

static PORTRAITS: Art = Art::new(include_bytes!("../../../../assets/portraits-gomoku.png"));

/// The opponents come first, by level. A scene is rows of black and white stones.
pub const CARDS: &[Card] = &[
    opponent!("pip", "level=0", &PORTRAITS, 0),
    opponent!("mochi", "level=1", &PORTRAITS, 1),
    opponent!("hopper", "level=2", &PORTRAITS, 2),
    opponent!("miso", "level=3", &PORTRAITS, 3),
    opponent!("bao", "level=4", &PORTRAITS, 4),
    opponent!("ember", "level=5", &PORTRAITS, 5),
    opponent!("sage", "level=6", &PORTRAITS, 6),
    opponent!("stripe", "level=7", &PORTRAITS, 7),
    opponent!("dragon", "level=8", &PORTRAITS, 8),
    Card::scene("modes.two", "modes.match", "players=2", "..w... .wbw.. bbbbb. .w.w.."),
    Card::scene("value.renju", "about.renju", "rule=renju", ".w.b.. ...bw. .bb... w..w..")
        .for_wins(),
];

pub fn opponent(setup: &GomokuSetup) -> Option<&'static Card> {
    setup.has_computer.then(|| &CARDS[usize::from(setup.level)])
}

pub fn illustrate(setup: &GomokuSetup, scene: Option<&str>, area: Rect, painter: &mut Painter) {
    painter.canvas.tile(area.corner(), painter.sheet(&WOOD).whole());
    let (lines, pitch) = match scene {
        Some(_) => ([8, 6], 11),
        None => ([setup.size.into(); 2], (area.w - 4) / (i32::from(setup.size) - 1)),
    };
    let grid = area.centred((lines[0] - 1) * pitch + 1, (lines[1] - 1) * pitch + 1);
    (0..lines[0]).for_each(|x| painter.fill(grid.column(x * pitch, 1), Colour::WoodDark));
    (0..lines[1]).for_each(|y| painter.fill(grid.band(y * pitch, 1), Colour::WoodDark));
    for (y, row) in (1..).zip(scene.unwrap_or_default().split(' ')) {
        for (x, sign) in row.match_indices(['b', 'w']) {
            let (centre, stone) = (
                grid.corner().moved((x as i32 + 1) * pitch, y * pitch),
                if sign == "b" { Stone::Black } else { Stone::White },
            );
            Board::new(Extent::new(20, 20)).draw_stone(painter, centre, stone, Finish::Solid);
        }
    }
    opponent(setup)
        .filter(|_| scene.is_none())
        .into_iter()
        .for_each(|card| card.draw_portrait(painter, area));
}
