//! The page's side: joins the app to the messages of JavaScript.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::keys;
use super::lens::Lens;
use super::messages::{Deck, Replies, Reply, ToPage, WorkerAnswer};
use super::mirror::Mirror;
use super::storing::Storing;
use super::touch::Fingers;
use crate::app::input::pads::{Pad, Pads};
use crate::app::input::{Data, Input, Layout};
use crate::app::perf_overlay::{FrameStats, ThinkStats};
use crate::app::store::{Form, Store, StoreEvent};
use crate::app::{App, Effect, HostEvent, Launch};
use crate::gfx::{Canvas, Point};
use crate::model::Direction::{Down, Left, Right, Up};
use crate::model::{Date, Millis, MouseButton, MouseChange, Switch, earliest};
use crate::play::PadButton::{self, *};
use crate::play::{Cancel, Mouse, Order, Packable, Parcel, Trigger};
use crate::sound::{Mixer, RATE, Sound, VOICES};
use crate::text::{Language, Message, Text};

/// In the order of the Gamepad standard. The sticks' own buttons do nothing.
const PAD_BUTTONS: [Option<PadButton>; 16] = [
    Some(South),
    Some(East),
    Some(West),
    Some(North),
    Some(L1),
    Some(R1),
    Some(L2),
    Some(R2),
    Some(Select),
    Some(Start),
    None,
    None,
    Some(Arrow(Up)),
    Some(Arrow(Down)),
    Some(Arrow(Left)),
    Some(Arrow(Right)),
];
/// A tenth of a second.
const MUSIC_SAMPLES: u32 = RATE / 10;

#[derive(Default)]
pub struct Page {
    mirror: Mirror,
    /// From [`ToPage::Open`] on.
    running: Option<Running>,
}

struct Running {
    app: App,
    /// On the browser's clock.
    start: f64,
    storing: Storing,
    fingers: Fingers,
    layout: Layout,
    pads: Pads,
    plugged: BTreeMap<u32, Pad>,
    pad_inputs: Receiver<Input>,
    /// For the music alone. The browser adds each cue to it at once.
    mixer: Mixer,
    canvas: Canvas,
    shown: Canvas,
    deck: Option<Deck>,
}

impl Page {
    pub fn take(
        &mut self,
        message: ToPage,
        bytes: Vec<u8>,
        clock: fn() -> f64,
        date: Date,
    ) -> Replies {
        let mut replies = Replies::default();
        self.mirror.contents().date = date;
        match (message, &mut self.running) {
            (ToPage::File { path }, _) => {
                _ = self.mirror.contents().files.insert(path.into(), bytes)
            }
            (ToPage::Asset(file), _) => {
                crate::model::supply_asset(file, bytes);
                replies.say(Reply::Wake { after: Some(0) });
            }
            (ToPage::Files(paths), _) => {
                let paths: BTreeSet<_> = paths.into_iter().map(PathBuf::from).collect();
                self.mirror.contents().files.retain(|path, _| paths.contains(path));
            }
            (
                ToPage::Open { busy, language, link, is_still, is_touched, seed: [high, low] },
                running,
            ) => {
                self.mirror.contents().busy = busy;
                let (store, stored, notices) =
                    Store::open(Box::new(self.mirror.clone()), Mirror::folders());
                replies.say(Reply::Fill { is_on: stored.settings.general.fill == Switch::On });
                let seed = u64::from(high) << 32 | u64::from(low);
                let mut app = App::new(
                    stored,
                    Launch::Home { seed: None },
                    Language::of_locale(&language),
                    seed,
                )
                .expect("it names no setup");
                app.suit_browser(link, is_still);
                app.set_touched(is_touched);
                notices
                    .into_iter()
                    .for_each(|notice| app.hear(HostEvent::Store(StoreEvent::Notice(notice))));
                *running = Some(Running::new(app, store, clock()));
            }
            (message, Some(running)) => running.take(message, bytes, clock, &mut replies),
            (_, None) => {}
        }
        self.mirror.tell_changes(&mut replies);
        replies
    }
}

fn sample_bytes(samples: impl IntoIterator<Item = f32>) -> Vec<u8> {
    samples.into_iter().flat_map(f32::to_le_bytes).collect()
}

impl Running {
    fn new(app: App, store: Store, start: f64) -> Self {
        let (sender, pad_inputs) = channel();
        let (fingers, layout, plugged, mixer, canvas, shown, deck) = Default::default();
        let pads = Pads::new(move |input| _ = sender.send(input));
        Self {
            app,
            start,
            storing: Storing::new(store),
            fingers,
            layout,
            pads,
            plugged,
            pad_inputs,
            mixer,
            canvas,
            shown,
            deck,
        }
    }

    fn take(&mut self, message: ToPage, bytes: Vec<u8>, clock: fn() -> f64, replies: &mut Replies) {
        let (begun, is_frame) = (clock(), matches!(message, ToPage::Frame));
        let now = (begun - self.start) as Millis;
        if matches!(message, ToPage::Music) {
            let samples = (!self.mixer.is_idle())
                .then(|| sample_bytes((0..MUSIC_SAMPLES).map(|_| self.mixer.sample())));
            return samples
                .into_iter()
                .for_each(|samples| replies.give(Reply::Music { rate: RATE }, samples));
        }
        self.app.advance(now);
        let mut inputs = self.fingers.pass(now);
        inputs.extend(self.inputs_of(message, bytes, now, replies));
        inputs.into_iter().for_each(|input| self.app.input(input));
        if is_frame {
            self.app.repeat_held();
        }
        self.carry_out_effects(replies);
        let after = earliest([self.app.deadline(), self.fingers.deadline()])
            .map(|at| at.saturating_sub(now));
        replies.say(Reply::Wake { after: if is_frame { after } else { Some(0) } });
        if is_frame {
            let was_presented = self.draw(replies);
            self.app.note_frame(FrameStats {
                time: Duration::from_secs_f64((clock() - begun) / 1000.0),
                was_presented,
            });
        }
    }

    /// What is no input is dealt with here.
    fn inputs_of(
        &mut self,
        message: ToPage,
        bytes: Vec<u8>,
        now: Millis,
        replies: &mut Replies,
    ) -> Vec<Input> {
        let notice = |key, cause: String| {
            HostEvent::Store(StoreEvent::Notice(Message::new(Text(key), &[&cause])))
        };
        let mut inputs = Vec::new();
        match message {
            ToPage::Key { code, key, is_down } => {
                let Some(place) = keys::at_place(&code).map(Trigger::Key) else { return inputs };
                replies.say(Reply::Taken);
                self.app.set_touched(false);
                inputs.extend(
                    keys::learn(&mut self.layout, &code, &key)
                        .then(|| Input::Layout(self.layout.clone())),
                );
                inputs.push(if is_down { Input::Down(place) } else { Input::Up(place) });
                inputs.extend(
                    keys::typed(&key)
                        .filter(|_| is_down)
                        .map(|sign| Input::Data(Data::Typed(sign.into()))),
                );
            }
            ToPage::Layout(pairs) => {
                pairs.iter().for_each(|[code, key]| _ = keys::learn(&mut self.layout, code, key));
                inputs.push(Input::Layout(self.layout.clone()));
            }
            ToPage::Mouse { x, y, button, is_down } => {
                let button = button.and_then(|it| {
                    [MouseButton::Left, MouseButton::Middle, MouseButton::Right]
                        .get(usize::from(it))
                        .copied()
                });
                button.into_iter().for_each(|_| self.app.set_touched(false));
                let change = button.map_or(
                    MouseChange::Move,
                    if is_down { MouseChange::Down } else { MouseChange::Up },
                );
                inputs.push(Input::Mouse(Mouse { at: Point::new(x, y), change }));
            }
            ToPage::Touch(touch) => {
                self.app.set_touched(true);
                return self.fingers.take(touch, now);
            }
            ToPage::Pad { index, buttons, stick: [x, y] } => {
                let pad = self.plugged.entry(index).or_insert_with(|| self.pads.plug_in());
                pad.lean(Some(x), Some(y));
                PAD_BUTTONS.into_iter().zip(&buttons).for_each(|(button, &depth)| {
                    button.into_iter().for_each(|button| pad.press(button, depth))
                });
                self.plugged.retain(|&other, _| other != index || !buttons.is_empty());
                inputs.extend(self.pad_inputs.try_iter().inspect(|_| self.app.set_touched(false)));
            }
            ToPage::Answer => {
                let WorkerAnswer { answer, millis, positions } = Parcel::Bytes(bytes).open();
                if self.storing.work.has_asked(answer.id) {
                    self.storing.work.deliver(answer);
                    replies.say(Reply::Store);
                } else {
                    self.app.hear(HostEvent::Answer(
                        answer,
                        positions.map(|positions| ThinkStats {
                            time: Duration::from_millis(millis),
                            positions,
                        }),
                    ));
                }
            }
            ToPage::Serve => self
                .storing
                .serve()
                .into_iter()
                .for_each(|event| self.app.hear(HostEvent::Store(event))),
            ToPage::Unkept(cause) => self.app.hear(notice("store.unkept", cause)),
            ToPage::NoClipboard(cause) => self.app.hear(notice("share.no-clipboard", cause)),
            ToPage::Lens { width, height, ratio } => {
                self.fingers.lens.resize([width, height], ratio)
            }
            ToPage::Wheel(by) => inputs.push(Input::Wheel(by)),
            ToPage::Focus(has) => inputs.push(Input::Focus(has)),
            ToPage::Pasted(text) => inputs.push(Input::Data(Data::Pasted(text))),
            ToPage::Entered(text) => inputs.push(Input::Data(Data::Entered(text))),
            ToPage::Dropped(name) => inputs.push(Input::Data(Data::Dropped { name, bytes })),
            ToPage::Copy => self.app.copy(Form::Text),
            ToPage::Frame
            | ToPage::Music
            | ToPage::File { .. }
            | ToPage::Files(_)
            | ToPage::Asset(_)
            | ToPage::Open { .. } => {}
        }
        inputs
    }

    fn carry_out_effects(&mut self, replies: &mut Replies) {
        let mut effects = self.app.take_effects();
        effects.extend(self.storing.work.take_orders().into_iter().map(Effect::Work));
        let is_done = effects.is_empty();
        for effect in effects {
            match effect {
                Effect::Sound(Sound::Cue { cue, volume }) => replies.give(
                    Reply::Cue { rate: RATE, voices: VOICES - 1 },
                    sample_bytes(cue.samples(volume)),
                ),
                Effect::Sound(music) => {
                    self.mixer.take(music);
                    replies.say(Reply::MusicWanted);
                }
                Effect::Work(Order::Ask(ask)) => {
                    replies.give(Reply::Ask { id: ask.id, worker: ask.worker }, ask.pack())
                }
                Effect::Work(Order::Cancel(Cancel::Ask(id))) => {
                    replies.say(Reply::CancelAsk { id })
                }
                Effect::Work(Order::Cancel(Cancel::Worker(worker))) => {
                    replies.say(Reply::CancelWorker { worker })
                }
                Effect::Store(request) => self
                    .storing
                    .request(request, replies)
                    .into_iter()
                    .for_each(|event| self.app.hear(HostEvent::Store(event))),
                Effect::Copy(text) => replies.say(Reply::Copy { text }),
                Effect::Paste => replies.say(Reply::Paste),
                Effect::PickFile => replies.say(Reply::PickFile),
                Effect::Fill(is_on) => replies.say(Reply::Fill { is_on }),
                Effect::FullScreen(is_on) => replies.say(Reply::FullScreen { is_on }),
                Effect::Scale(_) | Effect::Quit => {
                    unreachable!("the menus of a page offer neither")
                }
            }
        }
        if !is_done {
            self.carry_out_effects(replies);
        }
    }

    /// Returns whether the picture has changed.
    fn draw(&mut self, replies: &mut Replies) -> bool {
        self.app.draw(&mut self.canvas);
        let deck = self.fingers.see(self.app.touch_view());
        if deck != self.deck {
            self.deck.clone_from(&deck);
            replies.say(Reply::Deck { deck });
        }
        let has_changed = self.canvas.pixels() != self.shown.pixels();
        if has_changed {
            self.shown.copy_from(&self.canvas);
            let rgba = |pixel: &u32| (pixel << 8 | 0xff).to_be_bytes();
            replies.give(
                Reply::Picture,
                self.canvas.pixels().iter().map(rgba).collect::<Vec<_>>().into_flattened(),
            );
        }
        self.fingers
            .lens()
            .and_then(Lens::view)
            .into_iter()
            .for_each(|view| replies.say(Reply::Lens(view)));
        has_changed
    }
}
