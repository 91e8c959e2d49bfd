//! The lines of the history, described in `docs/files.md`.

use std::collections::BTreeMap;

use super::ReplayName;
use crate::games::GameId;
use crate::model::{Date, Facts, Figures, MOST_STATISTICS, Options, Verdict};
use crate::play::{AnyReplay, AnySetup};

const VERSION: &str = "1";

/// A game that is over, as its line has it.
pub struct HistoryLine<'a> {
    pub date: Date,
    pub game: &'a str,
    pub setup: &'a str,
    pub verdict: Option<Verdict>,
    score: Option<u64>,
    pub is_assisted: bool,
    figures: &'a str,
    pub replay: &'a str,
    facts: &'a str,
}

pub fn write_line(
    replay: &dyn AnyReplay,
    figures: &Figures,
    date: Date,
    name: &ReplayName,
) -> String {
    let header = replay.header();
    let figures =
        figures.iter().map(|(key, value)| format!("{key}={}", (value * 1e4).round() / 1e4));
    let fields = [
        VERSION,
        &date.to_rfc3339_opts(chrono::SecondsFormat::Secs, false),
        &header.game,
        &replay.setup().line(Options::Ranked),
        header.outcome.map_or("none", Into::into),
        &header.score.map_or("none".into(), |score| score.to_string()),
        if header.aids.is_empty() { "alone" } else { "assisted" },
        &figures.collect::<Vec<_>>().join(" "),
        name.as_str(),
        &serde_json::Value::Object(replay.facts()).to_string(),
    ]
    .join("\t");
    format!("{fields}\t{:08x}", crc32fast::hash(fields.as_bytes()))
}

/// `None` if it is damaged or from a newer version.
pub fn read_line(line: &str) -> Option<HistoryLine<'_>> {
    let (fields, check) = line.rsplit_once('\t')?;
    (u32::from_str_radix(check, 16) == Ok(crc32fast::hash(fields.as_bytes()))).then_some(())?;
    let mut fields = fields.splitn(10, '\t');
    fields.next().filter(|&version| version == VERSION)?;
    Some(HistoryLine {
        date: Date::parse_from_rfc3339(fields.next()?).ok()?,
        game: fields.next()?,
        setup: fields.next()?,
        verdict: fields.next()?.parse().ok(),
        score: fields.next()?.parse().ok(),
        is_assisted: fields.next()? != "alone",
        figures: fields.next()?,
        replay: fields.next()?,
        facts: fields.next()?,
    })
}

impl HistoryLine<'_> {
    fn figures(&self) -> impl Iterator<Item = (&str, &str)> {
        // On a few signs, these are quicker than a search for one `char`.
        self.figures.split_ascii_whitespace().filter_map(|figure| figure.split_once(['=']))
    }

    /// The keys of `stats`.
    pub fn facts(&self) -> Facts {
        let mut all = Facts::from_iter([("date".into(), self.date.to_rfc3339().into())]);
        all.extend(serde_json::from_str::<Facts>(self.facts).unwrap_or_default());
        for (key, value) in self.figures() {
            all.entry(key).or_insert_with(|| value.parse().unwrap_or_default());
        }
        all
    }
}

/// One game's part of the history, for its charts.
#[derive(Default)]
pub struct GameHistory {
    pub setups: Vec<Box<dyn AnySetup>>,
    /// The oldest first.
    pub games: Vec<PastGame>,
}

pub struct PastGame {
    pub date: Date,
    /// Its place in [`GameHistory::setups`].
    pub setup: usize,
    /// `None` if it was given up.
    pub verdict: Option<Verdict>,
    pub score: Option<u64>,
    pub is_assisted: bool,
    /// By the game's statistics.
    pub figures: [Option<f32>; MOST_STATISTICS],
    /// If it is still kept.
    pub replay: Option<ReplayName>,
}

impl GameHistory {
    /// `read` hands its argument each line.
    pub fn of(
        game: GameId,
        read: impl FnOnce(&mut dyn FnMut(HistoryLine)),
        kept: &[ReplayName],
    ) -> Self {
        let (mut history, statistics, mut places) =
            (Self::default(), game.any().statistics(), BTreeMap::new());
        let kept: BTreeMap<_, _> = kept.iter().map(|name| (name.as_str(), name)).collect();
        let name = game.name();
        read(&mut |line| {
            if line.game != name {
                return;
            }
            let place = places.get(line.setup).copied().unwrap_or_else(|| {
                *places.entry(line.setup.to_owned()).or_insert(history.place_of(game, line.setup))
            });
            let Some(setup) = place else { return };
            let mut figures = [None; MOST_STATISTICS];
            for (key, value) in line.figures() {
                if let Some(place) = statistics.iter().position(|it| it.key == key) {
                    figures[place] = value.parse().ok();
                }
            }
            let HistoryLine { date, verdict, score, is_assisted, .. } = line;
            let replay = kept.get(line.replay).map(|&name| name.clone());
            history.games.push(PastGame {
                date,
                setup,
                verdict,
                score,
                is_assisted,
                figures,
                replay,
            });
        });
        // A standard sort, as a history is long and nearly in order.
        history.games.sort_by_key(|game| game.date);
        history
    }

    /// Spelled again, so that an option added since then takes its default.
    fn place_of(&mut self, game: GameId, line: &str) -> Option<usize> {
        let setup = game.any().parse_setup(line).ok()?;
        let spelled = setup.line(Options::Ranked);
        let known = self.setups.iter().position(|it| it.line(Options::Ranked) == spelled);
        Some(known.unwrap_or_else(|| {
            self.setups.push(setup);
            self.setups.len() - 1
        }))
    }
}
