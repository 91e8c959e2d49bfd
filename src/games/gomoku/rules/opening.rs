//! The opening procedures, which settle who plays which colour.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Opening;
use super::Stone::{self, Black, White};
use crate::model::ParseError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pick {
    Black,
    White,
    /// Add two stones, and leave the choice to the opener.
    Add,
    /// So many fifth stones are to be offered.
    Fifths(u8),
}

impl Pick {
    pub fn of(colour: Stone) -> Self {
        if colour == Black { Self::Black } else { Self::White }
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Black => f.write_str("black"),
            Self::White => f.write_str("white"),
            Self::Add => f.write_str("add"),
            Self::Fifths(count) => write!(f, "fifths {count}"),
        }
    }
}

impl FromStr for Pick {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(match text {
            "black" => Self::Black,
            "white" => Self::White,
            "add" => Self::Add,
            _ => Self::Fifths(text.strip_prefix("fifths ").ok_or(ParseError)?.parse()?),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// In swap2 one side puts down stones of both colours, and has so many to go.
    Laying {
        left: usize,
    },
    /// One stone, after which colours may change. It lies at most so far from the centre.
    Placing {
        reach: Option<u8>,
    },
    Picking {
        may_add: bool,
    },
    /// In Taraguchi-10: a colour, or ten offers.
    Forking,
    /// In Soosõrv-8: the number of offers.
    Declaring,
    Offering {
        left: usize,
    },
    Keeping,
    /// A draw has been offered.
    Answering,
    /// The other side has asked to take its move back.
    Consenting,
    Playing,
}

impl Stage {
    pub fn picks(self) -> &'static [Pick] {
        use Pick::Fifths as F;
        match self {
            Self::Picking { may_add: true } => &[Pick::Black, Pick::White, Pick::Add],
            Self::Picking { may_add: false } => &[Pick::Black, Pick::White],
            Self::Forking => &[Pick::Black, Pick::White, F(10)],
            Self::Declaring => &[F(1), F(2), F(3), F(4), F(5), F(6), F(7), F(8)],
            _ => &[],
        }
    }
}

/// What an opening waits for.
#[derive(Clone, Copy)]
pub struct Duty {
    pub stage: Stage,
    /// The colour that whoever must act now holds.
    pub of: Stone,
}

/// An opening, followed as far as it has been played.
pub struct Procedure<'a> {
    picks: std::slice::Iter<'a, Pick>,
    stones: usize,
    offers: usize,
    /// The colour of whoever laid the first stone.
    pub opener: Stone,
    /// `None` once it is over.
    pub duty: Option<Duty>,
}

const COLOURS: Stage = Stage::Picking { may_add: false };

impl<'a> Procedure<'a> {
    pub fn of(opening: Opening, picks: &'a [Pick], stones: usize, offers: usize) -> Self {
        let mut own = Self { picks: picks.iter(), stones, offers, opener: Black, duty: None };
        match opening {
            Opening::Free => None,
            Opening::Swap2 => own.swap2(),
            Opening::Soosorv8 => own.soosorv(),
            Opening::Taraguchi10 => own.taraguchi(),
        };
        own
    }

    fn unless(&mut self, is_done: bool, of: Stone, stage: Stage) -> Option<()> {
        self.duty = (!is_done).then_some(Duty { stage, of });
        is_done.then_some(())
    }

    fn lay(&mut self, until: usize, of: Stone) -> Option<()> {
        let left = until.saturating_sub(self.stones);
        self.unless(left == 0, of, Stage::Laying { left })
    }

    /// Stones are counted from 0.
    fn place(&mut self, stone: u8, of: Stone, reach: Option<u8>) -> Option<()> {
        self.unless(self.stones > stone.into(), of, Stage::Placing { reach })
    }

    fn pick(&mut self, of: Stone, stage: Stage) -> Option<Pick> {
        let pick = self.picks.next().copied();
        if pick == Some(Pick::of(of.other())) {
            self.opener = self.opener.other();
        }
        self.unless(pick.is_some(), of, stage).and(pick)
    }

    fn offer(&mut self, count: u8) -> Option<()> {
        let left = usize::from(count).saturating_sub(self.offers);
        self.unless(left == 0, Black, Stage::Offering { left })?;
        self.unless(self.stones > 4, White, Stage::Keeping)
    }

    fn swap2(&mut self) -> Option<()> {
        self.lay(3, Black)?;
        if self.pick(White, Stage::Picking { may_add: true })? == Pick::Add {
            self.lay(5, White)?;
            self.pick(Black, COLOURS)?;
        }
        Some(())
    }

    fn soosorv(&mut self) -> Option<()> {
        (0..3).try_for_each(|stone| self.place(stone, Black, Some(stone)))?;
        self.pick(White, COLOURS)?;
        self.place(3, White, None)?;
        let Pick::Fifths(count) = self.pick(White, Stage::Declaring)? else { return None };
        self.pick(Black, COLOURS)?;
        self.offer(count)
    }

    fn taraguchi(&mut self) -> Option<()> {
        for stone in 0..5 {
            let colour = Stone::after(stone.into());
            self.place(stone, colour, Some(stone))?;
            if let Pick::Fifths(count) =
                self.pick(colour.other(), if stone == 3 { Stage::Forking } else { COLOURS })?
            {
                return self.offer(count);
            }
        }
        Some(())
    }
}
