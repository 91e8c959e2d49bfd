//! The medals of a card.

use crate::gfx::Rect;
use crate::model::{Measure, Score};
use crate::text::{Clock, Language, Text, Words};
use crate::ui::{Art, Painter};

static MEDALS: Art = Art::new(include_bytes!("../../assets/medals.png"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Diamond,
}

/// What each medal of a card takes.
#[derive(Clone, Copy)]
pub enum Marks {
    /// Its result is nobody's own.
    None,
    /// Points, or whole seconds.
    Scores([u32; 4]),
    /// Against an opponent.
    Wins,
}

#[derive(Clone, Copy)]
pub enum Requirement {
    Score(Score),
    Wins(u64),
    WinsInARow(u64),
}

impl Marks {
    pub fn requirement(self, medal: Medal, measure: Measure) -> Option<Requirement> {
        use Requirement::{Wins, WinsInARow};
        match self {
            Self::None => None,
            Self::Scores(marks) => {
                let value = u64::from(marks[medal as usize])
                    * if measure == Measure::Time { 1000 } else { 1 };
                Some(Requirement::Score(Score { measure, value }))
            }
            Self::Wins => Some([Wins(1), Wins(3), WinsInARow(3), WinsInARow(10)][medal as usize]),
        }
    }
}

impl Words for Requirement {
    fn write(&self, language: Language, out: &mut String) {
        match *self {
            Self::Score(Score { measure: Measure::Time, value }) => {
                Clock::rough(value).write(language, out)
            }
            Self::Score(score) => score.write(language, out),
            Self::Wins(1) => Text("medals.a-win").write(language, out),
            Self::Wins(count) => Text("medals.wins").with(&[&count]).write(language, out),
            Self::WinsInARow(count) => Text("medals.in-a-row").with(&[&count]).write(language, out),
        }
    }
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Diamond];

    pub fn name(self) -> Text {
        Text(["medals.bronze", "medals.silver", "medals.gold", "medals.diamond"][self as usize])
    }

    /// In the middle of `area`, as large as fits. With `None`, the empty place of one.
    pub fn draw(medal: Option<Self>, painter: &mut Painter, area: Rect) {
        let (side, top) = if area.w.min(area.h) >= 15 { (15, 0) } else { (9, 15) };
        let column = medal.map_or(Self::ALL.len(), |medal| medal as usize) as i32;
        let sprite = painter.sheet(&MEDALS).whole().part(Rect::new(column * side, top, side, side));
        painter.canvas.masked(area.centred(side, side).corner(), sprite);
    }
}
