//! What can be done with a replay of any game.

use std::sync::Arc;

use super::challenge::{again, challenge_of};
use super::{AnyPlayback, AnyReplay, AnySession, AnySetup, Game, Playback, Session, SetupOf};
use crate::model::{
    Aid, Budget, Coach, Code, Date, ExportError, Facts, Goal, HintOptions, IllegalAction,
    MAX_FOREIGN_BYTES, Mark, MatchRound, Millis, Moment, NoAdvice, Order, Replay, ReplayHeader,
    Review, Side, Study, Summary, Track, Verdict, VerifiedReplay, exports_of, facts,
    never_on_a_page, write_replay,
};

#[derive(serde::Serialize)]
struct CommonFacts {
    game: &'static str,
    setup: String,
    time_ms: Millis,
    finished: bool,
    won: bool,
    assisted: bool,
}

impl<G: Game> AnyReplay for VerifiedReplay<G> {
    fn header(&self) -> ReplayHeader {
        self.header_of(G::INFO.name)
    }

    fn setup(&self) -> Box<dyn AnySetup> {
        Box::new(SetupOf::<G>(self.replay.setup.clone()))
    }

    fn encode(&self, date: Option<Date>) -> String {
        let header = ReplayHeader { date: self.date.or(date), ..self.header() };
        write_replay::<G>(&header, &self.replay)
    }

    fn export(&self, extension: &str) -> Option<Result<Vec<u8>, ExportError>> {
        if extension == "a320" {
            return Some(Ok(self.encode(None).into()));
        }
        let mut formats = const { exports_of(G::FORMATS) }.into_iter().flatten();
        let format = formats.find(|format| format.extensions.contains(&extension))?;
        Some((format.write)(&self.replay).and_then(|file| match file.len() {
            ..=MAX_FOREIGN_BYTES => Ok(file),
            _ => Err(ExportError("the file would be larger than the limit of 4 MiB")),
        }))
    }

    fn facts(&self) -> Facts {
        let header = self.header();
        let mut all = facts(CommonFacts {
            game: G::INFO.name,
            setup: header.setup,
            time_ms: header.clock,
            finished: header.outcome.is_some(),
            won: header.outcome == Some(Verdict::Won),
            assisted: !header.aids.is_empty(),
        });
        all.extend(facts(self.end.report()));
        all.extend(super::scoreboard(&self.replay, &self.end).map(|it| {
    let players = Side::BOTH.map(|side| crate::text::Language::En.say(it.name(side)));
    let MatchRound { first_to, number, .. } = it.round;
    let wins = Side::BOTH.map(|side| it.wins(side));
    ("match".into(), serde_json::json!({"players": players, "first_to": first_to, "round": number, "wins": wins}))
}));
        all
    }

    fn hint(&self, options: HintOptions, budget: &Budget) -> Result<Facts, NoAdvice> {
        never_on_a_page!();
        let side = Side::BOTH.into_iter().find(|&side| self.end.turn(side).is_some());
        let observation = self.end.observe(side.ok_or(NoAdvice::GameOver)?);
        G::Coach::answer(&observation, options, budget)
    }

    fn review(&self, budget: &Budget) -> Review {
        never_on_a_page!();
        G::Coach::default().review(&self.replay, budget)
    }

    fn moments(&self, budget: &Budget) -> Vec<Moment> {
        never_on_a_page!();
        const MOMENTS: usize = 3;
        let (mut marks, mut found) = (self.review(budget).marks, Vec::<Moment>::new());
        marks.order_by_key(|mark| std::cmp::Reverse(mark.cost));
        for mark in marks {
            if found.len() == MOMENTS || budget.expired() {
                break;
            }
            // One bad stretch should not take every place.
            let is_near = |it: &Moment| {
                it.mark.actions.abs_diff(mark.actions) <= self.replay.actions.len() / 10
                    && it.mark.at.abs_diff(mark.at) <= self.replay.length / 10
            };
            if found.iter().any(is_near) {
                continue;
            }
            let retry = G::Goal::retry(&self.replay, &mark, budget)
                .filter(|it| found.iter().all(|other| other.puzzle.task != it.0.task));
            found.extend(retry.map(|(puzzle, says)| Moment {
                puzzle,
                mark: Mark { says, cells: Vec::new(), ..mark },
            }));
        }
        found.order_by_key(|moment| (moment.mark.at, moment.mark.actions));
        found
    }

    fn playback(&self, budget: &Budget) -> Box<dyn AnyPlayback> {
        never_on_a_page!();
        Box::new(Playback::new(self.clone(), budget))
    }

    fn under(&self, setup: &dyn AnySetup) -> Result<Arc<dyn AnyReplay>, IllegalAction> {
        Ok(Arc::new(Self::new(Replay {
            setup: SetupOf::<G>::of(setup).0,
            ..Replay::clone(&self.replay)
        })?))
    }

    fn again(&self, own: &dyn AnySetup, aid: Option<Aid>) -> Box<dyn AnySession> {
        Box::new(again(self, own, aid))
    }

    fn race(&self, own: &dyn AnySetup) -> Box<dyn AnySession> {
        Box::new(again(self, own, Some(Aid::KnownBoard)).with_ghost(self))
    }

    fn track(&self) -> Track {
        Track::of(&self.replay)
    }

    fn summary(&self, budget: &Budget) -> Summary {
        let (figures, counts) = (
            self.end.figures(&self.replay, budget),
            self.replay.aids.is_empty() && G::is_ranked(&self.replay.setup),
        );
        let earned =
            G::AWARDS.iter().filter(|award| counts && (award.is_earned)(&self.end, &figures));
        Summary { earned: earned.map(|award| award.achievement).collect(), figures }
    }

    fn code(&self) -> Code {
        let start = self.end.same_deal().into_iter().chain(G::first_move(&self.replay));
        let is_unplayed = self.replay.length == 0
            && self.replay.actions.iter().map(|it| it.what.clone()).eq(start);
        if is_unplayed { self.challenge() } else { Code::Replay(self.encode(None)) }
    }

    fn challenge(&self) -> Code {
        Code::Challenge { game: G::INFO.name.into(), challenge: challenge_of(self) }
    }

    fn as_text(&self) -> Option<String> {
        self.end.as_text(&self.replay)
    }

    fn study(&self) -> Option<Study> {
        self.end.study()
    }

    fn resume(&self) -> Box<dyn AnySession> {
        Box::new(Session::resume(Replay::clone(&self.replay)))
    }
}
