//! What the app tells a host with a touch screen, and what a browser tells the app.

use super::Field;
use super::input::controls::NEXT_GAME;
use crate::play::{BoardPlace, Legend, MENU, TouchLayout};
use crate::text::{Language, Text};

#[derive(Clone, PartialEq)]
pub struct TouchView {
    pub layout: TouchLayout,
    pub bar: Vec<Legend>,
    pub board: Option<BoardPlace>,
    pub field: Option<Field>,
    pub language: Language,
}

impl super::App {
    /// `link` is the page's address, and `is_still` its wish for less motion.
    pub fn suit_browser(&mut self, link: String, is_still: bool) {
        (self.state.link, self.state.is_still) = (Some(link), is_still);
    }

    pub fn set_touched(&mut self, is_touched: bool) {
        self.state.is_touched = is_touched;
    }

    /// As of the last picture. `None` unless a finger was used last.
    pub fn touch_view(&self) -> Option<TouchView> {
        let (screen, state, regions) = (self.stack.top(), &self.state, &self.stack.regions);
        state.is_touched.then(|| {
            let mut bar =
                screen.touch_bar(state).unwrap_or_else(|| regions.offers.borrow().clone());
            // With no key beside it, "Game" would read as the way back to one.
            bar.iter_mut()
                .filter(|it| it.controls == [NEXT_GAME])
                .for_each(|it| it.does = Text("touch.next-game"));
            // The way out is always there, and always first.
            let way_out = bar.extract_if(.., |it| it.controls == [MENU]).last();
            bar.insert(0, way_out.unwrap_or(Legend::MENU));
            TouchView {
                layout: screen.touch(state),
                bar,
                board: regions.board.get(),
                field: screen.field(state),
                language: state.look().language,
            }
        })
    }
}
