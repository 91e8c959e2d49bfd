//! What the player has chosen: general options, keys, and the last setup of each game.

mod edit;
mod file;

pub use edit::{Edit, EditError};
pub use file::{Complaint, Newer};

use crate::app::input::Keymap;
use crate::games::GameId;
use crate::model::{
    Flag, Setup, SetupOption, SetupRow, Shown, Switch, choice_option, nudged, number, number_option,
};
use crate::play::AnySetup;
use crate::text::{Language, Text};
use crate::ui::{Look, Theme};

pub const MAX_SCALE: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum LanguageChoice {
    /// That of the system's locale.
    Auto,
    En,
    Zh,
    Vi,
}

/// Declared like a game's setup, which gives its rows in the menu and its lines in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct General {
    /// `None` suits the screen.
    pub scale: Option<u8>,
    pub full_screen: Switch,
    pub fill: Switch,
    pub sound: Switch,
    pub volume: u8,
    pub music: u8,
    /// Whether the games for thinking have music too.
    pub calm_music: Switch,
    pub countdown: Switch,
    pub hint_steps: Switch,
    /// Whether a game is set against the best run as it goes.
    pub pace: Switch,
    pub language: LanguageChoice,
    pub theme: Theme,
    pub flashes: Switch,
    pub screenshot_scale: u8,
}

impl Default for General {
    fn default() -> Self {
        Self {
            scale: None,
            full_screen: Switch::Off,
            fill: Switch::Off,
            sound: Switch::On,
            volume: 7,
            music: 6,
            calm_music: Switch::Off,
            countdown: Switch::On,
            hint_steps: Switch::On,
            pace: Switch::On,
            language: LanguageChoice::Auto,
            theme: Theme::Classic,
            flashes: Switch::On,
            screenshot_scale: 1,
        }
    }
}

impl Setup for General {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        SetupOption {
            flag: Flag::new("scale", "N", "auto, or 1 to 8"),
            get: |general| Some(general.scale.map_or("auto".into(), |scale| scale.to_string())),
            set: |general, text| {
                general.scale =
                    (text != "auto").then(|| number(text, 1..=MAX_SCALE)).transpose()?;
                Ok(())
            },
            rows: &[SetupRow {
                label: Text("settings.scale"),
                show: |general| {
                    Some(
                        general
                            .scale
                            .map_or(Shown::Choice("suited"), |scale| Shown::Number(scale.into())),
                    )
                },
                step: |general, by| {
                    general.scale = Some(nudged(general.scale.unwrap_or(0), by, 0..=MAX_SCALE))
                        .filter(|&scale| scale > 0)
                },
            }],
        },
        choice_option!(full_screen, "full-screen", Text("settings.full-screen"), "true or false"),
        choice_option!(fill, "fill", Text("settings.fill"), "true or false"),
        choice_option!(sound, "sound", Text("settings.sound"), "true or false"),
        number_option!(volume, 0..=10, by 1, "volume", Text("settings.volume"), "0 to 10"),
        number_option!(music, 0..=10, by 1, "music", Text("settings.music"), "0 to 10"),
        choice_option!(calm_music, "calm-music", Text("settings.calm-music"), "true or false"),
        choice_option!(countdown, "countdown", Text("settings.countdown"), "true or false"),
        choice_option!(hint_steps, "hint-steps", Text("settings.hint-steps"), "true or false"),
        choice_option!(pace, "pace", Text("settings.pace"), "true or false"),
        choice_option!(language, "language", Text("settings.language"), "auto, en, zh or vi"),
        choice_option!(
            theme,
            "theme",
            Text("settings.theme"),
            "classic, dark, colour-blind or green"
        ),
        choice_option!(flashes, "flashes", Text("settings.flashes"), "true or false"),
        number_option!(
            screenshot_scale, 1..=MAX_SCALE, by 1,
            "screenshot-scale", Text("settings.screenshot-scale"), "1 to 8"
        ),
    ];
}

impl General {
    pub fn look(&self, system: Language) -> Look {
        let language = match self.language {
            LanguageChoice::Auto => system,
            LanguageChoice::En => Language::En,
            LanguageChoice::Zh => Language::Zh,
            LanguageChoice::Vi => Language::Vi,
        };
        Look { theme: self.theme, language, flashes: self.flashes == Switch::On }
    }

    /// Of one of the volumes, from 0 to 1. Squared, so that the steps sound even.
    pub fn loudness(&self, volume: u8) -> f32 {
        if self.sound == Switch::On { (f32::from(volume) / 10.0).powi(2) } else { 0.0 }
    }
}

pub struct Settings {
    pub general: General,
    pub keymap: Keymap,
    setups: Vec<Box<dyn AnySetup>>,
    /// By game: whether the player has ever picked a setup.
    is_chosen: [bool; GameId::COUNT],
}

impl Default for Settings {
    fn default() -> Self {
        let setups = GameId::all().map(|game| game.any().default_setup()).collect();
        Self {
            general: General::default(),
            keymap: Keymap::default(),
            setups,
            is_chosen: Default::default(),
        }
    }
}

impl Settings {
    /// The setup that a new game takes.
    pub fn setup(&self, game: GameId) -> &dyn AnySetup {
        &*self.setups[game.index()]
    }

    pub fn remember(&mut self, game: GameId, setup: Box<dyn AnySetup>) {
        (self.setups[game.index()], self.is_chosen[game.index()]) = (setup, true);
    }

    /// For a game whose setup the player has never picked.
    pub fn suggest(&mut self, game: GameId, setup: Box<dyn AnySetup>) {
        self.setups[game.index()] = setup;
    }

    pub fn has_setup(&self, game: GameId) -> bool {
        self.is_chosen[game.index()]
    }
}
