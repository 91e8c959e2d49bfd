//! The keys that are down, and the program's own key repeat.

use crate::model::{Millis, Timed};
use crate::play::{Control, Key};

const REPEAT_DELAY: Millis = 280;
const REPEAT_EVERY: Millis = 60;

struct Held {
    key: Key,
    /// The game's control that the key is holding down.
    control: Option<Control>,
}

#[derive(Default)]
pub struct Keyboard {
    held: Vec<Held>,
    repeat: Option<Timed<Key>>,
}

impl Keyboard {
    /// Returns false if the key was down already, which is how the system's repeat arrives.
    pub fn press(&mut self, key: Key) -> bool {
        let fresh = self.held.iter().all(|held| held.key != key);
        if fresh {
            self.held.push(Held { key, control: None });
            self.repeat = None;
        }
        fresh
    }

    pub fn holds(&mut self, key: Key, control: Control) {
        let held = self.held.iter_mut().filter(|held| held.key == key);
        held.for_each(|held| held.control = Some(control));
    }

    /// Returns the control that is let go, unless another key still holds it.
    pub fn release(&mut self, key: Key) -> Option<Control> {
        self.repeat.take_if(|repeat| repeat.what == key);
        let released = self.held.remove(self.held.iter().position(|held| held.key == key)?);
        released.control.filter(|_| self.held.iter().all(|held| held.control != released.control))
    }

    /// For a change of screen: keys that are still down must not act on the new one.
    pub fn disengage(&mut self) {
        self.repeat = None;
        self.held.iter_mut().for_each(|held| held.control = None);
    }

    pub fn start_repeating(&mut self, key: Key, now: Millis) {
        self.repeat.get_or_insert(Timed { at: now + REPEAT_DELAY, what: key });
    }

    pub fn due_repeat(&mut self, now: Millis) -> Option<Key> {
        let repeat = self.repeat.as_mut().filter(|repeat| repeat.at <= now)?;
        repeat.at = now + REPEAT_EVERY;
        Some(repeat.what)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.repeat.map(|repeat| repeat.at)
    }
}
