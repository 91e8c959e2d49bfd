//! Who has taken each side in the lobby.

use std::ops::Index;

use crate::model::{Player, Seat, Side, Strength};
use crate::play::Pairing;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    /// If the match starts so, a person has it.
    #[default]
    Open,
    /// With the mouse, or a finger.
    Keys,
    Pad(Player),
    Coach(Strength),
}

/// By [`Side`].
#[derive(Clone, Copy, Default)]
pub struct Places(pub [Place; 2]);

impl Index<Side> for Places {
    type Output = Place;

    fn index(&self, side: Side) -> &Place {
        &self.0[side as usize]
    }
}

impl Places {
    /// For a match with these seats. The people keep what they had joined with.
    pub fn seating(self, seats: &[Seat; 2]) -> Self {
        Self(Side::BOTH.map(|side| match seats[side as usize] {
            Seat::Coach(strength) => Place::Coach(strength),
            Seat::Person(_) => self.without_coaches()[side],
        }))
    }

    /// Where each has a pad, the side that this one plays.
    pub fn side_of(self, pad: Player) -> Option<Side> {
        let are_pads = self.0.iter().all(|place| matches!(place, Place::Pad(_)));
        Side::BOTH.into_iter().find(|&side| are_pads && self[side] == Place::Pad(pad))
    }

    pub fn are_people(self) -> bool {
        !matches!(self[Side::Second], Place::Coach(_))
    }

    /// Each game has its own.
    pub fn without_coaches(self) -> Self {
        Self(self.0.map(|place| if let Place::Coach(_) = place { Place::Open } else { place }))
    }

    /// The side that a pad would join: an open one, or else the last that has only keys.
    pub fn seat_for(self, pad: Player) -> Option<Side> {
        let open = Side::BOTH.into_iter().find(|&side| self[side] == Place::Open);
        let keyed = Side::BOTH.into_iter().rfind(|&side| self[side] == Place::Keys);
        open.or(keyed).filter(|_| !self.0.contains(&Place::Pad(pad)))
    }

    /// `None` if no pad has joined.
    pub fn swaps_pads(self) -> Option<bool> {
        self.0.into_iter().zip(Player::BOTH).find_map(|(place, player)| {
            if let Place::Pad(pad) = place { Some(pad != player) } else { None }
        })
    }

    /// Goes through a person and the coach's levels. Someone who is alone plays on the left, as in
    /// any game against the coach: returns whether the two have changed sides for that.
    pub fn step(&mut self, side: Side, by: i32, pairing: &Pairing) -> bool {
        let (weakest, count) = (i32::from(pairing.weakest.0), pairing.opponents.len() as i32);
        let rung = if let Place::Coach(Strength(level)) = self[side] {
            (i32::from(level) - weakest + 1).min(count)
        } else {
            0
        };
        self.0[side as usize] = match (rung + by).rem_euclid(count + 1) {
            0 => Place::Keys,
            rung => Place::Coach(Strength((weakest + rung - 1) as u8)),
        };
        let changes = matches!(self[Side::First], Place::Coach(_)) && self.are_people();
        if changes {
            self.0.reverse();
        }
        changes
    }
}
