//! Medals, achievements and daily results, as they come.

use super::slot::GameSlot;
use super::state::{State, WaitingGame};
use super::store::profile::{DailyResult, DailyTry, ProfileChange};
use super::store::records::Records;
use super::store::{Ledger, StoreRequest, Stored};
use crate::games::GameId;
use crate::model::{Achievement, Aid, Code, Day, Stars, Verdict};
use crate::play::Medal;
use crate::sound::{Cue, Note};
use crate::text::{Message, Text};

const CHIME: Cue = Cue(&[
    Note::triangle(1319, 90).at(700),
    Note::triangle(1760, 90).at(790),
    Note::triangle(2637, 260).at(880),
]);
const REGULAR_DAYS: usize = 7;
const SCHOLAR_LESSONS: usize = 10;

impl State {
    /// Only a keyboard is told of the keys that copy it.
    pub fn daily_done(&self) -> Text {
        Text(if self.is_touched || self.device == super::input::Device::Pad {
            "daily.counted"
        } else {
            "daily.done"
        })
    }

    pub fn medals_earned(&self) -> [Vec<Option<Medal>>; GameId::COUNT] {
        let mut games = GameId::all().map(|game| {
            game.any().cards().iter().map(|card| self.records.medal(game, card)).collect()
        });
        std::array::from_fn(|_| games.next().unwrap_or_default())
    }

    pub fn see_records(&mut self, records: Records) {
        self.slots.iter_mut().for_each(|slot| slot.see_records(&records));
        self.records = records;
        let medals = self.medals_earned();
        for game in GameId::all() {
            for (place, card) in game.any().cards().iter().enumerate() {
                let old = self.medals[game.index()].get(place).copied().flatten();
                if let Some(medal) = medals[game.index()][place].filter(|&new| Some(new) > old) {
                    let mode = self.setup_of(game, card).describe(self.look().language);
                    self.announce(Message::new(Text("medals.won"), &[&mode]).and([medal.name()]));
                }
            }
        }
        self.medals = medals;
    }

    pub fn see_merged(&mut self, Stored { records, learning, profile, waiting, .. }: Stored) {
        self.slots.iter_mut().for_each(|slot| slot.see_records(&records));
        self.waiting.extend(
            waiting.into_iter().map(|stored| WaitingGame {
                slot: GameSlot::new(stored.resume(), &records),
                stored,
            }),
        );
        (self.records, self.learning, self.profile) = (records, learning, profile);
        self.medals = self.medals_earned();
        self.notices.post(Text("merge.done").into());
    }

    fn announce(&mut self, message: Message) {
        self.notices.post(message);
        if !self.out.cues.contains(&CHIME) {
            self.out.cues.push(CHIME);
        }
    }

    /// One that the store has made already.
    pub fn see_change(&mut self, change: &ProfileChange) {
        if let &ProfileChange::Earned { game, achievement, .. } = change
            && !self.profile.of(game).has(achievement)
        {
            self.announce(Message::from(Text("medals.earned")).and([achievement.title]));
        }
        self.profile.apply(change);
    }

    pub fn change_profile(&mut self, change: ProfileChange) {
        self.see_change(&change);
        self.store([StoreRequest::Note(change)]);
    }

    fn earn(&mut self, achievement: Achievement) {
        if !self.profile.of(self.game).has(achievement) {
            self.change_profile(ProfileChange::Earned {
                game: self.game,
                achievement,
                date: self.date(),
            });
        }
    }

    /// A hint costs a star, so these lessons had none.
    pub fn check_scholar(&mut self) {
        if self
            .learning
            .of(self.game)
            .stars
            .values()
            .filter(|&&stars| stars == Stars::Three)
            .count()
            >= SCHOLAR_LESSONS
        {
            self.earn(Achievement::SCHOLAR);
        }
    }

    pub fn daily_try(&self, game: GameId, day: Day) -> Option<DailyTry> {
        self.profile.of(game).daily.get(&day).copied()
    }

    /// In the current game.
    pub fn note_daily(&mut self, day: Day, result: DailyResult, score: Option<u64>) {
        self.change_profile(ProfileChange::Daily {
            game: self.game,
            day,
            tried: DailyTry { result, score },
        });
        if self.profile.of(self.game).streak(day) >= REGULAR_DAYS {
            self.earn(Achievement::REGULAR);
        }
    }

    /// Notes that the day's try has begun, and then how it has ended.
    pub fn follow_daily(&mut self) {
        let slot = self.slot();
        let Some(day) = slot.day.filter(|_| slot.is_over() || slot.is_under_way()) else { return };
        match self.daily_try(self.game, day).map(|it| it.result) {
            None | Some(DailyResult::Unfinished)
                if slot.is_over()
                    && let header = slot.session.replay().header()
                    && !header.aids.contains(&Aid::KnownBoard) =>
            {
                let result = match header.outcome {
                    _ if !header.aids.is_empty() => DailyResult::Helped,
                    Some(Verdict::Won) => DailyResult::Won,
                    _ => DailyResult::Lost,
                };
                self.notices.post(self.daily_done().into());
                self.note_daily(day, result, header.score.filter(|_| header.aids.is_empty()));
            }
            None if day == self.today() || !slot.session.is_assisted() => {
                self.note_daily(day, DailyResult::Unfinished, None)
            }
            _ => {}
        }
    }

    /// Copies the day's result as a few lines, or else its code alone.
    pub fn copy_daily(&mut self, game: GameId, day: Day) {
        let code = Code::Daily { game: game.name().into(), day }.to_string();
        let Some(tried) = self.daily_try(game, day) else {
            return self.copy(code, Text("share.copied-challenge"));
        };
        let square = |day| match self.daily_try(game, day).map(|it| it.result) {
            Some(DailyResult::Won) => '🟩',
            Some(DailyResult::Lost) => '🟨',
            _ => '⬜',
        };
        let mut week: Vec<_> = day.and_before().take(REGULAR_DAYS).map(square).collect();
        week.reverse();
        let (language, streak) = (self.look().language, self.profile.of(game).streak(day));
        let lines = [
            format!(
                "arcade320 · {} · {} {day}",
                language.say(game.any().info().title),
                language.say(Text("daily.title"))
            ),
            language.say(tried.words(game, day)),
            format!(
                "{} {}",
                String::from_iter(week),
                language.say(Text("daily.streak").with(&[&streak]))
            ),
            code,
        ];
        self.copy(lines.join("\n"), Text("share.copied-result"));
    }
}
