//! What a view knows of its surroundings, and the prompts that every game draws from that.

use super::coach::Mark;
use super::input::{ARROWS, CONFIRM, Control, HINT, Key, MENU, REPLAY};
use super::rules::Score;
use super::{Millis, Timed};
use crate::gfx::{LINE_HEIGHT, Rect};
use crate::text::Text;
use crate::ui::{Cap, Colour, Icon, Painter, Style};

/// Tells which key a control is bound to.
pub trait KeyFinder {
    fn key(&self, control: Control) -> Option<Key>;

    /// Is told where a prompt for one key has been drawn, so that it can be clicked.
    fn note_prompt(&self, _area: Rect, _control: Control) {}
}

pub struct DefaultKeys;

impl KeyFinder for DefaultKeys {
    fn key(&self, control: Control) -> Option<Key> {
        control.default_keys.first().copied()
    }
}

/// What the shell knows about a game.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub keys: &'a dyn KeyFinder,
    pub best: Option<Score>,
    /// The finished game's place among the records, from 1.
    pub place: Option<usize>,
    pub paused: bool,
    /// The player has handed the game to the coach.
    pub coached: bool,
}

impl Surroundings<'_> {
    pub const NONE: Surroundings<'static> =
        Surroundings { keys: &DefaultKeys, best: None, place: None, paused: false, coached: false };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// A person who has not made the first move.
    Newcomer,
    Player,
    /// Someone watching a replay or the coach, who needs no prompts.
    Spectator,
}

pub struct Scene<'a> {
    pub now: Millis,
    pub audience: Audience,
    pub assisted: bool,
    /// The coach's word on this moment: after a loss, or at a mark in a replay.
    pub remark: Option<&'a Mark>,
    /// From the review of a replay.
    pub chances: &'a [Timed<u8>],
    pub around: Surroundings<'a>,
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

    fn caps(self, keys: &dyn KeyFinder) -> impl Iterator<Item = Cap> {
        let keys = self.controls.iter().filter_map(|&control| keys.key(control));
        self.mouse.map(Cap::Mouse).into_iter().chain(keys.map(|key| Cap::Key(key.legend())))
    }

    pub fn width(self, painter: &mut Painter, keys: &dyn KeyFinder) -> i32 {
        let caps: i32 = self.caps(keys).map(|cap| painter.cap_width(cap) + 1).sum();
        caps + 2 + painter.width(self.does)
    }

    pub fn draw(self, painter: &mut Painter, line: Rect, keys: &dyn KeyFinder) -> i32 {
        let width = painter.prompt(line, self.caps(keys), self.does);
        if let (None, &[control]) = (self.mouse, self.controls) {
            keys.note_prompt(line.column(0, width), control);
        }
        width
    }
}

/// Lists `legends` down from the top of `area`.
pub fn legend_column(painter: &mut Painter, area: Rect, keys: &dyn KeyFinder, legends: &[Legend]) {
    for (row, legend) in (0..).zip(legends) {
        legend.draw(painter, area.band(row * (LINE_HEIGHT + 1), LINE_HEIGHT), keys);
    }
}

/// Sets `legends` side by side in the middle of `line`.
pub fn legend_row(painter: &mut Painter, line: Rect, keys: &dyn KeyFinder, legends: &[Legend]) {
    const GAP: i32 = 9;
    let width = legends.iter().map(|legend| legend.width(painter, keys) + GAP).sum::<i32>() - GAP;
    let mut rest = line.after(((line.w - width) / 2).max(0));
    for legend in legends {
        rest = rest.after(legend.draw(painter, rest, keys) + GAP);
    }
}

impl Scene<'_> {
    /// A card of keys in the middle of `area`, until the first move.
    pub fn welcome(&self, painter: &mut Painter, area: Rect, legends: &[Legend]) {
        if self.audience == Audience::Newcomer {
            let keys = self.around.keys;
            let width = legends.iter().map(|legend| legend.width(painter, keys)).max().unwrap_or(0);
            let card = area.centred(width + 12, legends.len() as i32 * (LINE_HEIGHT + 1) + 9);
            painter.card(card);
            legend_column(painter, card.inset(6, 5), keys, legends);
        }
    }

    /// One line: the game's place among the records, or why it has none, or the record to beat.
    pub fn standing(&self, painter: &mut Painter, line: Rect) {
        match self.around {
            Surroundings { place: Some(1), .. } => {
                painter.text(line, Style::GOLD, Text("game.new-record"))
            }
            Surroundings { place: Some(place), .. } => {
                painter.text(
                    line,
                    Style::of(Colour::GreenLight),
                    Text("game.placed").with(&[&place]),
                );
            }
            Surroundings { coached: true, .. } => {
                painter.text(line, Style::GOLD, Text("game.coached"))
            }
            _ if self.assisted => painter.text(line, Style::QUIET, Text("game.assisted")),
            Surroundings { best: Some(best), .. } => {
                painter.text(line, Style::QUIET, Text("game.best").with(&[&best]));
            }
            _ => {}
        }
    }

    /// Two lines on what to press, at the foot of `area`.
    pub fn prompts(&self, painter: &mut Painter, area: Rect, over: bool) {
        if self.audience != Audience::Spectator {
            let legends = if over { Legend::ENDING } else { [Legend::of(&[HINT]), Legend::MENU] };
            legend_column(painter, area.below(area.h - 27), self.around.keys, &legends);
        }
    }
}
