//! Gamepads on Linux, as the kernel reports them.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};
use inotify::{Inotify, WatchMask};

use crate::app::input::pads::{Pad, Pads};
use crate::model::Direction::{Down, Left, Right, Up};
use crate::play::PadButton::{self, *};

/// Sony and Nintendo. Other pads call the left button north and the top one west, as Xbox's do.
const TRUE_TO_PLACE: [u16; 2] = [0x054c, 0x057e];
/// From `BTN_TRIGGER` on, for pads that only number their buttons.
const NUMBERED: [PadButton; 10] = [North, East, South, West, L1, R1, L2, R2, Select, Start];

/// What a pad says of itself.
struct Model {
    vendor: u16,
    axes: Vec<(Axis, RangeInclusive<i32>)>,
    /// Where they are not, those two axes are a second stick.
    has_analogue_triggers: bool,
}

impl Model {
    fn of(device: &Device) -> Option<Self> {
        let keys = device.supported_keys()?;
        let axes = device.get_absinfo().ok()?.map(|(axis, it)| (axis, it.minimum()..=it.maximum()));
        let is_standard = keys.contains(KeyCode::BTN_SOUTH);
        (is_standard || keys.contains(KeyCode::BTN_TRIGGER)).then(|| Self {
            vendor: device.input_id().vendor(),
            axes: axes.collect(),
            has_analogue_triggers: is_standard && !keys.contains(KeyCode::BTN_TL2),
        })
    }

    fn button(&self, key: KeyCode) -> Option<PadButton> {
        let [north, west] =
            if TRUE_TO_PLACE.contains(&self.vendor) { [North, West] } else { [West, North] };
        Some(match key {
            KeyCode::BTN_SOUTH => South,
            KeyCode::BTN_EAST => East,
            KeyCode::BTN_NORTH => north,
            KeyCode::BTN_WEST => west,
            KeyCode::BTN_TL => L1,
            KeyCode::BTN_TR => R1,
            KeyCode::BTN_TL2 => L2,
            KeyCode::BTN_TR2 => R2,
            KeyCode::BTN_SELECT => Select,
            KeyCode::BTN_START => Start,
            KeyCode::BTN_DPAD_LEFT | KeyCode::BTN_TRIGGER_HAPPY1 => Arrow(Left),
            KeyCode::BTN_DPAD_RIGHT | KeyCode::BTN_TRIGGER_HAPPY2 => Arrow(Right),
            KeyCode::BTN_DPAD_UP | KeyCode::BTN_TRIGGER_HAPPY3 => Arrow(Up),
            KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_TRIGGER_HAPPY4 => Arrow(Down),
            _ => *NUMBERED.get(usize::from(key.0.checked_sub(KeyCode::BTN_TRIGGER.0)?))?,
        })
    }

    fn apply(&self, event: InputEvent, pad: &mut Pad) {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                self.button(key).into_iter().for_each(|it| pad.press(it, value as f32))
            }
            EventSummary::AbsoluteAxis(_, axis, value) => {
                let Some((_, range)) = self.axes.iter().find(|it| it.0 == axis) else { return };
                let [low, high] = [range.start(), range.end()].map(|&end| end as f32);
                let share = (value as f32 - low) / (high - low).max(1.0);
                let tilt = 2.0 * share - 1.0;
                match axis {
                    Axis::ABS_X => pad.lean(Some(tilt), None),
                    Axis::ABS_Y => pad.lean(None, Some(tilt)),
                    Axis::ABS_HAT0X | Axis::ABS_HAT0Y => {
                        let [less, more] =
                            if axis == Axis::ABS_HAT0X { [Left, Right] } else { [Up, Down] };
                        pad.press(Arrow(less), -tilt);
                        pad.press(Arrow(more), tilt);
                    }
                    Axis::ABS_Z if self.has_analogue_triggers => pad.press(L2, share),
                    Axis::ABS_RZ if self.has_analogue_triggers => pad.press(R2, share),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

/// Calls `found` for each file there is, and for each that comes or becomes readable, until it returns false.
fn each_file(folder: &Path, mut found: impl FnMut(PathBuf) -> bool) -> std::io::Result<()> {
    let (mut inotify, mut buffer) = (Inotify::init()?, [0; 1024]);
    inotify.watches().add(folder, WatchMask::CREATE | WatchMask::ATTRIB)?;
    let mut paths: Vec<_> = folder.read_dir()?.flatten().map(|entry| entry.path()).collect();
    while paths.into_iter().all(&mut found) {
        paths = inotify
            .read_events_blocking(&mut buffer)?
            .filter_map(|it| Some(folder.join(it.name?)))
            .collect();
    }
    Ok(())
}

pub fn watch(pads: &Pads) {
    let mut readers = HashMap::<PathBuf, JoinHandle<()>>::new();
    // With no such folder there are no pads.
    let _ = each_file(Path::new("/dev/input"), |path| {
        readers.retain(|_, reader| !reader.is_finished());
        if path.to_string_lossy().contains("/event")
            && !readers.contains_key(&path)
            && let Ok(mut device) = Device::open(&path)
            && let Some(model) = Model::of(&device)
        {
            let mut pad = pads.plug_in();
            let read = move || {
                while let Ok(events) = device.fetch_events() {
                    events.for_each(|event| model.apply(event, &mut pad));
                }
            };
            readers.insert(path, std::thread::spawn(read));
        }
        true
    });
}

#[cfg(test)]
#[path = "evdev_tests.rs"]
mod tests;
