//! What a study board's commands do.

use std::sync::Arc;

use super::controls::*;
use super::pages::Page;
use super::picker::Picker;
use super::{SAVE_AFTER, StudyScreen};
use crate::app::Effect;
use crate::app::screens::learn::DrillSeries;
use crate::app::screens::text_entry::TextEntry;
use crate::app::screens::{ExerciseScreen, Screen, Transition};
use crate::app::state::State;
use crate::app::store::{Form, StoreRequest};
use crate::model::{Effort, STUDY_EXTENSION, cycled};
use crate::play::{AnySession, COACH, Control, Edit, Instruction, MENU, NEW_PAGE, READ, Response};
use crate::sound::Cue;
use crate::text::Text;

const LONGEST_TEXT: usize = 2000;
const LONGEST_NAME: usize = 40;

fn start(session: Box<dyn AnySession>, state: &mut State) -> Option<Transition> {
    state.out.cues.push(Cue::ACCEPT);
    state.game_makes_way(&*session.replay());
    state.begin(session);
    state.resume();
    Some(Transition::ToGame)
}

impl StudyScreen {
    fn ask(&mut self, command: Control, question: Text, text: String) {
        let entry = TextEntry::new(
            question,
            text,
            if command == RENAME { LONGEST_NAME } else { LONGEST_TEXT },
        );
        self.page = Some(Page::Typing { entry, command });
    }

    pub(super) fn respond(
        &mut self,
        response: Option<Response>,
        command: Control,
        state: &mut State,
    ) -> Option<Transition> {
        let response = response?;
        if matches!(response, Response::Play(_) | Response::Watch(_)) && self.save_in.is_some() {
            // So that the game can find its way back here.
            self.save(state);
            state.store([StoreRequest::ListStudies]);
        }
        match response {
            Response::Edit(edit) => self.edit(edit, state),
            Response::Refuse(says) => {
                state.out.cues.push(Cue::REFUSE);
                self.remark = Some(says.text);
                state.notices.replace(|_| true, says);
            }
            Response::Ask { question, text } => self.ask(command, question, text),
            Response::Point(cell) => self.cursor.0 = Some(cell),
            Response::Play(session) => return start(session, state),
            Response::Watch(session) => {
                let transition = start(session, state);
                let (slot, out) = state.slot_mut();
                slot.session.set_coached(Some(Effort::Steady), out);
                return transition;
            }
            Response::Drill(deal) => {
                self.save_in.is_some().then(|| self.save(state));
                return Some(Transition::Push(ExerciseScreen::new(
                    DrillSeries::new(deal, state),
                    state,
                )?));
            }
        }
        None
    }

    /// `by` is 0 unless a value is being stepped. `text` is what was typed for it.
    pub(super) fn command(
        &mut self,
        command: Control,
        by: i32,
        text: Option<&str>,
        state: &mut State,
    ) -> Option<Transition> {
        let study = Arc::clone(&self.open.study);
        let (at, parent, child) =
            (study.at, study.present().parent, study.present().children.first().copied());
        let fork = study.path().into_iter().rfind(|&id| study.siblings(id).len() > 1);
        let sibling = fork.map(|id| cycled(study.siblings(id), &id, 1));
        let (step, comment, name) =
            (study.present().step.clone(), study.present().comment.clone(), study.name.clone());
        // While it is shared, a change would copy all of it.
        drop(study);
        match (command, text) {
            (MENU, _) => {
                state.out.cues.push(Cue::BACK);
                state.game = self.origin;
                return Some(Transition::Pop);
            }
            (BACKWARD, _) => self.go_to(parent, state),
            (FORWARD, _) => self.go_to(child, state),
            (FIRST, _) => self.go_to(self.line.first().copied(), state),
            (LAST, _) => self.go_to(self.line.last().copied(), state),
            (SIBLING, _) => self.go_to(sibling, state),
            (NEXT_TOOL, _) => self.tool = cycled(self.editor.tools(), &self.tool, 1),
            _ if self.editor.tools().contains(&command) => self.tool = command,
            (UNDO | REDO, _) => {
                let has_stepped = self.open.step(command == UNDO);
                state.out.cues.push(if has_stepped { Cue::BACK } else { Cue::REFUSE });
                self.save_in = self.save_in.or(has_stepped.then_some(SAVE_AFTER));
                self.follow();
            }
            (COACH, _) => self.shows_coach ^= true,
            (COMMANDS, _) => {
                self.page = Some(Page::Commands { picker: Picker::default(), is_sure: false })
            }
            (LINES, _) => self.page = Some(Page::lines(self.study().depth(at), self.line.len())),
            (READ, _) => {
                self.page = Some(Page::Reading { turn: 0 }).filter(|_| !self.comment.is_empty())
            }
            (OTHERS, _) => {
                state.store([StoreRequest::ListStudies]);
                self.page = Some(Page::Others(Picker::default()));
            }
            (COMMENT, None) => self.ask(command, command.label, comment),
            (COMMENT, Some(text)) => self.edit(Edit::Comment(text.into()), state),
            (RENAME, None) => self.ask(command, command.label, name),
            (RENAME, Some(text)) => {
                Arc::make_mut(&mut self.open.study).name = text.into();
                self.save(state);
            }
            (NEW_PAGE, _) => self.edit(Edit::Add(vec![self.editor.next_page(&step)]), state),
            (PROMOTE, _) => self.edit(Edit::Promote, state),
            (PRUNE, _) => self.edit(Edit::Delete, state),
            (COPY_TEXT, _) => _ = self.copy(Form::Text, state),
            (COPY_CODE, _) => _ = self.copy(Form::Code, state),
            (PASTE, _) => state.effects.push(Effect::Paste),
            (EXPORT_OWN, _) => _ = self.copy(Form::File(STUDY_EXTENSION), state),
            (EXPORT, _) => {
                let format = self.game.any().study_kit().format?;
                if !format.holds_variations && self.study().variations() > 0 {
                    state.notices.post(Text("study.one-line").into());
                }
                self.copy(Form::File(format.extension), state);
            }
            (NEW | DISCARD, _) => {
                if command == DISCARD {
                    (self.save_in, self.is_stored) = (None, false);
                    state.store([StoreRequest::DeleteStudy(self.id)]);
                }
                let mut blank = self.game.blank_study();
                self.editor.hand_on(&mut blank);
                let new = Self::new(blank, None, state);
                return Some(Transition::Replace(Box::new(Self { origin: self.origin, ..*new })));
            }
            _ => {
                let seed = state.seeds.next_u64();
                let response = self.editor.obey(
                    Instruction { command, by, text, setup: state.settings.setup(self.game), seed },
                    &self.open.study,
                );
                return self.respond(response, command, state);
            }
        }
        None
    }
}
