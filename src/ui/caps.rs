//! Pictures of what to press.

use super::widgets::ICON;
use super::{Colour, Icon, Painter, Style};
use crate::gfx::{Point, Rect};
use crate::text::Words;

const HEIGHT: i32 = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Key(&'static str),
    /// A key that types this.
    Sign(char),
    Mouse(Icon),
    /// One of a pad's four face buttons, by its step from their middle.
    Face(Point),
    /// All four of a pad's arrows.
    Cross,
    /// A pad's other buttons.
    Button(&'static str),
    /// On a touch screen, where the words are the button.
    Blank,
}

impl Painter<'_> {
    pub fn cap_width(&mut self, cap: Cap) -> i32 {
        match cap {
            Cap::Key(name) | Cap::Button(name) => (self.width(name) + 4).max(9),
            Cap::Sign(sign) => (self.width(format_args!("{sign}")) + 4).max(9),
            Cap::Mouse(_) | Cap::Cross => ICON.w,
            Cap::Face(_) => HEIGHT + 1,
            // It takes back the gap that follows a cap.
            Cap::Blank => -3,
        }
    }

    /// Draws `cap` at the left of `line`, and returns its width.
    pub fn cap(&mut self, line: Rect, cap: Cap) -> i32 {
        let width = self.cap_width(cap);
        let area = line.column(0, width).centred(width, HEIGHT);
        let steps = [Point::new(0, -1), Point::new(-1, 0), Point::new(1, 0), Point::new(0, 1)];
        match cap {
            Cap::Key(name) => self.key_top(area, Colour::White, name),
            Cap::Sign(sign) => self.key_top(area, Colour::White, format_args!("{sign}")),
            Cap::Button(name) => self.key_top(area, Colour::Yellow, name),

            Cap::Blank => {}
            Cap::Mouse(icon) => self.icon(area.corner(), icon),
            Cap::Face(lit) => steps.into_iter().for_each(|step| {
                let button = area.centred(4, 4).moved(4 * step.x, 4 * step.y);
                self.rounded(button, if step == lit { Colour::Yellow } else { Colour::Steel });
                self.fill(
                    button.inset(1, 1),
                    if step == lit { Colour::Yellow } else { Colour::Ink },
                );
            }),
            Cap::Cross => [[9, 3], [3, 9]]
                .into_iter()
                .for_each(|[w, h]| self.fill(area.centred(w, h), Colour::Yellow)),
        }

        width
    }

    fn key_top(&mut self, area: Rect, colour: Colour, name: impl Words) {
        self.rounded(area, Colour::Steel);
        self.rounded(area.band(0, HEIGHT - 1), colour);
        self.text(area.band(-1, HEIGHT + 1), Style::of(Colour::Ink).flat().centred(), name);
    }

    /// Caps followed by what they do. Returns the width used.
    pub fn prompt(
        &mut self,
        line: Rect,
        caps: impl IntoIterator<Item = Cap>,
        does: impl Words,
    ) -> i32 {
        let used =
            caps.into_iter().fold(0, |used, cap| used + self.cap(line.after(used), cap) + 1) + 2;
        self.text(line.after(used), Style::of(Colour::Mist), &does);
        used + self.width(does)
    }
}
