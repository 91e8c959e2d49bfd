//! Short messages that show one at a time, and go by themselves.

use crate::gfx::SCREEN;
use crate::model::Millis;
use crate::play::Caption;
use crate::text::{Language, Message, Text};
use crate::ui::{Painter, Style};

/// A notice's time has this many parts, so that one too long for its place can show in turns.
const TURNS: u8 = 6;

struct Notice {
    message: Message,
    turn: u8,
    /// The end of the turn, once it is on screen.
    until: Option<Millis>,
}

#[derive(Default)]
pub struct Notices {
    queue: Vec<Notice>,
    /// It shows whenever no other does.
    pub standing: Option<Message>,
}

impl Notices {
    pub fn post(&mut self, message: Message) {
        if self.queue.iter().all(|notice| notice.message != message) {
            self.queue.push(Notice { message, turn: 0, until: None });
        }
    }

    /// Shows the answer to a key at once, in place of any that it outdates.
    pub fn replace(&mut self, outdated: impl Fn(&Message) -> bool, message: Message) {
        self.queue.retain(|notice| !outdated(&notice.message));
        self.queue.iter_mut().for_each(|notice| notice.until = None);
        self.queue.insert(0, Notice { message, turn: 0, until: None });
    }

    pub fn withdraw(&mut self, text: Text) {
        self.queue.retain(|notice| notice.message.text != text);
    }

    pub fn pass(&mut self, now: Millis) {
        if let Some(notice) = self.queue.first_mut() {
            notice.turn += u8::from(notice.until.take_if(|until| *until <= now).is_some());
        }
        self.queue.retain(|notice| notice.turn < TURNS);
        if let Some(notice) = self.queue.first_mut() {
            let reading: usize =
                notice.message.values.iter().map(|value| Language::En.say(value).len() + 20).sum();
            notice.until.get_or_insert(
                now + (2400 + 35 * reading.min(140) as Millis) / Millis::from(TURNS),
            );
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.queue.first()?.until
    }

    pub fn caption(&self) -> Option<Caption<'_>> {
        let Some(Notice { message, turn, .. }) = self.queue.first() else {
            return Some(Caption::of(self.standing.as_ref()?));
        };
        Some(Caption { turn: turn * (u8::MAX / TURNS + 1), ..Caption::of(message) })
    }

    /// On a screen with no board.
    pub fn draw(&self, painter: &mut Painter) {
        if let Some(Caption { words: message, .. }) = self.caption() {
            let size = painter.paragraph_size(SCREEN.w - 24, message);
            let card = SCREEN.band(4, size.h + 7).centred(size.w + 12, size.h + 7);
            painter.card(card);
            painter.paragraph(card.inset(6, 3), Style::BODY, message);
        }
    }
}
