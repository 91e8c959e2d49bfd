//! What the app promises its hosts and its screens.

use std::cell::RefCell;
use std::rc::Rc;

use super::TestApp;
use crate::app::Effect;
use crate::app::input::{Data, Input};
use crate::app::screens::{
    Arrival, GameScreen, LoadingScreen, MenuScreen, Screen, Transition, ViewerScreen,
};
use crate::app::state::State;
use crate::app::store::{Given, StoreRequest};
use crate::games::GameId;
use crate::gfx::Rect;
use crate::model::{Direction, Player};
use crate::play::{CONFIRM, Cancel, Gesture, Legend, Order, PadButton, Phase, Prompter, Trigger};
use crate::testing::coached;
use crate::ui::Painter;

#[test]
fn a_slow_deal_holds_the_clock_and_the_keys_and_gives_the_same_game() {
    let [quick, slow] = [false, true].map(|is_slow| {
        let mut test = TestApp::launch("mines level=expert start=no-guess");
        test.keys("F Left").wait(100).is_slow = is_slow;
        test.keys("Space Up Up Up Up F").wait(if is_slow { 700 } else { 0 });
        assert_eq!(test.replay().contains(" lay "), !is_slow, "only a worker deals");
        test.is_slow = false;
        test.settle().wait(50).replay()
    });
    assert_eq!(quick, slow);
}

#[test]
fn a_replay_loads_on_a_worker_and_leaving_cancels_that() {
    let (mut test, replay) = (TestApp::home(), coached(GameId::default(), 1, 1000).replay());
    test.keys("F2 Esc").is_slow = true;
    assert!(test.watch(&*replay).wait(1000).is_at::<LoadingScreen>());
    assert!(test.keys("Esc").is_at::<MenuScreen>());
    assert!(
        test.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Work(Order::Cancel(Cancel::Ask(_)))))
    );
    test.is_slow = false;
    assert!(test.settle().is_at::<MenuScreen>() && test.watch(&*replay).is_at::<ViewerScreen>());
}

#[test]
fn pads_and_swipes_work_the_controls_of_their_own_player() {
    let mut test = TestApp::launch("snake players=2");
    let pad = |player, way| Trigger::Pad(player, PadButton::Arrow(way));
    for trigger in [
        pad(Player::Two, Direction::Up),
        pad(Player::One, Direction::Down),
        Trigger::Swipe(Direction::Left),
    ] {
        test.input(Input::Down(trigger)).input(Input::Up(trigger));
    }
    assert!(
        ["\n0 second up #", "\n0 down #", "\n0 left #"]
            .iter()
            .all(|line| test.replay().contains(line))
    );
    assert!(
        test.input(Input::Down(Trigger::Pad(Player::One, PadButton::Start))).is_at::<MenuScreen>()
    );
    assert!(
        test.input(Input::Down(Trigger::Pad(Player::One, PadButton::South))).is_at::<GameScreen>()
    );
}

#[test]
fn only_the_top_screen_gets_input_and_its_drawn_buttons_answer() {
    struct Notebook(Rc<RefCell<Vec<String>>>);
    impl Screen for Notebook {
        fn gesture(&mut self, gesture: Gesture, _: &mut State) -> Option<Transition> {
            (gesture == Gesture::Press(CONFIRM)).then_some(Transition::Pop)
        }

        fn receive(&mut self, arrival: Arrival, _: &mut State) -> Option<Transition> {
            let Arrival::Text(data) = arrival else { return None };
            self.0.borrow_mut().push(data);
            None
        }

        fn takes_text(&self) -> bool {
            true
        }

        fn draw(&self, _: &State, painter: &mut Painter, keys: &dyn Prompter) {
            Legend::of(&[CONFIRM]).draw(painter, Rect::new(10, 10, 90, 13), keys);
        }
    }
    let (mut test, heard) = (TestApp::launch("gomoku"), Rc::default());
    test.app.tell_top(|_, _| Some(Transition::Push(Box::new(Notebook(Rc::clone(&heard))))));
    let sent = [
        Data::Typed("é".into()),
        Data::Pasted("h8".into()),
        Data::Dropped { name: "a".into(), bytes: vec![1] },
    ];
    sent.iter().for_each(|data| _ = test.input(Input::Data(data.clone())));
    assert!(
        test.keys("Space").click(120, 120).is_at::<Notebook>() && *heard.borrow() == ["é", "h8"]
    );
    assert!(matches!(test.requests()[..], [StoreRequest::Read(Given::File { .. })]));
    assert!(
        test.click(12, 16).is_at::<GameScreen>() && test.slot().session.phase() == Phase::Ready
    );
}
