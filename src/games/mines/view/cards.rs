//! Minesweeper's cards and their pictures.

use super::board::{Face, draw_claim, draw_tile};
use crate::games::mines::rules::{MinesSetup, Start, TOP_HUNTER};
use crate::gfx::Rect;
use crate::model::{Cell, Extent, Random, Side};
use crate::play::{Card, opponent};
use crate::text::Text;
use crate::ui::{Art, Colour, Painter, Style};

static PORTRAITS: Art = Art::new(include_bytes!("../../../../assets/portraits-mines.png"));

/// `.` is open, `#` covered, `*` a covered mine, `F` a flagged one, and `!` one that has gone off.
/// `R` and `B` have been won in a hunt.
pub const CARDS: &[Card] = &[
    Card::scene("value.beginner", "modes.fair-beginner", "start=no-guess", "F...# ...F# ...##")
        .marked([60, 25, 10, 4]),
    Card::scene(
        "value.intermediate",
        "modes.fair-intermediate",
        "level=intermediate start=no-guess",
        "#F..*# F...F# ....## ......",
    )
    .marked([240, 100, 45, 20]),
    Card::scene(
        "value.expert",
        "modes.fair-expert",
        "level=expert start=no-guess",
        "##F..F*# *F....## F..F..F# ....F.*# .F...### ........",
    )
    .marked([600, 240, 110, 60]),
    Card::scene(
        "mines.giant",
        "modes.giant",
        "size=30x24 mines=150 start=no-guess",
        "##*F...F### #F...F..F*# *F.F....### F.....F.F#* ..F.F...### .......F*## ...........",
    )
    .marked([900, 420, 220, 120]),
    Card::scene("value.beginner", "modes.beginner", "", "...*# ..F## ...*#")
        .marked([60, 25, 10, 4]),
    Card::scene(
        "value.intermediate",
        "modes.intermediate",
        "level=intermediate",
        "##*F.. #F.... *#..F. ##F...",
    )
    .marked([240, 100, 45, 20]),
    Card::scene(
        "value.expert",
        "modes.expert",
        "level=expert",
        "#*#F...F ##!..F.. *F....F. #F.F..*# #*...F## ##F..##*",
    )
    .marked([600, 240, 110, 60]),
    Card::scene("modes.two", "modes.hunt", "mode=hunt players=2", "R.B#* ..R## B..B#"),
    opponent!("digby", "mode=hunt opponent=1", &PORTRAITS, 0),
    opponent!("brock", "mode=hunt opponent=2", &PORTRAITS, 1),
    opponent!("scout", "mode=hunt opponent=3", &PORTRAITS, 2),
];

pub const OPPONENTS: &[Card] = CARDS.split_at(CARDS.len() - TOP_HUNTER as usize).1;

pub fn illustrate(setup: &MinesSetup, scene: Option<&str>, area: Rect, painter: &mut Painter) {
    let Some(scene) = scene else { return draw_whole(setup, area, painter) };
    let rows: Vec<_> = scene.split(' ').map(str::as_bytes).collect();
    let extent = Extent::new(rows[0].len() as u8, rows.len() as u8);
    let sign = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    let size = [16, 12, 9, 9, 7][rows.len() - 3];
    for cell in extent.cells() {
        let (face, number) = match sign(cell) {
            b'.' => (
                Face::Floor,
                extent.around(cell).filter(|&near| b"*F!RB".contains(&sign(near))).count() as u8,
            ),
            b'F' => (Face::Flag, 0),
            b'!' => (Face::Hit, 0),
            _ => (Face::Covered, 0),
        };
        let tile = Rect::new(
            area.x + i32::from(cell.x) * size,
            area.y + i32::from(cell.y) * size,
            size,
            size,
        );
        draw_tile(painter, tile, face, number);
        if let Some(side) = b"RB".iter().position(|&it| it == sign(cell)) {
            draw_claim(painter, tile, Side::BOTH[side]);
        }
    }
    if setup.start == Start::NoGuess {
        let ribbon = area.below(area.h - 12);
        painter.fill(ribbon, Colour::GreenDark);
        painter.text(ribbon, Style::BODY.centred(), Text("value.no-guess"));
    }
}

/// The board's shape, and how thickly its mines lie.
fn draw_whole(setup: &MinesSetup, area: Rect, painter: &mut Painter) {
    let [columns, rows] = [setup.extent.width, setup.extent.height].map(i32::from);
    let size = (area.w / columns).min(area.h / rows).clamp(1, 12);
    let board = area.centred(columns * size, rows * size);
    let (mut random, mut mines) = (Random::new(1), usize::from(setup.mines));
    for (index, cell) in setup.extent.cells().enumerate() {
        let tile =
            board.column(i32::from(cell.x) * size, size).band(i32::from(cell.y) * size, size);
        painter.fill(
            tile,
            if size < 4 && (cell.x ^ cell.y) % 2 == 0 { Colour::Mist } else { Colour::Tile },
        );
        if size >= 4 {
            painter.bevel(tile, Colour::TileLight, Colour::TileShade);
        }
        if random.below(setup.extent.area() - index) < mines {
            painter.disc(tile.inset(size / 4, size / 4), Colour::RedDark);
            mines -= 1;
        }
    }
}
