//! Key help.

use super::{ARROWS, CONFIRM, Control, Key, MENU, REPLAY, Target};
use crate::gfx::{LINE_HEIGHT, Rect};
use crate::text::Text;
use crate::ui::{Cap, Icon, Painter};

/// Tells a picture which keys to name, and is told where its buttons are.
pub trait Prompter {
    fn key(&self, control: Control) -> Option<Key>;

    /// A later region lies over an earlier one.
    fn button(&self, _area: Rect, _target: Target) {}
}

pub struct DefaultKeys;

impl Prompter for DefaultKeys {
    fn key(&self, control: Control) -> Option<Key> {
        control.default_keys.first().copied()
    }
}

/// One line of key help.
#[derive(Clone, Copy)]
pub struct Legend {
    pub mouse: Option<Icon>,
    pub controls: &'static [Control],
    pub does: Text,
}

impl Legend {
    pub const MENU: Self = Self::of(&[MENU]);
    pub const BACK: Self = Self::keys(&[MENU], Text("menu.back"));
    pub const MOVING: Self = Self::keys(&ARROWS, Text("keys.move"));
    /// What to press at the end of a game.
    pub const ENDING: [Self; 2] = [Self::keys(&[CONFIRM], Text("game.again")), Self::of(&[REPLAY])];

    /// Under the label of its first control.
    pub const fn of(controls: &'static [Control]) -> Self {
        Self::keys(controls, controls[0].label)
    }

    pub const fn keys(controls: &'static [Control], does: Text) -> Self {
        Self { mouse: None, controls, does }
    }

    pub const fn or_mouse(self, icon: Icon) -> Self {
        Self { mouse: Some(icon), ..self }
    }

    pub const fn mouse_only(self) -> Self {
        Self { controls: &[], ..self }
    }

    fn caps(self, keys: &dyn Prompter) -> impl Iterator<Item = Cap> {
        let keys = self.controls.iter().filter_map(|&control| keys.key(control));
        self.mouse.map(Cap::Mouse).into_iter().chain(keys.map(|key| Cap::Key(key.legend())))
    }

    pub fn width(self, painter: &mut Painter, keys: &dyn Prompter) -> i32 {
        let caps: i32 = self.caps(keys).map(|cap| painter.cap_width(cap) + 1).sum();
        caps + 2 + painter.width(self.does)
    }

    pub fn draw(self, painter: &mut Painter, line: Rect, keys: &dyn Prompter) -> i32 {
        let width = painter.prompt(line, self.caps(keys), self.does);
        let mut rest = line.column(0, width);
        // Each cap is a button, and the last has the words too. A mouse's icon is only help.
        for &control in self.controls.iter().filter(|_| self.mouse.is_none()) {
            keys.button(rest, Target::Control(control));
            rest = rest.after(
                keys.key(control).map_or(0, |key| painter.cap_width(Cap::Key(key.legend())) + 1),
            );
        }
        width
    }
}

/// Lists `legends` down from the top of `area`.
pub fn legend_column(painter: &mut Painter, area: Rect, keys: &dyn Prompter, legends: &[Legend]) {
    for (row, legend) in (0..).zip(legends) {
        legend.draw(painter, area.band(row * (LINE_HEIGHT + 1), LINE_HEIGHT), keys);
    }
}

/// Sets `legends` side by side in the middle of `line`.
pub fn legend_row(painter: &mut Painter, line: Rect, keys: &dyn Prompter, legends: &[Legend]) {
    const GAP: i32 = 9;
    let width = legends.iter().map(|legend| legend.width(painter, keys) + GAP).sum::<i32>() - GAP;
    let mut rest = line.after(((line.w - width) / 2).max(0));
    for legend in legends {
        rest = rest.after(legend.draw(painter, rest, keys) + GAP);
    }
}
