//! The best games and the totals of each setup.

use serde::{Deserialize, Serialize};

use super::ReplayName;
use super::history::HistoryLine;
use super::versioned::{self, VersionedError};
use crate::games::GameId;
use crate::model::{Date, Options, ReplayHeader, Score, Verdict};
use crate::play::{AnySetup, Card, Medal, Requirement};

const VERSION: u32 = 2;
const PLACES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    boards: Vec<Board>,
}

/// The records of one setup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Board {
    game: String,
    setup: String,
    pub played: u64,
    pub won: u64,
    pub streak: u64,
    pub best_streak: u64,
    /// The best first.
    #[serde(default)]
    pub best: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub score: u64,
    pub date: Date,
    pub replay: ReplayName,
    pub name: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    #[serde(default)]
    board: Vec<Board>,
}

impl Records {
    pub fn parse(text: &str) -> Result<Self, VersionedError> {
        let mut boards = versioned::parse::<File>(text, VERSION)?.board;

        // Spelled again, so that an option added since then takes its default.
        for board in &mut boards {
            if let Some(setup) = board.setup() {
                board.setup = setup.line(Options::Ranked);
            }
        }
        Ok(Self { boards })
    }

    pub fn encode(&self) -> String {
        // The oldest version that can hold them.
        let version = if self.entries().any(|entry| entry.name.is_some()) { VERSION } else { 1 };
        toml::to_string(&File { version, board: self.boards.clone() })
            .expect("records are plain data")
    }

    pub fn board(&self, setup: &dyn AnySetup) -> Option<&Board> {
        self.position(setup).map(|index| &self.boards[index])
    }

    /// The setups of `game` that have been played.
    pub fn setups(&self, game: GameId) -> impl Iterator<Item = Box<dyn AnySetup>> {
        self.boards.iter().filter(move |board| board.game == game.name()).filter_map(Board::setup)
    }

    pub fn best(&self, setup: &dyn AnySetup) -> Option<Score> {
        Some(Score { measure: setup.measure(), value: self.board(setup)?.best.first()?.score })
    }

    /// The place that this game would take, from 1.
    pub fn place(&self, setup: &dyn AnySetup, header: &ReplayHeader) -> Option<usize> {
        let score = header.score.filter(|_| header.aids.is_empty())?;
        let best = self.board(setup).map_or(&[][..], |board| &board.best);
        let ahead = best.iter().filter(|entry| !setup.measure().beats(score, entry.score)).count();
        (ahead < PLACES).then_some(ahead + 1)
    }

    /// Counts a game, unless it is unfinished or assisted.
    pub fn add(
        &mut self,
        setup: &dyn AnySetup,
        header: &ReplayHeader,
        date: Date,
        replay: &ReplayName,
    ) {
        let Some(outcome) = header.outcome.filter(|_| header.aids.is_empty()) else { return };
        let place = self.place(setup, header);
        let index = self.position(setup).unwrap_or_else(|| {
            let (game, setup) = (setup.game().into(), setup.line(Options::Ranked));
            self.boards.push(Board { game, setup, ..Board::default() });
            self.boards.len() - 1
        });
        let (board, won) = (&mut self.boards[index], outcome == Verdict::Won);
        board.played = board.played.saturating_add(1);
        board.won = board.won.saturating_add(won.into());
        board.streak = if won { board.streak.saturating_add(1) } else { 0 };
        board.best_streak = board.best_streak.max(board.streak);
        if let (Some(place), Some(score)) = (place, header.score) {
            board.best.insert(place - 1, Entry { score, date, replay: replay.clone(), name: None });
            board.best.truncate(PLACES);
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.boards.iter().flat_map(|board| &board.best)
    }

    /// Gives `name`, unless it is empty, to the entries that have none.
    pub fn sign(&mut self, name: &str) {
        for entry in
            self.boards.iter_mut().flat_map(|board| &mut board.best).filter(|_| !name.is_empty())
        {
            entry.name.get_or_insert_with(|| name.into());
        }
    }

    pub fn medal(&self, game: GameId, card: &Card) -> Option<Medal> {
        let setup = game.any().parse_setup(card.setup).ok()?;
        let (board, measure) = (self.board(&*setup)?, setup.measure());
        Medal::ALL.into_iter().rfind(|&medal| match card.marks.requirement(medal, measure) {
            Some(Requirement::Score(mark)) => {
                board.best.first().is_some_and(|best| !measure.beats(mark.value, best.score))
            }
            Some(Requirement::Wins(count)) => board.won >= count,
            Some(Requirement::WinsInARow(count)) => board.best_streak >= count,
            None => false,
        })
    }

    /// `new` are the games of `other` that these records have not counted.
    pub fn merge<'a>(&mut self, other: Self, new: impl Iterator<Item = HistoryLine<'a>>) {
        let new: Vec<_> = new.filter(|line| !line.is_assisted).collect();
        for theirs in other.boards {
            let Some((own, setup)) = self
                .boards
                .iter_mut()
                .find(|it| (&it.game, &it.setup) == (&theirs.game, &theirs.setup))
                .zip(theirs.setup())
            else {
                self.boards.extend(
                    self.boards
                        .iter()
                        .all(|it| (&it.game, &it.setup) != (&theirs.game, &theirs.setup))
                        .then_some(theirs),
                );
                continue;
            };
            let new =
                || new.iter().filter(|line| line.game == theirs.game && line.setup == theirs.setup);
            // Totals may go back further than either history.
            own.played = theirs.played.max(own.played.saturating_add(new().count() as u64));
            own.won = theirs.won.max(own.won.saturating_add(
                new().filter(|line| line.verdict == Some(Verdict::Won)).count() as u64,
            ));
            own.best_streak = own.best_streak.max(theirs.best_streak);
            for entry in theirs.best {
                if own.best.iter().all(|it| it.replay != entry.replay) {
                    let place = own
                        .best
                        .iter()
                        .take_while(|it| !setup.measure().beats(entry.score, it.score))
                        .count();
                    own.best.insert(place, entry);
                    own.best.truncate(PLACES);
                }
            }
        }
    }

    pub fn end_streak(&mut self, setup: &dyn AnySetup) {
        self.position(setup).into_iter().for_each(|index| self.boards[index].streak = 0);
    }

    fn position(&self, setup: &dyn AnySetup) -> Option<usize> {
        let line = setup.line(Options::Ranked);
        self.boards.iter().position(|board| board.game == setup.game() && board.setup == line)
    }
}

impl Board {
    fn setup(&self) -> Option<Box<dyn AnySetup>> {
        GameId::named(&self.game)?.any().parse_setup(&self.setup).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::test_app::a_name;
    use crate::model::Aid;

    fn add(records: &mut Records, setup: &dyn AnySetup, score: Option<u64>, aid: Option<Aid>) {
        let outcome = Some(if score.is_some() { Verdict::Won } else { Verdict::Lost });
        let header = ReplayHeader { outcome, score, ..setup.start(0, aid).replay().header() };
        records.add(setup, &header, Date::default(), &a_name());
    }

    #[test]
    fn the_ten_best_are_kept_in_order_and_an_assisted_game_counts_for_nothing() {
        let (mut records, setup) = (Records::default(), GameId::default().any().default_setup());
        for time in [50, 30, 90, 10, 70, 20, 80, 60, 40, 100, 110, 15] {
            add(&mut records, &*setup, Some(time), None);
        }
        add(&mut records, &*setup, None, None);
        add(&mut records, &*setup, Some(200), None);
        add(&mut records, &*setup, Some(1), Some(Aid::Hint));
        let board = records.board(&*setup).unwrap();
        let times: Vec<_> = board.best.iter().map(|entry| entry.score).collect();
        assert_eq!(times, [10, 15, 20, 30, 40, 50, 60, 70, 80, 90]);
        assert_eq!([board.played, board.won, board.streak, board.best_streak], [14, 13, 1, 12]);
        assert_eq!(Records::parse(&records.encode()), Ok(records));
    }

    #[test]
    fn a_record_cannot_name_a_path() {
        let (mut records, setup) = (Records::default(), GameId::default().any().default_setup());
        add(&mut records, &*setup, Some(5), None);
        let escaping = records.encode().replace("a.a320", "../a.a320");
        assert_eq!(Records::parse(&escaping), Err(VersionedError::Damaged));
    }
}
