//! The Replays page's rows, filtered and sorted.

use std::cmp::Reverse;

use super::action::{MenuAction, Page};
use super::list::{Row, Value};
use super::pages::{Pages, Rows};
use crate::app::store::Listing;
use crate::model::{Choice, Measure, Options, Order, ReplayHeader, Score, Verdict};
use crate::play::AnySetup;
use crate::text::{Clock, Text};

#[derive(Clone, Copy, Default, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Filter {
    #[default]
    #[strum(serialize = "replays.all")]
    All,
    #[strum(serialize = "replays.this-mode")]
    ThisMode,
    #[strum(serialize = "menu.won")]
    Won,
    #[strum(serialize = "menu.lost")]
    Lost,
    #[strum(serialize = "daily.unfinished")]
    Unfinished,
    #[strum(serialize = "replays.unassisted")]
    Unassisted,
    #[strum(serialize = "replays.kept")]
    Kept,
}

#[derive(Clone, Copy, Default, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Sort {
    #[default]
    #[strum(serialize = "replays.newest")]
    Newest,
    #[strum(serialize = "replays.oldest")]
    Oldest,
    /// Mode by mode.
    #[strum(serialize = "progress.best")]
    Best,
    #[strum(serialize = "replays.longest")]
    Longest,
}

/// Opening a file, the filter and the order come before it.
pub const FIRST_REPLAY: usize = 3;

impl Pages<'_> {
    pub(super) fn replays_rows(&self, filter: Filter, sort: Sort) -> Rows {
        let mut rows = vec![
            self.row(Text("share.open-a-file"), Value::None, MenuAction::Go(Page::Open)),
            self.row(
                Text("replays.show"),
                Value::Choice(self.say(Text(filter.name()))),
                MenuAction::Filter,
            ),
            self.row(
                Text("replays.order"),
                Value::Choice(self.say(Text(sort.name()))),
                MenuAction::Sort,
            ),
        ];
        let Some(replays) = &self.0.replays else { return rows };
        let setup = |it: &Listing| it.game.any().parse_setup(&it.header.setup).ok();
        let (mode, current) = (
            |it: &Listing| setup(it).map(|it| it.line(Options::Ranked)),
            self.0.slot().session.setup().line(Options::Ranked),
        );
        let own = replays.iter().filter(|it| {
            it.game == self.0.game
                && match filter {
                    Filter::All => true,
                    Filter::ThisMode => mode(it).as_ref() == Some(&current),
                    Filter::Won => it.header.outcome == Some(Verdict::Won),
                    Filter::Lost => it.header.outcome == Some(Verdict::Lost),
                    Filter::Unfinished => it.header.outcome.is_none(),
                    Filter::Unassisted => it.header.aids.is_empty(),
                    Filter::Kept => it.kept,
                }
        });
        let mut own: Vec<_> = own.collect();
        match sort {
            Sort::Newest => {}
            Sort::Oldest => own.reverse(),
            Sort::Best => own.order_by_key(|it| {
                let is_points = setup(it).is_some_and(|it| it.measure() == Measure::Points);
                (
                    it.header.score.is_none(),
                    mode(it),
                    it.header.score.map(|score| if is_points { !score } else { score }),
                )
            }),
            Sort::Longest => own.order_by_key(|it| Reverse(it.header.clock)),
        }
        rows.extend(own.iter().map(|listing| self.replay_row(listing)));
        rows.extend(own.is_empty().then(|| self.heading(Text("menu.no-replays"))));
        rows
    }

    pub(super) fn replay_row(
        &self,
        Listing { name, game, header, kept }: &Listing,
    ) -> Row<MenuAction> {
        let setup = game.any().parse_setup(&header.setup).ok();
        let date =
            header.date.map(|date| date.format("%m-%d %H:%M").to_string()).unwrap_or_default();
        let described = match &setup {
            Some(setup) if game.any().day_of(&**setup, header.seed).is_some() => {
                self.say(Text("daily.title"))
            }
            Some(setup) => setup.describe(self.0.look().language),
            None => String::new(),
        };
        let star = if *kept { "★ " } else { "" };
        let (described, result) = match &header.round {
            Some(round) => {
                let [left, right] =
                    round.seats.each_ref().map(|seat| self.say(game.any().pairing().name(seat)));
                let [won, lost] = [(0, Verdict::Won), (1, Verdict::Lost)].map(|(side, verdict)| {
                    round.wins[side] + u8::from(header.outcome == Some(verdict))
                });
                let more = if header.outcome.is_none() { "…" } else { "" };
                (
                    format!(
                        "{} · {left} - {right}",
                        self.say(Text("match.round").with(&[&round.number]))
                    ),
                    format!("{won} - {lost}{more}"),
                )
            }
            None => (described, self.result(header, setup.as_deref())),
        };
        let (label, result) = (format!("{date}  {described}"), star.to_owned() + &result);
        self.row(label, Value::Plain(result), MenuAction::Watch(name.clone()))
    }

    fn result(&self, header: &ReplayHeader, setup: Option<&dyn AnySetup>) -> String {
        let result = match (header.score.zip(setup), header.outcome) {
            (Some((value, setup)), _) => self.say(Score { measure: setup.measure(), value }),
            (None, Some(Verdict::Won)) => self.say(Text("menu.won")),
            (None, Some(Verdict::Lost)) => self.say(Text("menu.lost")),
            (None, Some(Verdict::Draw)) => self.say(Text("game.draw")),
            (None, None) => self.say(Clock::rough(header.clock)) + "…",
        };
        if header.aids.is_empty() { result } else { format!("({result})") }
    }
}
