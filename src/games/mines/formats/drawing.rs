//! A step of a study: a position, or a board with its mines.

use std::fmt;
use std::str::FromStr;

use super::rows::{grid, position, rows};
use crate::games::mines::rules::{LARGEST, Layout, Minesweeper, Position, Tile};
use crate::model::{Cell, Extent, Grid, ParseError, Study};

pub const GAME: &str = "mines";

#[derive(Clone, PartialEq)]
pub struct Drawing {
    pub position: Position,
    /// With one, the numbers and the count follow from it.
    pub layout: Option<Layout>,
}

impl Drawing {
    /// The mines show only once the game is over.
    pub fn of(game: &Minesweeper) -> Self {
        use crate::model::Rules;
        let seen = |cell| match game.tiles()[cell] {
            Tile::Hit if game.hunt.is_some() => Tile::Flag,
            Tile::Question | Tile::Hit => Tile::Covered,
            tile => tile,
        };
        let position = Position {
            tiles: Grid::from_fn(game.setup.extent, seen),
            mines: game.setup.mines,
            promise: None,
            is_hunt: false,
        };
        Self {
            position,
            layout: game
                .layout()
                .filter(|_| game.ending().is_some() || !game.has_started())
                .cloned(),
        }
    }

    pub fn extent(&self) -> Extent {
        self.position.tiles.extent()
    }

    fn fits(&self) -> bool {
        self.extent().width <= LARGEST.width && self.extent().height <= LARGEST.height
    }

    pub fn study(&self) -> Option<Study> {
        self.fits().then(|| Study::new(GAME, self.to_string()))
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.is_mine(cell))
    }

    pub fn lay(&mut self, layout: Layout) {
        for cell in self.extent().cells() {
            if self.position.tiles[cell].number().is_some() {
                self.position.tiles[cell] = layout.number(cell).map_or(Tile::Covered, Tile::Open);
            }
        }
        (self.position.mines, self.layout) = (layout.mines().count() as u16, Some(layout));
    }

    /// In the signs of a lesson.
    pub fn sign(&self, cell: Cell) -> char {
        match (self.position.tiles[cell], self.is_mine(cell)) {
            (Tile::Open(_), _) => '.',
            (Tile::Flag, is_mine) => {
                if is_mine {
                    'F'
                } else {
                    'x'
                }
            }
            (_, is_mine) => {
                if is_mine {
                    '*'
                } else {
                    '#'
                }
            }
        }
    }

    pub fn position_text(&self, between: &str) -> String {
        let seen = rows(self.extent(), between, |cell| match self.position.tiles[cell] {
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Flag => 'F',
            _ => '?',
        });
        format!("mines {}{between}{seen}", self.position.mines)
    }

    pub fn board_text(&self) -> String {
        rows(self.extent(), "\n", |cell| if self.is_mine(cell) { '*' } else { '.' })
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&if self.layout.is_some() {
            rows(self.extent(), "/", |cell| self.sign(cell))
        } else {
            self.position_text("/")
        })
    }
}

impl FromStr for Drawing {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let drawing = position(&text.replace('/', "\n"))
            .map(|position| Self { position, layout: None })
            .or_else(|_| {
                let signs = grid((1..).zip(text.split('/')), "", |sign| {
                    ".#*Fx".contains(sign).then_some(sign)
                })
                .map_err(|_| ParseError)?;
                let tiles = Grid::from_fn(signs.extent(), |cell| match signs[cell] {
                    '.' => Tile::Open(0),
                    'F' | 'x' => Tile::Flag,
                    _ => Tile::Covered,
                });
                let mut drawing = Self {
                    position: Position { tiles, mines: 0, promise: None, is_hunt: false },
                    layout: None,
                };
                drawing.lay(Layout::new(
                    signs.extent(),
                    signs.cells_where(|&sign| "*F".contains(sign)),
                ));
                Ok::<_, ParseError>(drawing)
            })?;
        Some(drawing).filter(|it| it.fits() && it.extent().area() > 0).ok_or(ParseError)
    }
}
