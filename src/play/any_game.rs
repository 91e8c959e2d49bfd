//! A game with its type hidden, which is how the app and the command line hold it.

use std::marker::PhantomData;
use std::sync::Arc;

use super::challenge::set_up;
use super::{
    AnyFormat, AnyPlayback, AnyReplay, AnySetup, AnyTeacher, Card, Control, Game, GameInfo,
    GameWorker, Legend, Match, Pairing, Parcel, Playback, Preview, SetupOf, StudyKit, TeacherOf,
    View, Worker,
};
use crate::model::{
    Achievement, Assignment, Budget, Challenge, CodeError, DailyStart, Day, Facts, Flag, Launcher,
    Malformed, Options, ReplayError, ReplayHeader, ReplayReader, Server, Setup, SetupError,
    Statistic, VerifiedReplay, exports_of, never_on_a_page,
};

/// A game of any kind.
pub trait AnyGame: Sync {
    fn info(&self) -> GameInfo;
    fn controls(&self) -> &'static [Control];
    fn legends(&self) -> &'static [Legend];
    fn cards(&self) -> &'static [Card];
    fn friendliest(&self) -> usize;
    fn pairing(&self) -> Pairing;
    fn preview(&self) -> Option<Preview>;
    fn modifies_clicks(&self) -> bool;
    fn server(&self) -> Option<Server>;
    /// Under a file name that begins so, the program is this game's engine.
    fn program_prefix(&self) -> Option<&'static str>;
    fn farewell(&self) -> Option<&'static str>;
    fn has_openings(&self) -> bool;
    fn result_facts(&self) -> &'static [&'static str];
    /// The option that a game against a rival needs, if there can be one.
    fn rival_needs(&self) -> Option<Assignment<'static>>;
    fn flags(&self) -> Vec<Flag>;
    fn formats(&self) -> Vec<&'static dyn AnyFormat>;
    /// The extensions that its games can be written under.
    fn exports(&self) -> Vec<&'static str>;
    fn statistics(&self) -> &'static [Statistic];
    fn achievements(&self) -> Vec<Achievement>;
    fn summary_is_searched(&self) -> bool;
    fn daily(&self, day: Day) -> DailyStart;
    /// The day whose challenge a game is, if it is one.
    fn day_of(&self, setup: &dyn AnySetup, seed: u64) -> Option<Day>;
    fn set_up(&self, challenge: &Challenge) -> Result<Arc<dyn AnyReplay>, CodeError>;
    fn teacher(&self) -> &'static dyn AnyTeacher;
    fn study_kit(&self) -> StudyKit;
    /// The keys of its view that also work on a replay.
    fn watching(&self) -> &'static [Legend];
    fn default_setup(&self) -> Box<dyn AnySetup>;
    fn parse_setup(&self, line: &str) -> Result<Box<dyn AnySetup>, SetupError>;
    /// Reads the rest of a file whose header names this game.
    fn read(
        &self,
        header: &ReplayHeader,
        reader: &mut ReplayReader,
        budget: &Budget,
    ) -> Result<Arc<dyn AnyReplay>, ReplayError>;
    fn unpack(&self, playback: Parcel) -> Box<dyn AnyPlayback>;
    fn worker(&self, launcher: Option<Launcher>) -> Box<dyn Worker>;
    /// `None` if the match was stopped.
    fn play_match(&self, setup: &dyn AnySetup, games: &Match) -> Result<Option<Facts>, Malformed>;
}

pub struct GameOf<G>(PhantomData<G>);

impl<G> GameOf<G> {
    pub const NEW: Self = Self(PhantomData);
}

impl<G: Game> AnyGame for GameOf<G> {
    fn info(&self) -> GameInfo {
        G::INFO
    }

    fn controls(&self) -> &'static [Control] {
        G::View::CONTROLS
    }

    fn legends(&self) -> &'static [Legend] {
        G::View::LEGENDS
    }

    fn cards(&self) -> &'static [Card] {
        G::View::CARDS
    }

    fn friendliest(&self) -> usize {
        G::View::FRIENDLIEST
    }

    fn pairing(&self) -> Pairing {
        G::View::PAIRING
    }

    fn preview(&self) -> Option<Preview> {
        G::View::PREVIEW
    }

    fn modifies_clicks(&self) -> bool {
        G::View::MODIFIES_CLICKS
    }

    fn server(&self) -> Option<Server> {
        never_on_a_page!();
        G::PROTOCOL.map(|protocol| protocol.server)
    }

    fn program_prefix(&self) -> Option<&'static str> {
        G::PROTOCOL?.program_prefix
    }

    fn farewell(&self) -> Option<&'static str> {
        G::PROTOCOL.map(|protocol| protocol.farewell)
    }

    fn has_openings(&self) -> bool {
        G::OPENINGS.is_some()
    }

    fn rival_needs(&self) -> Option<Assignment<'static>> {
        G::PROTOCOL.map(|protocol| protocol.needs.into())
    }

    fn result_facts(&self) -> &'static [&'static str] {
        G::RESULT_FACTS
    }

    fn flags(&self) -> Vec<Flag> {
        G::Setup::OPTIONS
            .iter()
            .map(|option| option.flag)
            .filter(|flag| !flag.is_internal)
            .collect()
    }

    fn formats(&self) -> Vec<&'static dyn AnyFormat> {
        never_on_a_page!();
        G::FORMATS.iter().map(|format| format as _).collect()
    }

    fn exports(&self) -> Vec<&'static str> {
        let writable = const { exports_of(G::FORMATS) }.into_iter().flatten();
        ["a320"].into_iter().chain(writable.map(|format| format.extensions[0])).collect()
    }

    fn statistics(&self) -> &'static [Statistic] {
        G::STATISTICS
    }

    fn achievements(&self) -> Vec<Achievement> {
        G::AWARDS
            .iter()
            .map(|award| award.achievement)
            .chain([Achievement::REGULAR, Achievement::SCHOLAR])
            .collect()
    }

    fn summary_is_searched(&self) -> bool {
        G::IS_SEARCHED
    }

    fn daily(&self, day: Day) -> DailyStart {
        G::daily(day)
    }

    fn day_of(&self, setup: &dyn AnySetup, seed: u64) -> Option<Day> {
        let day = Day::of_seed(seed)?;
        let DailyStart::Game(challenge) = G::daily(day) else { return None };
        (G::Setup::parse(&challenge.setup).ok()?.line(Options::Ranked)
            == setup.line(Options::Ranked))
        .then_some(day)
    }

    fn set_up(&self, challenge: &Challenge) -> Result<Arc<dyn AnyReplay>, CodeError> {
        Ok(Arc::new(set_up::<G>(challenge)?))
    }

    fn teacher(&self) -> &'static dyn AnyTeacher {
        &TeacherOf::<G>(PhantomData)
    }

    fn study_kit(&self) -> StudyKit {
        G::STUDY
    }

    fn watching(&self) -> &'static [Legend] {
        G::View::WATCHING
    }

    fn default_setup(&self) -> Box<dyn AnySetup> {
        Box::new(SetupOf::<G>(G::Setup::default()))
    }

    fn parse_setup(&self, line: &str) -> Result<Box<dyn AnySetup>, SetupError> {
        Ok(Box::new(SetupOf::<G>(G::Setup::parse(line)?)))
    }

    fn read(
        &self,
        header: &ReplayHeader,
        reader: &mut ReplayReader,
        budget: &Budget,
    ) -> Result<Arc<dyn AnyReplay>, ReplayError> {
        Ok(Arc::new(VerifiedReplay::<G>::read(header, reader, budget)?))
    }

    fn unpack(&self, playback: Parcel) -> Box<dyn AnyPlayback> {
        Box::new(playback.open::<Playback<G>>())
    }

    fn worker(&self, launcher: Option<Launcher>) -> Box<dyn Worker> {
        never_on_a_page!();
        GameWorker::<G>::boxed(launcher)
    }

    fn play_match(&self, setup: &dyn AnySetup, games: &Match) -> Result<Option<Facts>, Malformed> {
        never_on_a_page!();
        games.play::<G>(&SetupOf::<G>::of(setup).0)
    }
}
