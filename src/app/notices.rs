//! Short messages that float over everything and go by themselves.

use crate::gfx::SCREEN;
use crate::model::Millis;
use crate::text::{Message, Text};
use crate::ui::{Painter, Style};

/// The rest wait their turn.
const SHOWN: usize = 2;

struct Notice {
    message: Message,
    /// Set once it is on screen.
    until: Option<Millis>,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn post(&mut self, message: Message) {
        if self.0.iter().all(|notice| notice.message != message) {
            self.0.push(Notice { message, until: None });
        }
    }

    /// Posts `message` in place of any that it outdates.
    pub fn replace(&mut self, outdated: impl Fn(&Message) -> bool, message: Message) {
        self.0.retain(|notice| !outdated(&notice.message));
        self.post(message);
    }

    pub fn withdraw(&mut self, text: Text) {
        self.0.retain(|notice| notice.message.text != text);
    }

    pub fn pass(&mut self, now: Millis) {
        self.0.retain(|notice| notice.until.is_none_or(|until| until > now));
        for notice in self.0.iter_mut().take(SHOWN) {
            let reading: usize = notice.message.values.iter().map(|value| value.len() + 20).sum();
            notice.until.get_or_insert(now + 2000 + 35 * reading.min(140) as Millis);
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.0.iter().filter_map(|notice| notice.until).min()
    }

    pub fn draw(&self, painter: &mut Painter) {
        let mut top = 4;
        for Notice { message, .. } in self.0.iter().take(SHOWN) {
            let size = painter.paragraph_size(SCREEN.w - 24, message);
            let card = SCREEN.band(top, size.h + 7).centred(size.w + 12, size.h + 7);
            painter.card(card);
            painter.paragraph(card.inset(6, 3), Style::BODY, message);
            top = card.bottom() + 3;
        }
    }
}
