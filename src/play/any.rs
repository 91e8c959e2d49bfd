//! A setup, a replay, a session and a playback with their game's type hidden, as the app holds them.

use std::sync::Arc;

use super::{
    AppContext, Control, Counsel, Game, Gesture, Legend, NAMELESS, Name, Output, Pace, Parcel,
    Scoreboard, TouchLayout,
};
use crate::gfx::Rect;
use crate::model::{
    Aid, Assignment, Budget, Code, Controller, Date, Effort, Ending, ExportError, Facts,
    HintOptions, HintStage, IllegalAction, Mark, MatchRound, Measure, Millis, Moment, NoAdvice,
    Options, Player, ReplayHeader, Review, Setup, SetupError, Shown, Side, Study, Summary, Timed,
    Track,
};
use crate::sound::Cue;
use crate::text::{Language, Text};
use crate::ui::Painter;

/// A row of the new-game menu as it stands.
pub struct MenuRow {
    /// For [`AnySetup::stepped`].
    pub id: usize,
    /// Its flag's name.
    pub option: &'static str,
    pub label: Text,
    pub value: Shown,
}

impl MenuRow {
    /// What its value means, or else the option.
    pub fn about(&self) -> Option<Text> {
        let value = if let Shown::Choice(value) = self.value { Text::about(value) } else { None };
        // A value of one game's may be an option of another's.
        let name = self.label.0.split_once('.')?.1;
        value.or(Text::about(name).filter(|_| Text::find(&format!("value.{name}")).is_none()))
    }
}

/// A valid setup of any game.
pub trait AnySetup: Send + Sync {
    fn game(&self) -> &'static str;
    fn boxed(&self) -> Box<dyn AnySetup>;
    fn line(&self, options: Options) -> String;
    fn measure(&self) -> Measure;
    /// Whether its games are won or lost, and not only scored.
    fn counts_wins(&self) -> bool;
    /// Whether giving it up counts as not winning.
    fn is_ranked(&self) -> bool;
    fn shows_pace(&self) -> bool;
    fn illustrate(&self, scene: Option<&str>, area: Rect, painter: &mut Painter);
    /// With some options changed, and fit for a new game.
    fn with(&self, values: &[Assignment]) -> Result<Box<dyn AnySetup>, SetupError>;
    fn rows(&self, options: Options) -> Vec<MenuRow>;
    fn stepped(&self, row: usize, by: i32) -> Box<dyn AnySetup>;
    /// Who plays the second side, if there is one.
    fn second(&self) -> Option<Controller>;
    fn start_round(
        &self,
        seed: u64,
        aid: Option<Aid>,
        round: Option<MatchRound>,
    ) -> Box<dyn AnySession>;
    fn start(&self, seed: u64, aid: Option<Aid>) -> Box<dyn AnySession> {
        self.start_round(seed, aid, None)
    }
    /// In a few words: its card's name, or else the first two ranked options, and any others that have been changed.
    fn describe(&self, language: Language) -> String;
}

pub struct SetupOf<G: Game>(pub G::Setup);

impl<G: Game> SetupOf<G> {
    pub fn of(setup: &dyn AnySetup) -> Self {
        Self(G::Setup::parse(&setup.line(Options::All)).expect("it is this game's setup"))
    }
}

/// A verified replay of any game.
pub trait AnyReplay: Send + Sync {
    fn header(&self) -> ReplayHeader;
    fn setup(&self) -> Box<dyn AnySetup>;
    /// Its `.a320` file. `date` is used if it has none of its own.
    fn encode(&self, date: Option<Date>) -> String;

    /// `None` if its game has no such format.
    fn export(&self, extension: &str) -> Option<Result<Vec<u8>, ExportError>>;
    fn facts(&self) -> Facts;
    /// The coach's advice at its end.
    fn hint(&self, options: HintOptions, budget: &Budget) -> Result<Facts, NoAdvice>;
    fn review(&self, budget: &Budget) -> Review;
    /// The costliest mistakes that can be tried again, in order of time.
    fn moments(&self, budget: &Budget) -> Vec<Moment>;
    /// It plays the whole game once, so this is no work for the window's thread.
    fn playback(&self, budget: &Budget) -> Box<dyn AnyPlayback>;
    /// The same actions under another setup of its game.
    fn under(&self, setup: &dyn AnySetup) -> Result<Arc<dyn AnyReplay>, IllegalAction>;
    /// Plays on from its end.
    fn resume(&self) -> Box<dyn AnySession>;
    /// A new game from its start, with the matters of taste of `own`.
    fn again(&self, own: &dyn AnySetup, aid: Option<Aid>) -> Box<dyn AnySession>;
    /// The same, with this run as a ghost.
    fn race(&self, own: &dyn AnySetup) -> Box<dyn AnySession>;
    fn track(&self) -> Track;
    /// What the history keeps of it. Help earns nothing.
    fn summary(&self, budget: &Budget) -> Summary;
    /// With no play yet, that of its challenge.
    fn code(&self) -> Code;
    /// The code of its start alone.
    fn challenge(&self) -> Code;
    /// In the form that its community pastes, if there is one.
    fn as_text(&self) -> Option<String>;
    /// Of its end. `None` if its board is too large for one.
    fn study(&self) -> Option<Study>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before the first move. The clock has not started.
    Ready,
    Running,
    Over(Ending),
    /// Stopped at the limits of a replay file.
    Full,
}

/// A session of any game.
pub trait AnySession {
    fn setup(&self) -> Box<dyn AnySetup>;
    fn phase(&self) -> Phase;
    /// The play time so far.
    fn now(&self) -> Millis;
    fn seed(&self) -> u64;
    fn is_assisted(&self) -> bool;
    fn add_aid(&mut self, aid: Aid);
    /// Sets it against the best run, unless it has a ghost.
    fn set_best_run(&mut self, best: Option<Track>);
    /// In a match.
    fn scoreboard(&self) -> Option<Scoreboard<'_>>;
    /// Of one of two people.
    fn name_of(&self, side: Side) -> Name<'_> {
        self.scoreboard().map_or(Name::Fixed(NAMELESS[side as usize]), |it| it.name(side))
    }
    /// Whether two people play at once, each with keys of their own.
    fn is_paired(&self) -> bool;
    fn is_turn_of(&self, side: Side) -> bool;
    /// Hands one such player's side to the coach, until they press a key.
    fn hand_over(&mut self, player: Player);
    /// Whether the coach plays for everyone.
    fn is_coached(&self) -> bool;
    /// Hands the people's sides to the coach, or with `None` takes them back.
    fn set_coached(&mut self, effort: Option<Effort>, out: &mut Output);
    /// Puts an outside engine in the computer's place, if the game has one and a protocol.
    fn use_engine(&mut self);
    /// Lets time pass, and takes any answers that the coach has given.
    fn pass(&mut self, elapsed: Millis, out: &mut Output);
    fn handle(&mut self, gesture: Gesture, out: &mut Output);
    /// Lets go of all that is held, and stops the coach until time passes again. An opponent keeps its plan.
    fn suspend(&mut self);
    /// Asks for a hint from `first` on, shows its next step, or puts it away.
    fn hint_for(&mut self, player: Player, first: HintStage, out: &mut Output);
    fn hint(&mut self, first: HintStage, out: &mut Output) {
        self.hint_for(Player::One, first, out);
    }
    /// How much time may pass before something happens or the picture changes.
    fn quiet_for(&self) -> Option<Millis>;
    fn draw(&self, painter: &mut Painter, app: AppContext);
    fn pace(&self) -> Pace;
    fn touch(&self) -> TouchLayout;
    fn legends(&self) -> &'static [Legend];
    fn is_in_danger(&self) -> bool;
    /// Starts the clock with no move.
    fn start(&mut self);
    fn replay(&self) -> Arc<dyn AnyReplay>;
    fn is_from_file(&self) -> bool;
    /// A new, assisted game with the same deal.
    fn rematch(&self) -> Box<dyn AnySession>;
}

/// A playback of any game.
pub trait AnyPlayback {
    fn now(&self) -> Millis;
    fn replay(&self) -> Arc<dyn AnyReplay>;
    /// For [`AnyGame::unpack`](super::AnyGame::unpack).
    fn pack(self: Box<Self>) -> Parcel;
    /// With a little extra for a finished game's last animation.
    fn length(&self) -> Millis;
    fn play_to(&mut self, time: Millis, cues: &mut Vec<Cue>);
    fn seek(&mut self, time: Millis);
    fn seek_mark(&mut self, mark: &Mark);
    /// Goes to the next moment (1) or the last one (-1) at which something happens.
    fn step(&mut self, by: i32);
    /// The same for a move or a piece.
    fn step_move(&mut self, by: i32);
    /// One of its view's [own keys](super::View::WATCHING).
    fn press(&mut self, control: Control);
    /// Keeps the coach's advice up with the moment shown, for a hint at `stage` or for an overlay.
    fn follow(&mut self, stage: Option<HintStage>, counsel: &mut Counsel, out: &mut Output);
    fn study(&self) -> Option<Study>;
    /// When the picture will next change.
    fn next_change(&self) -> Option<Millis>;
    fn draw(
        &self,
        painter: &mut Painter,
        app: AppContext,
        remark: Option<&Mark>,
        chances: &[Timed<u8>],
    );
    /// A game that goes on from the moment shown, unless it is over by then.
    fn take_over(&self) -> Option<Box<dyn AnySession>>;
}
