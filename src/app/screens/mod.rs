//! The screens, which lie on a stack over the current game.

mod daily;
mod game;
mod handling;
mod home;
mod learn;
mod loading;
mod lobby;
mod medals;
mod menu;
mod modes;
mod name;
mod progress;
mod question;
mod screen;
mod study;
mod tabs;
mod text_entry;
mod typing;
mod viewer;
mod winner;

pub use daily::{DailyScreen, open_daily};
pub use game::GameScreen;
pub use home::HomeScreen;
pub use learn::{ExerciseScreen, LearnScreen, ReviewScreen};
pub use loading::LoadingScreen;
pub use lobby::LobbyScreen;
pub use menu::MenuScreen;
pub use modes::ModesScreen;
pub use progress::ProgressScreen;
pub use question::QuestionScreen;
pub use screen::*;
pub use study::{GamesScreen, StudyScreen};
pub use viewer::ViewerScreen;
#[cfg(test)]
pub use {name::NameScreen, winner::WinnerScreen};
