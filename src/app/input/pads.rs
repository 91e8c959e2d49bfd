//! From a pad's buttons and axes to one player's presses and releases.

use std::sync::{Arc, Mutex};

use super::Input;
use crate::model::{Direction, Player};
use crate::play::{PadButton, Trigger};

/// An axis presses beyond the first share of its travel, and lets go below the second.
const PRESSES: f32 = 0.55;
const LETS_GO: f32 = 0.35;

#[derive(Clone)]
pub struct Pads {
    seated: Arc<Mutex<Vec<Player>>>,
    send: Arc<dyn Fn(Input) + Send + Sync>,
}

impl Pads {
    pub fn new(send: impl Fn(Input) + Send + Sync + 'static) -> Self {
        Self { seated: Arc::default(), send: Arc::new(send) }
    }

    pub fn plug_in(&self) -> Pad {
        Pad {
            pads: self.clone(),
            player: None,
            buttons: Vec::new(),
            stick: [0.0; 2],
            leaning: None,
            sent: Vec::new(),
        }
    }
}

/// Dropping it unplugs it.
pub struct Pad {
    pads: Pads,
    /// Given at its first press, so that a pad in a drawer takes nobody's place.
    player: Option<Player>,
    buttons: Vec<PadButton>,
    stick: [f32; 2],
    /// One way only, lest a slant drop a piece.
    leaning: Option<Direction>,
    sent: Vec<PadButton>,
}

impl Pad {
    /// How far a button, a trigger or an arm of the cross is pressed, from 0 to 1.
    pub fn press(&mut self, button: PadButton, depth: f32) {
        let was_down = self.buttons.extract_if(.., |other| *other == button).count() > 0;
        self.buttons.extend((depth > if was_down { LETS_GO } else { PRESSES }).then_some(button));
        self.report();
    }

    /// Each is from -1 to 1, with y downwards.
    pub fn lean(&mut self, x: Option<f32>, y: Option<f32>) {
        self.stick = [x.unwrap_or(self.stick[0]), y.unwrap_or(self.stick[1])];
        let reach = |way: Direction| {
            let head_start = if self.leaning == Some(way) { PRESSES - LETS_GO } else { 0.0 };
            way.dx() as f32 * self.stick[0] + way.dy() as f32 * self.stick[1] + head_start
        };
        let furthest = Direction::ALL.into_iter().max_by(|&a, &b| reach(a).total_cmp(&reach(b)));
        self.leaning = furthest.filter(|&way| reach(way) > PRESSES);
        self.report();
    }

    fn report(&mut self) {
        let mut down = self.buttons.clone();
        down.extend(
            self.leaning.map(PadButton::Arrow).filter(|arrow| !self.buttons.contains(arrow)),
        );
        if self.player.is_none() && !down.is_empty() {
            let mut seated = self.pads.seated.lock().expect("nothing panics while it is held");
            let player = if seated.contains(&Player::One) { Player::Two } else { Player::One };
            seated.push(*self.player.insert(player));
        }
        let Some(player) = self.player else { return };
        for &button in self.sent.iter().filter(|button| !down.contains(button)) {
            (self.pads.send)(Input::Up(Trigger::Pad(player, button)));
        }
        for &button in down.iter().filter(|button| !self.sent.contains(button)) {
            (self.pads.send)(Input::Down(Trigger::Pad(player, button)));
        }
        self.sent = down;
    }
}

impl Drop for Pad {
    fn drop(&mut self) {
        let Some(player) = self.player else { return };
        (self.buttons, self.leaning) = Default::default();
        self.report();
        let mut seated = self.pads.seated.lock().expect("nothing panics while it is held");
        seated.extract_if(.., |other| *other == player).next();
        (self.pads.send)(Input::Unplugged);
    }
}
