//! The course of a run, and how far another is ahead of it.

use super::{Budget, Career, Contest, Millis, Replay, Side, Timed};

pub const SPLITS: usize = 4;

/// Above zero is better than the other run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Time(i64),
    Points(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub lead: Lead,
    /// At each quarter of the goal, or of the other run's time, that has been passed.
    pub splits: [Option<Lead>; SPLITS],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track {
    /// Each new height of the gain, by the game's own clock.
    gains: Vec<Timed<u64>>,
    turn: Option<u64>,
    length: Millis,
}

impl Track {
    pub fn of<R: Career>(replay: &Replay<R>) -> Self {
        let mut track = Self::default();
        let end = replay.trace(&Budget::STEADY, |head, _| track.follow(&head.game));
        track.follow(&end);
        track
    }

    pub fn follow<R: Career>(&mut self, game: &R) {
        let turn = game.turn(Side::First);
        self.length = game.clock();
        if std::mem::replace(&mut self.turn, turn) != turn {
            let gain = game.gain();
            self.gains.extend(
                (gain > self.gain_at(Millis::MAX)).then_some(Timed { at: self.length, what: gain }),
            );
        }
    }

    fn gain_at(&self, time: Millis) -> u64 {
        self.gains[..self.gains.partition_point(|it| it.at <= time)].last().map_or(0, |it| it.what)
    }

    fn time_of(&self, gain: u64) -> Option<i64> {
        Some(self.gains.get(self.gains.partition_point(|it| it.what < gain))?.at as i64)
    }

    /// As of this run's last moment. `None` while there is nothing to compare.
    pub fn against(&self, other: &Self, contest: Contest) -> Option<Comparison> {
        let (now, gain) = (self.length, self.gain_at(Millis::MAX));
        let sooner = |gain| Some(other.time_of(gain)? - self.time_of(gain)?);
        let more = |time| Lead::Points(self.gain_at(time) as i64 - other.gain_at(time) as i64);
        let quarters =
            |whole: u64| std::array::from_fn(|part| whole * (part + 1) as u64 / SPLITS as u64);
        match contest {
            Contest::ToAGoal => {
                // Time is being lost as soon as the other run would have come further.
                let overdue = other.time_of(gain + 1).map(|at| at - now as i64);
                let lead = [sooner(gain), overdue.filter(|&it| gain > 0 || it < 0)]
                    .into_iter()
                    .flatten()
                    .min()?;
                Some(Comparison {
                    lead: Lead::Time(lead),
                    splits: quarters(100).map(|it| sooner(it).map(Lead::Time)),
                })
            }
            Contest::ForPoints => {
                let splits = quarters(other.length).map(|at| (at <= now).then(|| more(at)));
                (now > 0).then(|| Comparison { lead: more(now), splits })
            }
        }
    }
}

#[test]
fn a_lead_is_told_in_time_or_in_points() {
    let track = |gains: &[[u64; 2]], length| Track {
        gains: gains.iter().map(|&[at, what]| Timed { at, what }).collect(),
        turn: None,
        length,
    };
    let best = track(&[[1000, 25], [2000, 50], [3000, 75], [4000, 100]], 4000);
    let at = |now, contest| track(&[[700, 25], [2100, 50]], now).against(&best, contest).unwrap();
    let splits = [Some(Lead::Time(300)), Some(Lead::Time(-100)), None, None];
    assert_eq!(at(2500, Contest::ToAGoal), Comparison { lead: Lead::Time(-100), splits });
    assert_eq!(at(3600, Contest::ToAGoal).lead, Lead::Time(-600));
    let splits = [Some(Lead::Points(0)), Some(Lead::Points(-25)), None, None];
    assert_eq!(at(2500, Contest::ForPoints), Comparison { lead: Lead::Points(0), splits });
    assert_eq!(track(&[], 500).against(&best, Contest::ToAGoal), None);
}
