//! The screens as a browser and a finger see them.

use std::path::Path;

use super::test_app::TestApp;
use crate::app::Launch;
use crate::app::input::controls::SHARE;
use crate::app::input::{Data, Input};
use crate::app::store::memory::Memory;
use crate::app::store::{Storage, StoreEvent};
use crate::games::GameId;
use crate::play::{TouchStyle, Trigger};
use crate::testing::{GoldenFrames, glance};
use crate::text::{Language, Message, Text};

pub fn screens(golden: &mut GoldenFrames) {
    let in_a_browser = |test: &mut TestApp| {
        test.app.suit_browser("https://example.org/".into(), false);
        test.app.set_touched(true);
    };
    let labels = |test: &mut TestApp| {
        let view = test.glance().app.touch_view().unwrap();
        Vec::from_iter(view.bar.iter().map(|it| Language::En.say(it.does)))
    };
    let mut test = TestApp::home();
    in_a_browser(&mut test);
    assert_eq!(
        labels(test.shot(golden, "touch-home")),
        ["Menu", "Play", "Modes", "Learn", "Daily", "Progress", "Two players"]
    );
    for game in GameId::all() {
        test.keys(&format!("F{}", game.index() + 1))
            .glance()
            .keys(super::FIRST_KEYS[game.index()])
            .wait(100)
            .input(Input::Unplugged);
        assert_eq!(labels(&mut test)[..2], ["Menu", "Hint"]);
        test.keys("Esc").glance().keys("Esc");
    }
    assert_eq!(labels(test.keys("F2 Esc Up Up Enter")), ["Back", "Next row", "Less", "More"]);
    assert!(labels(test.keys("F2 G")).contains(&"Next game".into()));
    test.keys("F2 Esc 5 Up Up Enter").glance();
    test.hear(StoreEvent::Notice(Message::new(Text("store.unkept"), &[&"QuotaExceededError"])))
        .notices();
    glance(|painter| _ = painter.width(Text("touch.type")));

    let mut test = TestApp::home();
    in_a_browser(&mut test);
    assert!(test.keys("F2").click(160, 30).wait(100).slot().is_running());
    test.keys("Esc Up Enter Down D Enter Down");
    assert!((0..200).any(|_| test.wait(100).slot().is_over()));
    assert_eq!(test.notices().last().unwrap(), "That is your result of the day");
    assert!(labels(&mut test).contains(&"Copy the result".into()));
    test.input(Input::Down(Trigger::Touch(SHARE)));
    assert!(test.copied().contains("a320:"));
    assert!(!test.keys("Esc Up Enter Enter").glance().slot().is_over());
    test.keys("Esc Up Enter Down D Enter H");
    assert!(
        labels(&mut test).contains(&"Copy the result".into())
            && labels(&mut test).contains(&"More".into())
    );

    let memory = Memory::default();
    let mut test = TestApp::on(&memory, Launch::Home { seed: None });
    test.keys("Esc Up Up Up Up Enter Up Enter").notices();
    let file = memory.list(Path::new("exports")).remove(0);
    let bytes = memory.contents().files[&file].clone();
    test.input(Input::Data(Data::Dropped { name: "a".into(), bytes })).shot(golden, "merge");
    assert_eq!(test.keys("Down Enter").notices(), ["The data has been merged"]);
}

impl TestApp {
    /// Says all the words around the picture, as a phone would show them.
    pub fn with_a_finger(&mut self) -> &mut Self {
        self.app.set_touched(true);
        let view = self.glance().app.touch_view().unwrap();
        let switch = if let TouchStyle::Cells { other, .. } = view.layout.style {
            Some(other.label)
        } else {
            None
        };
        let buttons = view.layout.clusters.concat().into_iter().map(|it| it.control.label);
        for words in
            view.bar.iter().map(|it| it.does).chain(buttons).chain(view.layout.help).chain(switch)
        {
            Language::En.say(words);
        }
        self.app.set_touched(false);
        self
    }
}
