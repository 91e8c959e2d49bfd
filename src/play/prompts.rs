//! Key help.

use super::{ARROWS, Control, MENU, Target};
use crate::gfx::{LINE_HEIGHT, Point, Rect};
use crate::model::{Cell, Extent};
use crate::text::Text;
use crate::ui::{Cap, Icon, Painter};

/// Tells a picture which keys to name, and is told where its buttons are.
pub trait Prompter {
    fn cap(&self, control: Control) -> Option<Cap>;

    /// Whether a pad was used last.
    fn is_pad(&self) -> bool {
        false
    }

    /// The same for a finger. Prompts then name no key.
    fn is_touch(&self) -> bool {
        false
    }

    /// Is told of each prompt that is drawn, and of the board.
    fn offer(&self, _legend: Legend) {}

    fn board(&self, _place: BoardPlace) {}

    /// A later region lies over an earlier one.
    fn button(&self, _area: Rect, _target: Target) {}
}

pub struct DefaultKeys;

impl Prompter for DefaultKeys {
    fn cap(&self, control: Control) -> Option<Cap> {
        control.default_keys.first().map(|key| key.cap())
    }
}

/// One line of key help.
#[derive(Clone, Copy, PartialEq)]
pub struct Legend {
    pub mouse: Option<Icon>,
    /// Beside the mouse it names no key.
    is_brief: bool,
    pub controls: &'static [Control],
    pub does: Text,
}

impl Legend {
    pub const MENU: Self = Self::of(&[MENU]);
    pub const BACK: Self = Self::keys(&[MENU], Text("menu.back"));
    pub const MOVING: Self = Self::keys(&ARROWS, Text("keys.move"));
    /// Under the label of its first control.
    pub const fn of(controls: &'static [Control]) -> Self {
        Self::keys(controls, controls[0].label)
    }

    pub const fn keys(controls: &'static [Control], does: Text) -> Self {
        Self { mouse: None, is_brief: false, controls, does }
    }

    pub const fn or_mouse(self, icon: Icon) -> Self {
        Self { mouse: Some(icon), ..self }
    }

    pub const fn mouse_only(self) -> Self {
        Self { is_brief: true, ..self }
    }

    fn caps(self, keys: &dyn Prompter) -> impl Iterator<Item = Cap> {
        let is_cross = keys.is_pad() && self.controls.len() == ARROWS.len();
        let named =
            self.controls.iter().filter(move |_| !is_cross && (keys.is_pad() || !self.is_brief));
        let mouse = self.mouse.filter(|_| !keys.is_pad() && !keys.is_touch()).map(Cap::Mouse);
        let cross = is_cross.then_some(Cap::Cross);
        mouse.into_iter().chain(cross).chain(named.filter_map(|&control| keys.cap(control)))
    }

    /// Whether the device in hand can do it.
    pub fn applies(&self, keys: &dyn Prompter) -> bool {
        self.caps(keys).next().is_some()
    }

    pub fn width(self, painter: &mut Painter, keys: &dyn Prompter) -> i32 {
        let caps: i32 = self.caps(keys).map(|cap| painter.cap_width(cap) + 1).sum();
        caps + 2 + painter.width(self.does)
    }

    pub fn draw(self, painter: &mut Painter, line: Rect, keys: &dyn Prompter) -> i32 {
        keys.offer(self);
        let width = painter.prompt(line, self.caps(keys), self.does);
        let mut rest = line.column(0, width);
        // Each cap is a button, and the last has the words too. A mouse's icon is only help.
        for &control in self.controls.iter().filter(|_| self.mouse.is_none()) {
            keys.button(rest, Target::Control(control));
            rest = rest.after(keys.cap(control).map_or(0, |cap| painter.cap_width(cap) + 1));
        }
        width
    }
}

/// Lists `legends` down from the top of `area`.
pub fn legend_column(painter: &mut Painter, area: Rect, keys: &dyn Prompter, legends: &[Legend]) {
    for (row, legend) in (0..).zip(legends.iter().filter(|legend| legend.applies(keys))) {
        legend.draw(painter, area.band(row * (LINE_HEIGHT + 1), LINE_HEIGHT), keys);
    }
}

/// Sets `legends` side by side in the middle of `line`.
pub fn legend_row(painter: &mut Painter, line: Rect, keys: &dyn Prompter, legends: &[Legend]) {
    let legends = legends.iter().filter(|legend| legend.applies(keys));
    let (gaps, width) = (
        legends.clone().count() as i32 - 1,
        legends.clone().map(|legend| legend.width(painter, keys)).sum::<i32>(),
    );
    let gap = ((line.w - width) / gaps.max(1)).clamp(2, 9);
    let mut rest = line.after(((line.w - width - gaps * gap) / 2).max(0));
    for legend in legends {
        rest = rest.after(legend.draw(painter, rest, keys) + gap);
    }
}

/// Where a view has drawn a board of square cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardPlace {
    pub area: Rect,
    pub cell: i32,
    /// What an enlarged view should bring into sight.
    pub focus: Option<Point>,
}

impl BoardPlace {
    pub fn new(area: Rect, cell: i32) -> Self {
        Self { area, cell, focus: None }
    }

    pub fn extent(self) -> Extent {
        Extent::new((self.area.w / self.cell) as u8, (self.area.h / self.cell) as u8)
    }

    pub fn cell_at(self, at: Point) -> Option<Cell> {
        let along = |at: i32, start: i32| at.saturating_sub(start).div_euclid(self.cell);
        self.extent().cell(along(at.x, self.area.x), along(at.y, self.area.y))
    }

    pub fn rect(self, Cell { x, y }: Cell) -> Rect {
        Rect::new(
            self.area.x + i32::from(x) * self.cell,
            self.area.y + i32::from(y) * self.cell,
            self.cell,
            self.cell,
        )
    }
}
