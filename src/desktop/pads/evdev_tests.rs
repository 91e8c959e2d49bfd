//! Events as the kernel gives them, each written as `TYPE CODE VALUE`.

use std::sync::mpsc::{Receiver, channel};

use super::*;
use crate::app::input::Input;
use crate::app::tests::test_app::TestApp;
use crate::play::Trigger;

fn xbox() -> Model {
    let sticks = [Axis::ABS_X, Axis::ABS_Y].map(|axis| (axis, -32768..=32767));
    let others = [(Axis::ABS_Z, 0..=1023), (Axis::ABS_HAT0X, -1..=1), (Axis::ABS_HAT0Y, -1..=1)];
    Model { vendor: 0x045e, axes: [&sticks[..], &others].concat(), has_analogue_triggers: true }
}

fn of_bytes(vendor: u16) -> Model {
    let axes = [Axis::ABS_X, Axis::ABS_Y, Axis::ABS_Z].map(|axis| (axis, 0..=255));
    Model { vendor, axes: axes.into(), has_analogue_triggers: false }
}

fn pads() -> (Pads, Receiver<Input>) {
    let (sender, inputs) = channel();
    (Pads::new(move |input| _ = sender.send(input)), inputs)
}

fn feed(model: &Model, pad: &mut Pad, events: &str) {
    for event in events.split(", ") {
        let numbers: Vec<i32> = event.split(' ').map(|number| number.parse().unwrap()).collect();
        model.apply(InputEvent::new(numbers[0] as u16, numbers[1] as u16, numbers[2]), pad);
    }
}

fn spelled(inputs: &Receiver<Input>) -> String {
    let word = |input| match input {
        Input::Down(Trigger::Pad(player, button)) => {
            format!("{}+{}", player as u8 + 1, button.name())
        }
        Input::Up(Trigger::Pad(player, button)) => {
            format!("{}-{}", player as u8 + 1, button.name())
        }
        other => format!("{other:?}"),
    };
    inputs.try_iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_kind_of_pad_gives_its_buttons_by_their_places() {
    for (model, events, said) in [
        (
            xbox(),
            "1 304 1, 0 0 0, 1 304 2, 1 304 0, 1 307 1, 1 308 1",
            "1+South 1-South 1+West 1+North",
        ),
        (
            of_bytes(0x054c),
            "1 307 1, 1 308 1, 3 2 255, 1 312 1, 1 544 1",
            "1+North 1+West 1+L2 1+Up",
        ),
        (
            of_bytes(0x0079),
            "3 0 127, 1 290 1, 1 297 1, 3 0 0, 3 0 127",
            "1+South 1+Start 1+Left 1-Left",
        ),
        (
            xbox(),
            "3 17 1, 3 17 0, 3 16 -1, 3 16 0, 3 2 400, 3 2 900, 3 2 0",
            "1+Down 1-Down 1+Left 1-Left 1+L2 1-L2",
        ),
        // A stick that drifts, trembles at the threshold, and slants.
        (
            xbox(),
            "3 0 1566, 3 0 18500, 3 0 17500, 3 0 18500, 3 1 -21000, 3 1 0, 3 0 900",
            "1+Right 1-Right",
        ),
        (xbox(), "3 0 30000, 3 16 1, 3 0 0, 1 305 1, 3 16 0", "1+Right 1+East 1-Right"),
    ] {
        let (pads, inputs) = pads();
        let mut pad = pads.plug_in();
        feed(&model, &mut pad, events);
        assert_eq!(spelled(&inputs), said, "{events}");
    }
}

#[test]
fn a_pad_is_seated_at_its_first_press_and_its_seat_is_free_once_it_is_unplugged() {
    let (pads, inputs) = pads();
    let [idle, mut first, mut second, mut third] = [(); 4].map(|()| pads.plug_in());
    feed(&xbox(), &mut first, "1 304 1");
    feed(&xbox(), &mut second, "1 305 1");
    drop((idle, first));
    feed(&xbox(), &mut third, "1 315 1");
    assert_eq!(spelled(&inputs), "1+South 2+East 1-South Unplugged 1+Start");
}

#[test]
fn a_pad_alone_picks_a_game_plays_it_and_pauses_it_by_going() {
    let ((pads, inputs), mut test) = (pads(), TestApp::home());
    let mut pad = pads.plug_in();
    feed(
        &xbox(),
        &mut pad,
        "3 17 1, 3 17 0, 1 304 1, 1 304 0, 1 304 1, 1 304 0, 1 305 1, 1 305 0, 3 17 -1, 3 17 0, 3 0 -30000",
    );
    drop(pad);
    inputs.try_iter().for_each(|input| _ = test.input(input));
    let replay = test.replay();
    assert!(
        ["game tetris", "+clockwise", " drop #", "+left", "-left"]
            .iter()
            .all(|part| replay.contains(part)),
        "{replay}"
    );
    assert!(test.slot().is_waiting());
}

#[test]
fn devices_are_found_that_are_there_and_that_come_later() {
    let (folder, mut found) = (tempfile::tempdir().unwrap(), Vec::new());
    let [early, late] = ["event0", "event1"].map(|name| folder.path().join(name));
    std::fs::write(&early, "").unwrap();
    each_file(folder.path(), |path| {
        std::fs::write(&late, "").unwrap();
        found.push(path);
        found.len() < 2
    })
    .unwrap();
    assert_eq!(found, [early, late]);
}
