//! Drawing in named colours.

use serde::{Deserialize, Serialize};

use super::{Art, Colour, Theme};
use crate::gfx::{Canvas, Point, Rect, Rgb, SCREEN, Sheet};
use crate::text::Language;

/// The settings that change the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub theme: Theme,
    pub language: Language,
    /// Flashes and shakes.
    pub flashes: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { theme: Theme::default(), language: Language::default(), flashes: true }
    }
}

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub look: Look,
    palette: &'static [Rgb],
    #[cfg(test)]
    boards: Vec<Rect>,
}

impl<'a> Painter<'a> {
    pub fn new(canvas: &'a mut Canvas, look: Look) -> Self {
        Self {
            canvas,
            look,
            palette: look.theme.palette(),
            #[cfg(test)]
            boards: Vec::new(),
        }
    }

    /// Says that a board has been drawn here. In the tests, no words or furniture may then lie on it.
    pub fn keep_clear(&mut self, _board: Rect) {
        #[cfg(test)]
        {
            assert!(
                _board.is_empty() || _board.intersect(SCREEN) == _board,
                "{_board:?} leaves the screen"
            );
            self.boards.push(_board);
        }
    }

    #[inline]
    pub(super) fn furnish(&self, _area: Rect) {
        #[cfg(test)]
        for board in &self.boards {
            assert!(board.intersect(_area).is_empty(), "{_area:?} lies on the board at {board:?}");
        }
    }

    /// Hides the whole picture, for a pause.
    pub fn dim(&mut self) {
        self.veil(SCREEN, Colour::Black, 200);
        #[cfg(test)]
        self.boards.clear();
    }

    /// The green theme has four shades, and in places `usual` is that of the ground.
    pub fn or_in_green(&self, usual: Colour, instead: Colour) -> Colour {
        if self.look.theme == Theme::Green { instead } else { usual }
    }

    pub fn rgb(&self, colour: Colour) -> Rgb {
        self.palette[colour as usize]
    }

    pub fn sheet(&self, art: &'static Art) -> &'static Sheet {
        art.sheet(self.look.theme)
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.canvas.fill(area, self.rgb(colour));
    }

    /// Fills `area` but for its four corner pixels.
    pub fn rounded(&mut self, area: Rect, colour: Colour) {
        self.fill(area.inset(1, 0), colour);
        self.fill(area.inset(0, 1).column(0, 1), colour);
        self.fill(area.inset(0, 1).after(area.w - 1), colour);
    }

    pub fn outline(&mut self, area: Rect, colour: Colour) {
        self.canvas.outline(area, self.rgb(colour));
    }

    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        self.canvas.line(from, to, self.rgb(colour));
    }

    pub fn cross(&mut self, Rect { x, y, w, h }: Rect, colour: Colour) {
        for [shift, top, bottom] in [[0, 0, h - 1], [1, 0, h - 1], [0, h - 1, 0], [1, h - 1, 0]] {
            self.line(
                Point::new(x + shift, y + top),
                Point::new(x + w - 2 + shift, y + bottom),
                colour,
            );
        }
    }

    pub fn disc(&mut self, area: Rect, colour: Colour) {
        self.canvas.ellipse(area, self.rgb(colour));
    }

    /// A one-pixel edge with `lit` above and on the left, where the light comes from.
    pub fn bevel(&mut self, area: Rect, lit: Colour, shaded: Colour) {
        self.fill(area.band(area.h - 1, 1), shaded);
        self.fill(area.column(area.w - 1, 1), shaded);
        self.fill(Rect::new(area.x, area.y, area.w - 1, 1), lit);
        self.fill(Rect::new(area.x, area.y, 1, area.h - 1), lit);
    }

    /// Lays a see-through colour over `area`.
    pub fn veil(&mut self, area: Rect, colour: Colour, alpha: u8) {
        match alpha {
            _ if self.look.theme.blends() => self.canvas.fill_alpha(area, self.rgb(colour), alpha),
            0..200 => self.canvas.fill_checker(area, self.rgb(colour)),
            _ => self.fill(area, colour),
        }
    }

    /// Runs `draw` with nothing painted outside `area`.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.canvas.set_clip(SCREEN);
        self.canvas.set_clip(area.intersect(outer));
        draw(self);
        self.canvas.set_clip(outer);
    }

    /// Shows `picture` at half size.
    pub fn miniature(&mut self, at: Point, picture: &Canvas) {
        if self.look.theme.blends() {
            let quarter = |pixel: u32| (pixel >> 2) & 0x003f_3f3f;
            self.canvas.shrink(at, picture, |four| four.map(quarter).iter().sum());
        } else {
            let shades =
                [Colour::Ink, Colour::Slate, Colour::Steel, Colour::White].map(|it| self.rgb(it).0);
            let green = |pixel: u32| (pixel >> 8) & 0xff;
            let borders = [0, 1, 2].map(|at| 2 * (green(shades[at]) + green(shades[at + 1])));
            self.canvas.shrink(at, picture, |four| {
                let sum: u32 = four.map(green).iter().sum();
                shades[borders.iter().filter(|&&border| sum > border).count()]
            });
        }
    }

    /// How far to move something that was jolted `age` milliseconds ago.
    pub fn shake(&self, age: Option<u64>) -> Point {
        const STEPS: [Point; 6] = [
            Point::new(2, 1),
            Point::new(-2, -1),
            Point::new(1, -1),
            Point::new(-1, 1),
            Point::new(1, 0),
            Point::new(-1, 0),
        ];
        let step = age.filter(|_| self.look.flashes).and_then(|age| STEPS.get(age as usize / 40));
        step.copied().unwrap_or_default()
    }
}

#[test]
#[should_panic = "lies on the board"]
fn words_on_a_board_are_caught() {
    let mut canvas = Canvas::default();
    let mut painter = Painter::new(&mut canvas, Look::default());
    painter.keep_clear(SCREEN.column(0, 240));
    painter.text(SCREEN.after(239), super::Style::BODY, "Paused");
}
