//! What each page of the menu lists.

use super::action::{MenuAction, Page};
use super::list::{Row, Value};
use crate::app::input::{Binding, Device, Scope};
use crate::app::state::State;
use crate::app::store::RECENT_REPLAYS;
use crate::model::{Options, Player, Score, Side};
use crate::play::{AnySetup, Control, Key, MenuRow, Prompter, menu_rows};
use crate::text::{Text, Words};

pub type Rows = Vec<Row<MenuAction>>;

#[derive(Clone, Copy)]
pub struct Pages<'a>(pub &'a State);

impl Pages<'_> {
    pub fn say(&self, words: impl Words) -> String {
        self.0.look().language.say(words)
    }

    pub(super) fn row(
        &self,
        label: impl Words,
        value: Value,
        action: MenuAction,
    ) -> Row<MenuAction> {
        Row { label: self.say(label), value, action: Some(action) }
    }

    pub(super) fn heading(&self, label: Text) -> Row<MenuAction> {
        Row { label: self.say(label), value: Value::None, action: None }
    }

    fn choices(&self, rows: Vec<MenuRow>, action: fn(usize) -> MenuAction) -> Rows {
        let choice =
            |row: MenuRow| self.row(row.label, Value::Choice(self.say(row.value)), action(row.id));
        rows.into_iter().map(choice).collect()
    }

    pub(super) fn main_rows(&self) -> Rows {
        let resume = Text(if self.0.slot().is_running() { "menu.resume" } else { "menu.play" });
        let rows = [
            (resume, MenuAction::Resume),
            (Text("keys.restart"), MenuAction::Restart),
            (Text("keys.modes"), MenuAction::Modes),
            (Text("menu.coach"), MenuAction::WatchCoach),
            (Page::Keys.title(), MenuAction::Go(Page::Keys)),
            (Page::Records.title(), MenuAction::Go(Page::Records)),
            (Page::Replays.title(), MenuAction::Go(Page::Replays)),
            (Page::Share.title(), MenuAction::Go(Page::Share)),
            (Page::Settings.title(), MenuAction::Go(Page::Settings)),
            (Text("menu.home"), MenuAction::Home),
            (Text("menu.quit"), MenuAction::Quit),
        ];
        // Two people have theirs in the lobby.
        let preview = self
            .0
            .game
            .any()
            .preview()
            .filter(|_| !self.0.slot().session.is_paired())
            .map(|it| (it.title, MenuAction::Handling(it)));
        let (play, rest) = rows.split_at(9);
        let rows = play.iter().cloned().chain(preview).chain(rest.iter().cloned());
        let mut rows: Rows =
            rows.map(|(label, action)| self.row(label, self.shortcut(&action), action)).collect();
        let session = &self.0.slot().session;
        if session.is_paired() && !self.0.slot().is_over() {
            let row = |side: Side| {
                let name = session.name_of(side);
                self.row(
                    Text("match.coach-for").with(&[&name]),
                    Value::None,
                    MenuAction::HandOver(Player::BOTH[side as usize]),
                )
            };
            rows.splice(3..4, Side::BOTH.map(row));
        }
        rows.retain(|row| {
            !self.0.is_touched || !matches!(row.action, Some(MenuAction::Go(Page::Keys)))
        });
        // A page is closed by its browser.
        rows.pop_if(|_| self.0.link.is_some());
        if self.0.has_waiting() {
            rows.insert(1, self.row(Text("menu.bring-back"), Value::None, MenuAction::BringBack));
        }
        rows
    }

    fn shortcut(&self, action: &MenuAction) -> Value {
        let keymap = &self.0.settings.keymap;
        let bound = |control| keymap.within(Scope::Everywhere, Device::Keyboard).cap(control);
        let cap = action.digit().map(Key::cap).or_else(|| bound(action.control()?));
        match cap.filter(|_| self.0.device == Device::Keyboard && !self.0.is_touched) {
            Some(cap) => Value::Keys { keys: vec![cap], clash: false },
            None => Value::None,
        }
    }

    pub(super) fn custom_rows(&self, draft: &dyn AnySetup) -> Rows {
        let options =
            if self.0.game.any().preview().is_some() { Options::Ranked } else { Options::All };
        let mut rows = self.choices(draft.rows(options), MenuAction::Draft);
        rows.push(self.row(Text("menu.start"), Value::None, MenuAction::Start));
        rows
    }

    /// What the selected row or its value means, or else the record to beat.
    pub(super) fn custom_note(
        &self,
        draft: &dyn AnySetup,
        action: Option<&MenuAction>,
    ) -> Option<String> {
        let is_selected =
            |row: &MenuRow| matches!(action, Some(&MenuAction::Draft(id)) if id == row.id);
        let explanation =
            draft.rows(Options::All).into_iter().find(is_selected).and_then(|row| row.about());
        let best = || Some(self.say(Text("game.best").with(&[&self.0.records.best(draft)?])));
        explanation.map(|text| self.say(text)).or_else(best)
    }

    pub(super) fn settings_rows(&self) -> Rows {
        let mut rows = menu_rows(&self.0.settings.general, Options::All);
        rows.retain(|row| row.option != "scale" || self.0.link.is_none());
        self.choices(rows, MenuAction::Setting)
    }

    pub(super) fn keys_rows(&self) -> Rows {
        let keymap = &self.0.settings.keymap;
        let row = |binding: Binding| {
            let (keys, clash) = (
                keymap.caps(binding, self.0.device).collect(),
                keymap.clash(binding, self.0.device).is_some(),
            );
            let value = Value::Keys { keys, clash };
            let (Control { label, player, .. }, action) =
                (binding.control, MenuAction::Rebind(binding));
            match binding.scope {
                Scope::Pair(_) => self.row(
                    Text(["match.left-key", "match.right-key"][player as usize]).with(&[&label]),
                    value,
                    action,
                ),
                _ => self.row(label, value, action),
            }
        };
        // Two pads have the buttons of one.
        let paired = Some(Scope::Pair(self.0.game))
            .filter(|it| self.0.device == Device::Keyboard && it.bindings().next().is_some());
        let scopes = [Scope::Game(self.0.game)]
            .into_iter()
            .chain(paired)
            .chain([Scope::Everywhere, Scope::Viewer]);
        let section = |scope| {
            [self.heading(scope_title(scope))].into_iter().chain(Scope::bindings(scope).map(row))
        };
        scopes.flat_map(section).collect()
    }

    /// The setups that the records page goes through: the current one, then those played.
    pub(super) fn ranked_setups(&self) -> Vec<Box<dyn AnySetup>> {
        let current = self.0.settings.setup(self.0.game);
        let line = current.line(Options::Ranked);
        let others =
            self.0.records.setups(self.0.game).filter(|other| other.line(Options::Ranked) != line);
        [current.boxed()].into_iter().chain(others).collect()
    }

    pub(super) fn records_rows(&self, setup: &dyn AnySetup) -> Rows {
        let described = Value::Choice(setup.describe(self.0.look().language));
        let mut rows = vec![self.row("", described, MenuAction::Board)];
        let best = self.0.records.board(setup).map_or(&[][..], |board| &board.best);
        rows.extend((1..).zip(best).map(|(place, entry)| {
            let score = self.say(Score { measure: setup.measure(), value: entry.score });
            let date = Value::Plain(format!(
                "{}  {}",
                entry.name.as_deref().unwrap_or_default(),
                entry.date.format("%Y-%m-%d %H:%M")
            ));
            let watch = MenuAction::Watch(entry.replay.clone());
            self.row(format!("{place:02}    {score}"), date, watch)
        }));
        rows.extend(best.is_empty().then(|| self.heading(Text("menu.no-records"))));
        rows
    }

    pub(super) fn totals(&self, setup: &dyn AnySetup) -> String {
        let board = self.0.records.board(setup).cloned().unwrap_or_default();
        self.say(Text(if setup.counts_wins() { "menu.totals" } else { "menu.played" }).with(&[
            &board.played,
            &board.won,
            &board.streak,
            &board.best_streak,
        ]))
    }

    pub(super) fn replays_note(&self) -> String {
        self.say(Text("menu.replays-kept").with(&[&RECENT_REPLAYS]))
    }

    pub(super) fn clash_note(&self, binding: Binding) -> Option<String> {
        let other = self.0.settings.keymap.clash(binding, self.0.device)?;
        Some(self.say(Text("menu.clash").with(&[&other.control.label, &scope_title(other.scope)])))
    }
}

fn scope_title(scope: Scope) -> Text {
    match scope {
        Scope::Game(game) => game.any().info().title,
        Scope::Pair(_) => Text("modes.two"),
        Scope::Viewer => Text("menu.replays"),
        Scope::Everywhere => Text("menu.everywhere"),
    }
}
