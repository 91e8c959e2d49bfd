//! From fingers to the app's inputs, and from the app's layout to the buttons around the picture.

use super::lens::Lens;
use super::messages::{Deck, DeckButton, Phase, Surface, Touch};
use crate::app::TouchView;
use crate::app::input::Input;
use crate::gfx::{Point, Rect, SCREEN};
use crate::model::{Direction, Millis, MouseButton, MouseChange, Player};
use crate::play::{BoardPlace, Control, Key, Mouse, TouchLayout, TouchStyle, Trigger};
use crate::text::Text;

/// In CSS pixels, which a phone's picture has about one of to each of its own.
const SLOP: f64 = 10.0;
const SWIPE: f64 = 18.0;
const SCROLL: f64 = 40.0;
const LONG_PRESS: Millis = 350;

#[derive(Clone, Copy)]
enum ButtonAct {
    /// From the finger's landing to its lifting.
    Hold(Trigger),
    /// On lifting, which is when a browser allows a copy or a file's picker.
    Tap(Trigger),
    Switch,
}

struct Finger {
    id: i32,
    on: Surface,
    /// Where it landed, or last swiped or scrolled.
    anchor: [f64; 2],
    last: [f64; 2],
    since: Millis,
    /// It has neither strayed nor done anything else.
    may_tap: bool,
    button: Option<ButtonAct>,
}

#[derive(Default)]
pub struct Fingers {
    view: Option<TouchView>,
    acts: Vec<ButtonAct>,
    down: Vec<Finger>,
    pub lens: Lens,
    is_switched: bool,
    /// The cell that the last touch has left the cursor on.
    aimed: Option<Point>,
    inputs: Vec<Input>,
}

fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x.floor() as i32, y.floor() as i32)
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// An arrow goes as a swipe, which each screen takes for its own arrow.
fn trigger(control: Control) -> Trigger {
    control
        .direction
        .filter(|_| control.player == Player::One)
        .map_or(Trigger::Touch(control), Trigger::Swipe)
}

impl Fingers {
    pub fn see(&mut self, view: Option<TouchView>) -> Option<Deck> {
        self.view = view;
        let TouchView { layout, bar, board, field, language } = self.view.as_ref()?;
        let has_lens = matches!(layout.style, TouchStyle::Cells { .. });
        board.filter(|_| has_lens).into_iter().for_each(|board| self.lens.follow(board));
        let (mut buttons, mut acts) = (Vec::new(), Vec::new());
        let mut add = |label: Text, sign, cluster, Rect { x, y, w, h }, effect| {
            let is_on = matches!(effect, ButtonAct::Switch).then_some(self.is_switched);
            buttons.push(DeckButton {
                label: language.say(label),
                sign,
                cluster,
                area: [x, y, w, h],
                is_on,
            });
            acts.push(effect);
        };
        // In a menu, what Enter does goes under the right thumb.
        let main = bar.iter().position(|it| {
            *layout == TouchLayout::MENU && it.controls[0].default_keys == [Key::ENTER]
        });
        for (place, legend) in bar.iter().enumerate() {
            add(
                legend.does,
                "",
                (main == Some(place)).then_some(1),
                Rect::new(0, 0, 3, 3),
                ButtonAct::Tap(trigger(legend.controls[0])),
            );
        }
        if let TouchStyle::Cells { other, .. } = layout.style {
            add(other.label, "", None, Rect::default(), ButtonAct::Switch);
        }
        for (side, cluster) in layout.clusters.into_iter().enumerate() {
            cluster.iter().for_each(|it| {
                add(
                    it.control.label,
                    it.sign,
                    Some(side),
                    it.area,
                    ButtonAct::Hold(trigger(it.control)),
                )
            });
        }
        self.acts = acts;
        let field_words = field
            .as_ref()
            .map(|_| [Text("touch.type"), Text("name.done")].map(|it| language.say(it)));
        Some(Deck {
            buttons,
            has_lens,
            help: layout.help.map(|it| language.say(it)),
            field: field.clone(),
            field_words,
        })
    }

    fn style(&self) -> TouchStyle {
        self.view.as_ref().map_or(TouchStyle::Pointer, |it| it.layout.style)
    }

    pub fn lens(&self) -> Option<&Lens> {
        matches!(self.style(), TouchStyle::Cells { .. }).then_some(&self.lens)
    }

    /// As a column and a row, if it lies on the board.
    fn cell_at(&self, at: Point) -> Option<Point> {
        let BoardPlace { area, cell, .. } =
            self.view.as_ref()?.board.filter(|board| board.area.contains(at))?;
        Some(Point::new((at.x - area.x) / cell, (at.y - area.y) / cell))
    }

    fn tap(&mut self, trigger: Trigger) {
        self.inputs.extend([Input::Down(trigger), Input::Up(trigger)]);
    }

    fn mouse(&mut self, at: Point, changes: &[MouseChange]) {
        self.inputs.extend(changes.iter().map(|&change| Input::Mouse(Mouse { at, change })));
    }

    fn press_cell(&mut self, at: [f64; 2], is_long: bool) {
        let at = self.lens.point(at).filter(|&at| self.cell_at(at).is_some());
        if let (Some(at), TouchStyle::Cells { main, other, fallback }) = (at, self.style()) {
            self.mouse(at, &[MouseChange::Move]);
            let controls =
                if is_long == self.is_switched { &[main][..] } else { &[other, fallback] };
            controls.iter().for_each(|&&control| self.tap(Trigger::Touch(control)));
        }
    }

    fn held_on_lens(finger: &Finger) -> bool {
        finger.on == Surface::Lens && finger.may_tap
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.down.iter().find(|it| Self::held_on_lens(it)).map(|finger| finger.since + LONG_PRESS)
    }

    pub fn pass(&mut self, now: Millis) -> Vec<Input> {
        if let Some(finger) =
            self.down.iter_mut().find(|it| Self::held_on_lens(it) && now >= it.since + LONG_PRESS)
        {
            finger.may_tap = false;
            let at = finger.anchor;
            self.press_cell(at, true);
        }
        std::mem::take(&mut self.inputs)
    }

    pub fn take(&mut self, Touch { finger: id, phase, on, at }: Touch, now: Millis) -> Vec<Input> {
        let known = self.down.extract_if(.., |finger| finger.id == id).next();
        match (phase, known) {
            (Phase::Down, _) => {
                let button = if let Surface::Button(place) = on {
                    self.acts.get(place).copied()
                } else {
                    None
                };
                let mut finger =
                    Finger { id, on, anchor: at, last: at, since: now, may_tap: true, button };
                for other in
                    self.down.iter_mut().filter(|other| other.on == on && on == Surface::Lens)
                {
                    (other.may_tap, finger.may_tap) = (false, false);
                }
                if let Some(ButtonAct::Hold(trigger)) = button {
                    self.aimed = None;
                    self.inputs.push(Input::Down(trigger));
                }
                if (on, self.style()) == (Surface::Picture, TouchStyle::Drag) {
                    self.mouse(
                        point(at),
                        &[MouseChange::Move, MouseChange::Down(MouseButton::Left)],
                    );
                }
                self.slide(finger, at);
            }
            (Phase::Move, Some(finger)) => self.slide(finger, at),
            (_, Some(finger)) => {
                self.lift(Finger { may_tap: finger.may_tap && phase == Phase::Up, ..finger })
            }
            (_, None) => {}
        }
        self.pass(now)
    }

    fn slide(&mut self, mut finger: Finger, at: [f64; 2]) {
        let [dx, dy] = [0, 1].map(|axis| at[axis] - finger.anchor[axis]);
        finger.may_tap &= dx.hypot(dy) < if finger.button.is_some() { 3.0 * SLOP } else { SLOP };
        let is_on_board = self.cell_at(point(finger.anchor)).is_some();
        match (finger.on, self.style()) {
            (Surface::Button(_), _) => {}
            (Surface::Lens, _) if finger.may_tap => {}
            (Surface::Lens, _) => match self.down.iter().find(|other| other.on == Surface::Lens) {
                Some(other) => self.lens.pinch(
                    distance(other.last, at).max(SLOP)
                        / distance(other.last, finger.last).max(SLOP),
                ),
                None => self.lens.drag([0, 1].map(|axis| at[axis] - finger.last[axis])),
            },
            (_, TouchStyle::Cells { .. }) if is_on_board => self.lens.centre_on(point(at)),
            // The finger need not lift between turns.
            (_, TouchStyle::Swipes) if dx.hypot(dy) >= SWIPE => {
                let reach = |way: &Direction| f64::from(way.dx()) * dx + f64::from(way.dy()) * dy;
                Direction::ALL
                    .into_iter()
                    .max_by(|a, b| reach(a).total_cmp(&reach(b)))
                    .into_iter()
                    .for_each(|way| self.tap(Trigger::Swipe(way)));
                finger.anchor = at;
            }
            (_, TouchStyle::Pointer) if dy.abs() >= SCROLL => {
                self.inputs.push(Input::Wheel(-dy.signum() as i32));
                finger.anchor = at;
            }
            _ if SCREEN.contains(point(at)) => self.mouse(point(at), &[MouseChange::Move]),
            _ => {}
        }
        self.down.push(Finger { last: at, ..finger });
    }

    fn lift(&mut self, Finger { on, last, anchor, may_tap, button, .. }: Finger) {
        let (at, cell) = (point(last), self.cell_at(point(last)));
        match (on, button, self.style()) {
            (_, Some(ButtonAct::Hold(trigger)), _) => self.inputs.push(Input::Up(trigger)),
            (Surface::Picture, _, TouchStyle::Drag) => {
                self.mouse(at, &[MouseChange::Up(MouseButton::Left)])
            }
            (Surface::Picture, _, TouchStyle::Aim { confirm }) if cell.is_some() => {
                let is_again = std::mem::replace(&mut self.aimed, cell) == cell;
                if is_again && may_tap {
                    self.aimed = None;
                    self.tap(Trigger::Touch(*confirm));
                }
            }
            _ if !may_tap => {}
            (_, Some(ButtonAct::Tap(trigger)), _) => self.tap(trigger),
            (_, Some(ButtonAct::Switch), _) => self.is_switched = !self.is_switched,
            (Surface::Lens, ..) => self.press_cell(anchor, false),
            (Surface::Picture, _, TouchStyle::Cells { .. }) if cell.is_some() => {}
            (Surface::Picture, ..) => self.mouse(
                at,
                &[MouseChange::Down(MouseButton::Left), MouseChange::Up(MouseButton::Left)],
            ),
            _ => {}
        }
    }
}
