//! The pages that lie over a study board.

use super::StudyScreen;
use super::controls::{COMMENT, DISCARD, EXPORT, LISTED};
use super::picker::{self, Picker, draw_start_of};
use crate::app::input::controls::{ACCEPT, LESS, MORE, PAGE_DOWN, PAGE_UP, ROW_DOWN, ROW_UP};
use crate::app::screens::Transition;
use crate::app::screens::text_entry::TextEntry;
use crate::app::state::State;
use crate::app::store::{StoreRequest, StudyListing};
use crate::gfx::Rect;
use crate::model::{Choice, NodeId, Shown, Study, Switch, cycled};
use crate::play::{COACH, Control, Gesture, Legend, MENU, PLAY_HERE, Prompter, Target};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

/// Of a move's alternatives, so many show beside it.
const ALTERNATIVES: usize = 5;
/// Reading on takes this much of a comment at a time, of 256.
const READING_STEP: u8 = 16;

pub enum Page {
    /// Deleting takes a second press.
    Commands {
        picker: Picker,
        is_sure: bool,
    },
    /// The present line, with the alternatives at each move.
    Lines(Picker),
    Others(Picker),
    Reading {
        turn: u8,
    },
    Typing {
        entry: TextEntry,
        command: Control,
    },
}

impl Page {
    pub fn lines(row: usize, count: usize) -> Self {
        let mut picker = Picker::default();
        [row + 5, row].into_iter().for_each(|row| picker.select(row, count));
        Self::Lines(picker)
    }

    pub fn controls(&self) -> &[Control] {
        if let Self::Typing { .. } = self {
            TextEntry::CONTROLS
        } else {
            &[ROW_UP, ROW_DOWN, LESS, MORE, PAGE_UP, PAGE_DOWN, ACCEPT, MENU]
        }
    }
}

impl StudyScreen {
    fn commands(&self) -> Vec<Control> {
        let mut all = [&[PLAY_HERE], self.editor.commands(), LISTED].concat();
        all.retain(|&command| command != EXPORT || self.game.any().study_kit().format.is_some());
        all
    }

    fn value(&self, command: Control) -> Option<Shown> {
        self.editor
            .value(command)
            .or((command == COACH).then(|| Shown::Choice(Switch::from(self.shows_coach).name())))
    }

    fn others<'a>(&self, state: &'a State) -> Vec<&'a StudyListing> {
        state
            .studies
            .iter()
            .filter(|it| it.header.game == self.game.name() && it.id != self.id)
            .collect()
    }

    pub(super) fn gesture_on_page(
        &mut self,
        gesture: Gesture,
        state: &mut State,
    ) -> Option<Transition> {
        let (commands, others) =
            (self.commands(), self.others(state).iter().map(|it| it.id).collect::<Vec<_>>());
        let by = match gesture {
            Gesture::Press(LESS) => -1,
            Gesture::Press(MORE) => 1,
            Gesture::Mouse(mouse, Some(target @ (Target::Item(_) | Target::Less(_))))
                if mouse.is_click() =>
            {
                target.step()
            }
            _ => 0,
        };
        let mut page = self.page.take()?;
        match &mut page {
            // Going back keeps what was written, as it does on the board.
            Page::Typing { entry, command: COMMENT } if gesture.goes_back() => {
                return self.command(COMMENT, 0, Some(&entry.text()), state);
            }
            _ if gesture.goes_back() => {
                state.out.cues.push(Cue::BACK);
                return None;
            }
            Page::Typing { entry, command } => {
                if let Some(text) = entry.gesture(gesture, state) {
                    return self.command(*command, 0, Some(&text), state);
                }
            }
            Page::Reading { turn }
                if matches!(gesture, Gesture::Press(ROW_UP | PAGE_UP) | Gesture::Wheel(..0)) =>
            {
                *turn = turn.saturating_sub(READING_STEP)
            }
            Page::Reading { turn } if matches!(gesture, Gesture::Press(_) | Gesture::Wheel(_)) => {
                *turn = turn.saturating_add(READING_STEP)
            }
            Page::Reading { .. } => {}
            Page::Others(picker) => state.store(
                picker
                    .gesture(gesture, others.len())
                    .map(|row| StoreRequest::OpenStudy(self.game, Some(others[row]))),
            ),
            Page::Lines(picker) => {
                let (chosen, id) =
                    (picker.gesture(gesture, self.line.len()), self.line[picker.selected]);
                let is_sideways = matches!(gesture, Gesture::Press(LESS | MORE)) || by < 0;
                if is_sideways {
                    self.go_to(
                        Some(cycled(
                            self.study().siblings(id),
                            &id,
                            if gesture == Gesture::Press(LESS) { -1 } else { 1 },
                        )),
                        state,
                    );
                } else if chosen.is_some() {
                    self.go_to(Some(id), state);
                    return None;
                }
            }
            Page::Commands { picker, is_sure } => {
                let (chosen, command) =
                    (picker.gesture(gesture, commands.len()), commands[picker.selected]);
                *is_sure &= command == DISCARD;
                if self.value(command).is_some() && (by != 0 || chosen.is_some()) {
                    self.page = Some(page);
                    return self.command(
                        command,
                        if by == 0 && !self.editor.is_typed(command) { 1 } else { by },
                        None,
                        state,
                    );
                } else if chosen.is_some()
                    && (command != DISCARD || std::mem::replace(is_sure, true))
                {
                    return self.command(command, 0, None, state);
                }
            }
        }
        self.page = Some(page);
        None
    }

    fn name_of(&self, id: NodeId) -> String {
        let place = self.study().siblings(id).iter().take_while(|&&other| other != id).count();
        self.editor.name_of(&self.study()[id].step).unwrap_or_else(|| {
            if id == Study::ROOT { "-".into() } else { format!("#{}", place + 1) }
        })
    }

    fn draw_move(&self, painter: &mut Painter, line: Rect, row: usize, keys: &dyn Prompter) {
        let (id, study) = (self.line[row], self.study());
        let siblings = study.siblings(id);
        painter.text(
            line.column(0, 28),
            if id == study.at { Style::GOLD } else { Style::QUIET }.right(),
            row,
        );
        painter.text(line.column(34, 26), Style::BODY, &*self.name_of(id));
        let others = siblings
            .iter()
            .cycle()
            .skip_while(|&&other| other != id)
            .skip(1)
            .take((siblings.len() - 1).min(ALTERNATIVES));
        let mut rest = line.after(62);
        for &other in others {
            keys.button(rest.column(0, 24), Target::Less(row));
            draw_start_of(
                &self.name_of(other),
                rest.column(0, 24),
                Style::of(Colour::PurpleLight),
                painter,
            );
            rest = rest.after(24);
        }
        draw_start_of(&study[id].comment, rest, Style::of(Colour::GreenLight), painter);
    }

    pub(super) fn draw_page(
        &self,
        page: &Page,
        state: &State,
        painter: &mut Painter,
        keys: &dyn Prompter,
    ) {
        const CHOOSING: &[Legend] = &[Legend::of(&[ACCEPT]), Legend::BACK];
        match page {
            Page::Typing { entry, .. } => entry.draw(Legend::BACK, painter, keys),
            &Page::Reading { turn } => {
                picker::draw_page(
                    &Text("study.comment"),
                    &[Legend::keys(&[ROW_UP, ROW_DOWN], Text("study.read")), Legend::BACK],
                    painter,
                    keys,
                );
                painter.passage(picker::PANEL.inset(10, 22), Style::BODY, turn, &*self.comment);
            }
            Page::Lines(picker) => {
                const LEGENDS: &[Legend] = &[
                    CHOOSING[0],
                    Legend::keys(&[LESS, MORE], Text("study.sibling")),
                    Legend::BACK,
                ];
                picker.draw(
                    &Text("study.lines"),
                    self.line.len(),
                    LEGENDS,
                    painter,
                    keys,
                    &|painter, line, row| self.draw_move(painter, line, row, keys),
                );
            }
            Page::Others(picker) => {
                let others = self.others(state);
                picker.draw(
                    &Text(if others.is_empty() { "study.no-others" } else { "study.others" }),
                    others.len(),
                    CHOOSING,
                    painter,
                    keys,
                    &|painter, line, row| {
                        draw_start_of(
                            &others[row].header.name,
                            line.column(0, line.w - 60),
                            Style::BODY,
                            painter,
                        );
                        painter.text(
                            line,
                            Style::QUIET.right(),
                            format_args!("{}", others[row].header.date.format("%Y-%m-%d")),
                        );
                    },
                );
            }
            &Page::Commands { picker, is_sure } => {
                let (commands, name) = (self.commands(), self.study().name.as_str());
                let extension = self.game.any().study_kit().format.map_or("", |it| it.extension);
                picker.draw(
                    if name.is_empty() { &Text("study.title") } else { &name },
                    commands.len(),
                    CHOOSING,
                    painter,
                    keys,
                    &|painter, line, row| {
                        let (command, value) = (commands[row], line.column(160, 84));
                        let label = if is_sure && command == DISCARD {
                            Text("study.sure")
                        } else {
                            command.label
                        };
                        painter.text(line, Style::BODY, label.with(&[&extension]));
                        if let Some(shown) = self.value(command) {
                            painter.choice(value, row == picker.selected, shown);
                            keys.button(value.column(0, 24), Target::Less(row));
                        }
                        let key = command
                            .default_keys
                            .first()
                            .filter(|_| !keys.is_pad() && !keys.is_touch());
                        key.into_iter().for_each(|&key| {
                            _ = painter.cap(line.after(250), state.settings.keymap.layout.cap(key))
                        });
                    },
                );
            }
        }
    }
}
