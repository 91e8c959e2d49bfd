//! What each page of the menu lists.

use super::list::{Row, Value};
use super::{Command, Context, Page};
use crate::app::effect::{Listing, RECENT_REPLAYS};
use crate::app::keymap::{Binding, Scope};
use crate::model::{Options, Outcome, ReplayHeader, Score, Shown};
use crate::play::{AnySetup, MenuRow, menu_rows};
use crate::text::{Clock, Text, Words};

pub type Rows = Vec<Row<Command>>;

impl Context<'_> {
    fn say(&self, words: impl Words) -> String {
        self.language.say(words)
    }

    fn row(&self, label: impl Words, value: Value, command: Command) -> Row<Command> {
        Row { label: self.say(label), value, command: Some(command) }
    }

    fn heading(&self, label: Text) -> Row<Command> {
        Row { label: self.say(label), value: Value::None, command: None }
    }

    fn choices(&self, rows: Vec<MenuRow>, command: fn(usize) -> Command) -> Rows {
        let choice =
            |row: MenuRow| self.row(row.label, Value::Choice(self.say(row.value)), command(row.id));
        rows.into_iter().map(choice).collect()
    }

    pub(super) fn main_rows(&self) -> Rows {
        let rows = [
            (Text(if self.in_play { "menu.resume" } else { "menu.play" }), Command::Resume),
            (Text("keys.restart"), Command::Restart),
            (Page::NewGame.title(), Command::Go(Page::NewGame)),
            (Text("menu.coach"), Command::WatchCoach),
            (Page::Keys.title(), Command::Go(Page::Keys)),
            (Page::Records.title(), Command::Go(Page::Records)),
            (Page::Replays.title(), Command::Go(Page::Replays)),
            (Page::Settings.title(), Command::Go(Page::Settings)),
            (Text("menu.home"), Command::Home),
            (Text("menu.quit"), Command::Quit),
        ];
        let preview = self
            .game
            .any()
            .preview()
            .map(|preview| (preview.title, Command::HandlingScreen(preview)));
        let (play, rest) = rows.split_at(5);
        let rows = play.iter().cloned().chain(preview).chain(rest.iter().cloned());
        rows.map(|(label, command)| self.row(label, Value::None, command)).collect()
    }

    pub(super) fn new_game_rows(&self, draft: &dyn AnySetup) -> Rows {
        let options =
            if self.game.any().preview().is_some() { Options::Ranked } else { Options::All };
        let mut rows = self.choices(draft.rows(options), Command::Draft);
        rows.push(self.row(Text("menu.start"), Value::None, Command::Start));
        rows
    }

    /// What the selected row or its value means, or else the record to beat.
    pub(super) fn new_game_note(
        &self,
        draft: &dyn AnySetup,
        command: Option<&Command>,
    ) -> Option<String> {
        let is_selected =
            |row: &MenuRow| matches!(command, Some(&Command::Draft(id)) if id == row.id);
        let explanation = draft.rows(Options::All).into_iter().find(is_selected).and_then(|row| {
            let Shown::Choice(value) = row.value else { return None };
            Text::about(value).or(Text::about(row.label.0.split_once('.')?.1))
        });
        let best = || Some(self.say(Text("game.best").with(&[&self.records.best(draft)?])));
        explanation.map(|text| self.say(text)).or_else(best)
    }

    pub(super) fn settings_rows(&self) -> Rows {
        self.choices(menu_rows(&self.settings.general, Options::All), Command::Setting)
    }

    pub(super) fn keys_rows(&self) -> Rows {
        let keymap = &self.settings.keymap;
        let row = |binding: Binding| {
            let (keys, clash) = (keymap.keys(binding).to_vec(), keymap.clash(binding).is_some());
            self.row(binding.control.label, Value::Keys { keys, clash }, Command::Rebind(binding))
        };
        let scopes = [Scope::Game(self.game), Scope::Everywhere, Scope::Viewer].into_iter();
        let section = |scope| {
            [self.heading(scope_title(scope))].into_iter().chain(Scope::bindings(scope).map(row))
        };
        scopes.flat_map(section).collect()
    }

    /// The setups that the records page goes through: the current one, then those played.
    pub(super) fn ranked_setups(&self) -> Vec<Box<dyn AnySetup>> {
        let current = self.settings.setup(self.game);
        let line = current.line(Options::Ranked);
        let others =
            self.records.setups(self.game).filter(|other| other.line(Options::Ranked) != line);
        [current.boxed()].into_iter().chain(others).collect()
    }

    pub(super) fn records_rows(&self, setup: &dyn AnySetup) -> Rows {
        let mut rows =
            vec![self.row("", Value::Choice(setup.describe(self.language)), Command::Board)];
        let best = self.records.board(setup).map_or(&[][..], |board| &board.best);
        rows.extend((1..).zip(best).map(|(place, entry)| {
            let score = self.say(Score { measure: setup.measure(), value: entry.score });
            let date = Value::Plain(entry.date.format("%Y-%m-%d %H:%M").to_string());
            self.row(format!("{place:02}    {score}"), date, Command::Watch(entry.replay.clone()))
        }));
        rows.extend(best.is_empty().then(|| self.heading(Text("menu.no-records"))));
        rows
    }

    pub(super) fn totals(&self, setup: &dyn AnySetup) -> String {
        let board = self.records.board(setup).cloned().unwrap_or_default();
        self.say(Text("menu.totals").with(&[
            &board.played,
            &board.won,
            &board.streak,
            &board.best_streak,
        ]))
    }

    pub(super) fn replays_rows(&self) -> Rows {
        let Some(replays) = self.replays else { return Vec::new() };
        let own = replays.iter().filter(|listing| listing.game == self.game);
        let mut rows: Rows = own.map(|listing| self.replay_row(listing)).collect();
        rows.extend(rows.is_empty().then(|| self.heading(Text("menu.no-replays"))));
        rows
    }

    fn replay_row(&self, Listing { name, game, header, kept }: &Listing) -> Row<Command> {
        let setup = game.any().parse_setup(&header.setup).ok();
        let date =
            header.date.map(|date| date.format("%m-%d %H:%M").to_string()).unwrap_or_default();
        let described =
            setup.as_ref().map(|setup| setup.describe(self.language)).unwrap_or_default();
        let star = if *kept { "★ " } else { "" };
        let result = star.to_owned() + &self.result(header, setup.as_deref());
        self.row(format!("{date}  {described}"), Value::Plain(result), Command::Watch(name.clone()))
    }

    fn result(&self, header: &ReplayHeader, setup: Option<&dyn AnySetup>) -> String {
        let result = match (header.score.zip(setup), header.outcome) {
            (Some((value, setup)), _) => self.say(Score { measure: setup.measure(), value }),
            (None, Some(Outcome::Won)) => self.say(Text("menu.won")),
            (None, Some(Outcome::Lost)) => self.say(Text("menu.lost")),
            (None, Some(Outcome::Draw)) => self.say(Text("game.draw")),
            (None, None) => self.say(Clock::rough(header.clock)) + "…",
        };
        if header.aids.is_empty() { result } else { format!("({result})") }
    }

    pub(super) fn replays_note(&self) -> String {
        self.say(Text("menu.replays-kept").with(&[&RECENT_REPLAYS]))
    }

    pub(super) fn clash_note(&self, binding: Binding) -> Option<String> {
        let other = self.settings.keymap.clash(binding)?;
        Some(self.say(Text("menu.clash").with(&[&other.control.label, &scope_title(other.scope)])))
    }
}

fn scope_title(scope: Scope) -> Text {
    match scope {
        Scope::Game(game) => game.any().info().title,
        Scope::Viewer => Text("menu.replays"),
        Scope::Everywhere => Text("menu.everywhere"),
    }
}
