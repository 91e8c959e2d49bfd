//! The keys and buttons that are down, and the program's own repeat.

use crate::model::{Millis, MouseButton, MouseChange, Timed};
use crate::play::{Control, Modifier, Trigger};

const REPEAT_DELAY: Millis = 280;
const REPEAT_EVERY: Millis = 60;

struct Held {
    trigger: Trigger,
    /// The control that it is holding down.
    control: Option<Control>,
}

#[derive(Default)]
pub struct HeldTriggers {
    held: Vec<Held>,
    repeat: Option<Timed<Trigger>>,
    left_acts_as: Option<MouseButton>,
}

impl HeldTriggers {
    /// Returns false if the key was down already, which is how the system's repeat arrives.
    pub fn press(&mut self, trigger: Trigger) -> bool {
        let fresh = self.held.iter().all(|held| held.trigger != trigger);
        if fresh {
            self.held.push(Held { trigger, control: None });
            self.repeat = None;
        }
        fresh
    }

    /// A key that works a control is no modifier.
    pub fn has(&self, modifier: Modifier) -> bool {
        let mut idle = self.held.iter().filter(|held| held.control.is_none());
        idle.any(
            |held| matches!(held.trigger, Trigger::Key(key) if key.modifier() == Some(modifier)),
        )
    }

    /// Ctrl makes the left button the right, and Shift the middle, until it comes up.
    pub fn modify(&mut self, change: MouseChange) -> MouseChange {
        use MouseButton::{Left, Middle, Right};
        match change {
            MouseChange::Down(Left) => {
                let mut stand_ins =
                    [(Modifier::Ctrl, Right), (Modifier::Shift, Middle)].into_iter();
                self.left_acts_as =
                    stand_ins.find(|&(modifier, _)| self.has(modifier)).map(|it| it.1);
                MouseChange::Down(self.left_acts_as.unwrap_or(Left))
            }
            MouseChange::Up(Left) => MouseChange::Up(self.left_acts_as.take().unwrap_or(Left)),
            other => other,
        }
    }

    pub fn holds(&mut self, trigger: Trigger, control: Control) {
        let held = self.held.iter_mut().filter(|held| held.trigger == trigger);
        held.for_each(|held| held.control = Some(control));
    }

    /// Returns the control that is let go, unless another key still holds it.
    pub fn release(&mut self, trigger: Trigger) -> Option<Control> {
        self.repeat.take_if(|repeat| repeat.what == trigger);
        let released = self.held.remove(self.held.iter().position(|held| held.trigger == trigger)?);
        released.control.filter(|_| self.held.iter().all(|held| held.control != released.control))
    }

    /// For a change of screen: keys that are still down must not act on the new one.
    pub fn disengage(&mut self) {
        self.repeat = None;
        self.held.iter_mut().for_each(|held| held.control = None);
    }

    pub fn start_repeating(&mut self, trigger: Trigger, now: Millis) {
        self.repeat.get_or_insert(Timed { at: now + REPEAT_DELAY, what: trigger });
    }

    pub fn due_repeat(&mut self, now: Millis) -> Option<Trigger> {
        let repeat = self.repeat.as_mut().filter(|repeat| repeat.at <= now)?;
        repeat.at = now + REPEAT_EVERY;
        Some(repeat.what)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.repeat.map(|repeat| repeat.at)
    }
}
