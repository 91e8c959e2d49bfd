//! Tetris's cards and their pictures.

use super::board::MatrixArea;
use crate::games::tetris::rules::{Fill, Mode, TetrisSetup};
use crate::gfx::Rect;
use crate::play::{Card, Picture, opponent};
use crate::ui::{Art, Colour, Painter, Style};

static PORTRAITS: Art = Art::new(include_bytes!("../../../../assets/portraits-tetris.png"));

/// In the order of [`Mode`]. A scene is a badge, and then rows of blocks from the top.
pub const CARDS: &[Card] = &[
    Card::scene("value.marathon", "about.marathon", "mode=marathon", "150 ......I J....LI JJJLLLI")
        .marked([20_000, 100_000, 250_000, 500_000]),
    Card::scene("value.sprint", "about.sprint", "mode=sprint", "40 I...... IOO.SS. IOOSSZZ")
        .marked([180, 90, 50, 30]),
    Card::scene("value.ultra", "about.ultra", "mode=ultra", "2:00 LL...ZZ LSSTTTZ SSOOTJJ")
        .marked([5000, 12_000, 25_000, 50_000]),
    Card::scene("value.dig", "about.dig", "mode=dig", " ...TTT. ....T.. xxxx.xx x.xxxxx xxxxx.x")
        .marked([90, 45, 25, 12]),
    Card::scene("value.classic", "about.classic", "mode=classic", "1989 ZZ..... JZZ.ZZ. JJJJJZZ")
        .marked([10_000, 50_000, 200_000, 500_000]),
    Card::scene(
        "value.practice",
        "about.practice",
        "mode=practice",
        " ...T... ..TTT.. xx..... x...xxx xx.xxxx",
    ),
    Card::scene("modes.two", "modes.match", "mode=versus players=2", "VS J.....Z JJJ..ZZ xxx.xZx"),
    opponent!("clank", "mode=versus level=0.5", &PORTRAITS, 0),
    opponent!("rusty", "mode=versus level=1", &PORTRAITS, 1),
    opponent!("widget", "mode=versus level=1.5", &PORTRAITS, 2),
    opponent!("tin", "mode=versus level=2", &PORTRAITS, 3),
    opponent!("dizzy", "mode=versus level=2.5", &PORTRAITS, 4),
    opponent!("gizmo", "mode=versus level=3", &PORTRAITS, 5),
    opponent!("turbo", "mode=versus level=3.5", &PORTRAITS, 6),
    opponent!("volt", "mode=versus level=4", &PORTRAITS, 7),
    opponent!("prism", "mode=versus level=4.5", &PORTRAITS, 8),
    opponent!("nova", "mode=versus level=5", &PORTRAITS, 9),
    opponent!("comet", "mode=versus level=6", &PORTRAITS, 10),
    opponent!("zenith", "mode=versus level=7", &PORTRAITS, 11),
];

pub const OPPONENTS: &[Card] = CARDS.split_at(Mode::Versus as usize + 1).1;

pub fn opponent(setup: &TetrisSetup) -> Option<&'static Card> {
    setup.has_bot().then(|| &OPPONENTS[usize::from(setup.bot().0) - 1])
}

pub fn illustrate(setup: &TetrisSetup, scene: Option<&str>, area: Rect, painter: &mut Painter) {
    let card = opponent(setup).unwrap_or(&CARDS[setup.mode as usize]);
    let Picture::Scene(own) = card.picture else { return card.draw_portrait(painter, area) };
    let (badge, rows) = scene.unwrap_or(own).split_once(' ').unwrap_or_default();
    let (blocks, field) = (MatrixArea { cell: 10, ..MatrixArea::SOLO }, area.centred(70, area.h));
    painter.fill(area, Colour::Ink);
    (0..=7).for_each(|x| painter.fill(field.column(10 * x, 1), Colour::Night));
    for (y, row) in (1..).zip(rows.rsplit(' ')) {
        for (x, sign) in row.match_indices(char::is_alphabetic) {
            let at = field.corner().moved(10 * x as i32, field.h - 10 * y);
            blocks.draw_block(painter, at, sign.parse().map_or(Fill::Garbage, Fill::Piece));
        }
    }

    painter.text(area.band(area.h - 49, 22), Style::BODY.large().centred(), badge);
}
