//! The study board, which every game shares: its tree, its pointer and its saving.

mod bar;
mod commands;
mod controls;
mod games;
mod pages;
mod picker;

use std::sync::Arc;

use controls::{BACKWARD, COMMANDS, FORWARD, NEXT_TOOL, UNDO};
pub use games::GamesScreen;
use pages::Page;

use super::{Arrival, Field, Screen, Transition, WantedMusic};
use crate::app::state::State;
use crate::app::store::{Form, StoreRequest};
use crate::games::GameId;
use crate::gfx::Point;
use crate::model::{Cell, Millis, MouseButton, MouseChange, NodeId, Study, StudyId};
use crate::play::{
    APPLY, Control, Dab, ERASE, Edit, Editor, Gesture, GridCursor, Legend, Mouse, OpenStudy,
    Prompter, StudyContext, Target, TouchButton, TouchLayout, TouchStyle,
};
use crate::sound::Cue;
use crate::text::{Message, Text};
use crate::ui::Painter;

/// After the last change.
const SAVE_AFTER: Millis = 1000;

/// A tool that is being held down.
struct Drag {
    tool: Control,
    last: Option<Cell>,
    has_edited: bool,
}

pub struct StudyScreen {
    game: GameId,
    /// The game that it was opened in, which going back returns to.
    origin: GameId,
    id: StudyId,
    /// It has a file, so even the place in it is kept.
    is_stored: bool,
    save_in: Option<Millis>,
    pub open: OpenStudy,
    editor: Box<dyn Editor>,
    controls: Vec<Control>,
    /// These two follow the present node.
    line: Vec<NodeId>,
    comment: String,
    cursor: GridCursor,
    tool: Control,
    drag: Option<Drag>,
    shows_coach: bool,
    page: Option<Page>,
    /// Its own notice, which the next press takes away.
    remark: Option<Text>,
}

/// The cells after `from`, up to `to`, each beside the last.
fn cells_between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let [across, down] = [from.x.abs_diff(to.x), from.y.abs_diff(to.y)].map(u32::from);
    let towards = |at: u8, to: u8| if at < to { at + 1 } else { at - 1 };
    let next = move |&at: &Cell| {
        let is_across = u32::from(at.x.abs_diff(to.x)) * down
            >= u32::from(at.y.abs_diff(to.y)) * across
            && at.x != to.x;
        (at != to).then(|| {
            if is_across {
                Cell { x: towards(at.x, to.x), ..at }
            } else {
                Cell { y: towards(at.y, to.y), ..at }
            }
        })
    };
    std::iter::successors(Some(from), next).skip(1)
}

impl StudyScreen {
    pub fn new(study: Study, id: Option<StudyId>, state: &mut State) -> Box<Self> {
        let game = GameId::known(&study.game);
        let editor = (game.any().study_kit().editor)();
        let mut screen = Self {
            game,
            origin: state.game,
            id: id.unwrap_or_else(|| {
                StudyId(state.seeds.next_u64() ^ state.date().timestamp_millis() as u64)
            }),
            is_stored: id.is_some(),
            save_in: None,
            open: OpenStudy::new(study),
            controls: [controls::UNLISTED, controls::LISTED, editor.tools(), editor.commands()]
                .concat(),
            line: Vec::new(),
            comment: String::new(),
            cursor: GridCursor(None),
            tool: editor.tools()[0],
            editor,
            drag: None,
            shows_coach: true,
            page: None,
            remark: None,
        };
        if id.is_some() {
            screen.remark = Some(Text("study.opened"));
            state.notices.post(Message::new(Text("study.opened"), &[&screen.study().name]));
        }
        state.pause();
        state.game = game;
        screen.follow();
        Box::new(screen)
    }

    /// Of a moment of a game.
    pub fn of(study: Option<Study>, state: &mut State) -> Option<Transition> {
        state.out.cues.push(if study.is_some() { Cue::ACCEPT } else { Cue::REFUSE });
        if study.is_none() {
            state.notices.post(Text("study.too-large").into());
        }
        Some(Transition::Push(Self::new(study?, None, state)))
    }

    fn study(&self) -> &Study {
        &self.open.study
    }

    fn follow(&mut self) {
        self.editor.follow(&self.open.study);
        self.line = self.study().line();
        self.comment =
            self.study().present().comment.split_whitespace().collect::<Vec<_>>().join(" ");
        self.cursor.0.take_if(|cell| !self.editor.board().extent().contains(*cell));
    }

    fn go_to(&mut self, id: Option<NodeId>, state: &mut State) {
        if let Some(id) = id.filter(|&id| id != self.study().at) {
            self.open.go_to(id);
            self.follow();
            self.drag = None;
            state.out.cues.push(Cue::TICK);
        }
    }

    fn edit(&mut self, edit: Edit, state: &mut State) {
        let (before, joins) =
            (self.study().at, self.drag.as_ref().is_some_and(|drag| drag.has_edited));
        let outcome = self.open.edit(edit, joins);
        if outcome.is_err() {
            state.notices.post(Text("study.too-large").into());
        }
        if outcome != Ok(false) {
            self.save_in = Some(SAVE_AFTER);
            self.drag.iter_mut().for_each(|drag| drag.has_edited = true);
        } else if before == self.study().at {
            return;
        }
        state.out.cues.extend((!joins).then_some(Cue::TICK));
        self.follow();
    }

    fn save(&mut self, state: &mut State) {
        if self.study().name.is_empty() {
            Arc::make_mut(&mut self.open.study).name =
                state.date().format("%m-%d %H:%M").to_string();
        }
        (self.save_in, self.is_stored) = (None, true);
        state.store([StoreRequest::SaveStudy(self.id, Arc::clone(&self.open.study))]);
    }

    /// With the tool that is down, and with no gap since its last cell.
    fn dab(&mut self, to: Option<Cell>, state: &mut State) -> Option<Transition> {
        let drag = self.drag.as_mut()?;
        let (tool, from, to) = (drag.tool, std::mem::replace(&mut drag.last, to), to?);
        for cell in from.map_or(vec![to], |from| cells_between(from, to).collect()) {
            let is_first =
                from.is_none() && self.drag.as_ref().is_some_and(|drag| !drag.has_edited);
            let response = self.editor.dab(Dab { cell, tool, is_first });
            self.respond(response, tool, state);
        }
        None
    }

    fn begin_drag(&mut self, tool: Control, cell: Cell, state: &mut State) -> Option<Transition> {
        self.drag = Some(Drag { tool, last: None, has_edited: false });
        self.dab(Some(cell), state)
    }

    fn point(
        &mut self,
        mouse: Mouse,
        target: Option<Target>,
        state: &mut State,
    ) -> Option<Transition> {
        let board = self.editor.board();
        match (mouse.change, target, board.cell_at(mouse.at)) {
            (MouseChange::Up(_), ..) => self.drag = None,
            // A drag that slips off the board runs along its edge.
            (MouseChange::Move, ..) if self.drag.is_some() => {
                let area = board.area;
                self.cursor.0 = board.cell_at(Point::new(
                    mouse.at.x.clamp(area.x, area.right() - 1),
                    mouse.at.y.clamp(area.y, area.bottom() - 1),
                ));
                return self.dab(self.cursor.0, state);
            }
            (_, Some(Target::Less(place)), _) if mouse.is_click() => {
                self.go_to(self.line.get(place).copied(), state)
            }
            (_, Some(Target::Item(row)), _) => {
                let response = self.editor.pick(row, mouse.is_click());
                return self.respond(response, APPLY, state);
            }
            (MouseChange::Down(button), _, Some(cell)) => {
                self.cursor.0 = Some(cell);
                return self.begin_drag(
                    if button == MouseButton::Left { self.tool } else { ERASE },
                    cell,
                    state,
                );
            }
            (.., cell) => self.cursor.0 = cell,
        }
        None
    }
}

impl Screen for StudyScreen {
    fn fixed_controls(&self) -> &[Control] {
        self.page.as_ref().map_or(&self.controls, Page::controls)
    }

    fn takes_text(&self) -> bool {
        matches!(self.page, Some(Page::Typing { .. }))
    }

    fn is_in_play(&self) -> bool {
        self.takes_text()
    }

    fn field(&self, _: &State) -> Option<Field> {
        if let Some(Page::Typing { entry, .. }) = &self.page { Some(entry.field()) } else { None }
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        if matches!(gesture, Gesture::Press(_))
            || matches!(gesture, Gesture::Mouse(mouse, _) if mouse.is_click())
        {
            self.remark.take().into_iter().for_each(|text| state.notices.withdraw(text));
        }
        if self.page.is_some() {
            self.drag = None;
            return self.gesture_on_page(gesture, state);
        }
        match gesture {
            Gesture::Mouse(mouse, target) => return self.point(mouse, target, state),
            Gesture::Wheel(by) => {
                return self.command(if by < 0 { BACKWARD } else { FORWARD }, 1, None, state);
            }
            Gesture::Press(control @ (APPLY | ERASE)) => {
                let cell = self.cursor.press(control, self.editor.board().extent());
                return self.begin_drag(
                    if control == APPLY { self.tool } else { ERASE },
                    cell,
                    state,
                );
            }
            Gesture::Release(APPLY | ERASE) => self.drag = None,
            Gesture::Press(control) if control.direction.is_some() => {
                let cell = self.cursor.press(control, self.editor.board().extent());
                return self.dab(Some(cell), state);
            }
            Gesture::Press(control) if self.controls.contains(&control) => {
                self.drag = None;
                return self.command(control, 0, None, state);
            }
            _ => {}
        }
        None
    }

    fn receive(&mut self, arrival: Arrival, state: &mut State) -> Option<Transition> {
        let Some(Page::Typing { entry, command }) = &mut self.page else { return None };
        let (command, text) = (*command, entry.receive(arrival, state)?);
        self.page = None;
        self.command(command, 0, Some(&text), state)
    }

    fn copy(&self, form: Form, state: &mut State) -> bool {
        state.store([StoreRequest::ShareStudy(Arc::clone(&self.open.study), form)]);
        true
    }

    fn pass(&mut self, elapsed: Millis, state: &mut State) -> Option<Transition> {
        self.save_in = self.save_in.map(|left| left.saturating_sub(elapsed));
        if self.save_in == Some(0) {
            self.save(state);
        }
        // A window in the background should not keep a core busy.
        self.editor.think(self.cursor.0, self.shows_coach && state.focused, &mut state.out);
        None
    }

    fn quiet_for(&self, _: &State) -> Option<Millis> {
        self.save_in
    }

    fn suspend(&mut self) {
        (self.drag, self.save_in) = (None, self.save_in.and(Some(0)));
    }

    fn close(mut self: Box<Self>, state: &mut State) {
        if self.save_in.is_some() || self.is_stored {
            self.save(state);
        }
    }

    fn touch(&self, _: &State) -> TouchLayout {
        const STEPS: &[TouchButton] = &[
            TouchButton::new(BACKWARD, "◂", [0, 0, 1, 1]),
            TouchButton::new(FORWARD, "▸", [2, 0, 1, 1]),
            TouchButton::new(APPLY, "", [0, 1, 3, 2]),
        ];
        match (&self.page, self.editor.touch()) {
            (Some(Page::Typing { .. }), _) => TouchLayout::NONE,
            (Some(_), _) => TouchLayout::MENU,
            (None, style @ TouchStyle::Cells { .. }) => TouchLayout { style, ..TouchLayout::NONE },
            (None, style) => {
                TouchLayout { style, clusters: [TouchLayout::CROSS, STEPS], ..TouchLayout::NONE }
            }
        }
    }

    fn touch_bar(&self, _: &State) -> Option<Vec<Legend>> {
        const BAR: [Legend; 4] =
            [Legend::BACK, Legend::of(&[NEXT_TOOL]), Legend::of(&[UNDO]), Legend::of(&[COMMANDS])];
        if self.takes_text() {
            Some(vec![Legend::BACK])
        } else {
            self.page.is_none().then(|| BAR.into())
        }
    }

    fn places_notices(&self) -> bool {
        self.page.is_none()
    }

    fn music(&self, _: &State) -> Option<WantedMusic> {
        None
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        if let Some(page) = &self.page {
            painter.backdrop();
            return self.draw_page(page, state, painter, keys);
        }
        keys.board(self.editor.board());
        let context = StudyContext {
            keys,
            cursor: self.cursor.0,
            tools: self.editor.tools(),
            tool: self.tool,
            shows_coach: self.shows_coach,
            comment: &self.comment,
            notice: state.notices.caption(),
        };
        self.editor.draw(&context, painter);
        bar::draw(self.study(), &self.line, painter, keys);
    }
}
