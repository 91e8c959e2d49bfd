//! Helpers for the unit tests.

#![allow(clippy::disallowed_types)]

pub mod exercises;
mod golden;
mod script;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub use golden::GoldenFrames;
pub use script::Script;

use crate::games::GameId;
use crate::gfx::Canvas;
pub use crate::model::Random;
use crate::model::{Effort, Millis, MouseButton, MouseChange, Rules, parse_action};
use crate::play::{AnySession, InlineRunner};
use crate::text::Language;
use crate::ui::{Look, Painter};

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A file of the reference data that lies beside the project.
pub fn shared(name: &str) -> PathBuf {
    project().join("../shared").join(name)
}

pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

pub fn shared_lines<T: serde::de::DeserializeOwned>(name: &str) -> Vec<T> {
    let text = std::fs::read_to_string(shared(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn runner() -> InlineRunner {
    InlineRunner::new(|topic| crate::app::worker_for(topic, None))
}

pub fn mouse_change(random: &mut Random) -> MouseChange {
    use MouseButton::*;
    let button = random.pick(&[Left, Left, Right, Middle]);
    random.pick(&[MouseChange::Move, MouseChange::Down(button), MouseChange::Up(button)])
}

/// Applies an action as a replay spells it.
pub fn act<R: Rules>(game: &mut R, text: &str) -> Result<(), R::Refusal> {
    let (side, action) = parse_action(game, text).unwrap_or_else(|| panic!("{text} is no action"));
    game.apply(side, &action, &mut Vec::new())
}

/// A game that the coach has played for `time`, or to its end.
pub fn coached(game: GameId, seed: u64, time: Millis) -> Box<dyn AnySession> {
    let (mut session, mut runner) = (game.any().default_setup().start(seed, None), runner());
    session.set_coached(Some(Effort::Light), &mut runner.out);
    runner.play_to(&mut *session, time, 20);
    session
}

/// Draws in every language, which notes any text that does not fit.
pub fn glance(draw: impl Fn(&mut Painter)) {
    for language in [Language::En, Language::Zh, Language::Vi] {
        draw(&mut Painter::new(&mut Canvas::default(), Look { language, ..Look::default() }));
    }
}

thread_local! {
    pub static TEXTS_USED: RefCell<BTreeSet<String>> = RefCell::default();
    pub static TEXTS_CUT: RefCell<BTreeSet<String>> = RefCell::default();
}

pub fn note_text_used(key: &str) {
    TEXTS_USED.with_borrow_mut(|used| used.contains(key) || used.insert(key.into()));
}

pub fn note_text_cut(text: &str) {
    TEXTS_CUT.with_borrow_mut(|cut| cut.insert(text.into()));
}

/// Checks that each step of a hint fits `rows` lines of `width`, in every language.
pub fn assert_fits(explanation: &crate::model::Explanation, width: i32, rows: i32) {
    glance(|painter| {
        for step in &explanation.steps {
            let height = painter.paragraph_size(width, &step.says).h;
            assert!(
                height <= rows * crate::gfx::LINE_HEIGHT,
                "too long: {}",
                painter.look.language.say(&step.says)
            );
        }
        explanation.pattern.iter().for_each(|name| _ = painter.width(name));
    });
}

/// Draws what a review says, in the room that the viewer has for it.
pub fn glance_at_mark(says: &crate::text::Message) {
    glance(|painter| painter.text(crate::gfx::SCREEN.inset(6, 0), crate::ui::Style::BODY, says));
}

/// Checks that this test has used every text whose key begins so.
pub fn assert_all_said(start: &str) {
    let used = TEXTS_USED.take();
    let unsaid: BTreeSet<_> = Language::En
        .table()
        .keys()
        .filter(|key| key.starts_with(start) && !used.contains(*key))
        .collect();
    assert!(unsaid.is_empty(), "never said: {unsaid:?}");
}
