//! The forms that open the window.

use clap::Args;

use super::Failure;
use super::games::{GameChoice, any_game, choice};
use super::source::Source;
use crate::app::store::Folders;
use crate::app::store::settings::{LanguageChoice, MAX_SCALE};
use crate::app::{Launch, Opened};
use crate::desktop;
use crate::games::GameId;
use crate::model::{Launcher, Switch};

#[derive(Args, Default, PartialEq)]
pub struct WindowFlags {
    /// The window's size, in multiples of 320x240
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_SCALE.into()))]
    scale: Option<u8>,
    /// Start with the sound off
    #[arg(long)]
    mute: bool,
    /// The language in the window
    #[arg(long, value_parser = choice::<LanguageChoice>(), ignore_case = true)]
    lang: Option<LanguageChoice>,
}

impl WindowFlags {
    /// `outer` came before the game's name.
    pub fn show(
        self,
        outer: Self,
        launch: Launch,
        engine: Option<Launcher>,
        folders: Folders,
    ) -> Result<(), Failure> {
        Ok(desktop::play(folders, launch, engine, |general| {
            if let Some(scale) = self.scale.or(outer.scale) {
                (general.scale, general.full_screen) = (Some(scale), Switch::Off);
            }
            general.language = self.lang.or(outer.lang).unwrap_or(general.language);
            if self.mute || outer.mute {
                general.sound = Switch::Off;
            }
        })?)
    }
}

#[derive(Args, Default, PartialEq)]
pub struct PlayFlags {
    /// Deal a new game from this seed. It sets no record
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    window: WindowFlags,
}

pub fn home(flags: PlayFlags, folders: Folders) -> Result<(), Failure> {
    flags.window.show(WindowFlags::default(), Launch::Home { seed: flags.seed }, None, folders)
}

pub fn game(
    choice: GameChoice<PlayFlags>,
    outer: PlayFlags,
    folders: Folders,
) -> Result<(), Failure> {
    let choice = choice.read_files()?;
    choice.setup()?;
    if let Some((launcher, farewell)) = choice.rival.as_ref().zip(choice.game.any().farewell()) {
        // A trial, so that a wrong command is told here and not as a forfeit.
        let mut link = launcher().map_err(|fault| Failure::of("--rival", fault))?;
        std::thread::spawn(move || link.part(farewell));
    }
    let GameChoice { game, options, rival, first_to, flags } = choice;
    let (has_engine, seed) = (rival.is_some(), flags.seed.or(outer.seed));
    let launch = Launch::Game { game, options, has_engine, seed, first_to };
    flags.window.show(outer.window, launch, rival, folders)
}

/// Open a replay, a board or a position in the window
#[derive(Args)]
#[command(after_help = "Example:\n  arcade320 open game.a320")]
pub struct Open {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    window: WindowFlags,
}

impl Open {
    pub fn run(self, folders: Folders) -> Result<(), Failure> {
        let launch = Opened::of(self.source.read_for_window()?, false)
            .map(Launch::Opened)
            .map_err(|cause| Failure::of(&self.source, cause))?;
        self.window.show(WindowFlags::default(), launch, None, folders)
    }
}

/// Open the lessons and puzzles in the window
#[derive(Args)]
#[command(after_help = "Example:\n  arcade320 learn gomoku")]
pub struct Learn {
    #[arg(value_parser = any_game(), ignore_case = true)]
    game: Option<GameId>,
    #[command(flatten)]
    window: WindowFlags,
}

impl Learn {
    pub fn run(self, folders: Folders) -> Result<(), Failure> {
        self.window.show(
            WindowFlags::default(),
            Launch::Learn(self.game.unwrap_or_default()),
            None,
            folders,
        )
    }
}
