//! The screens, which lie on a stack over the current game.

mod game;
mod handling;
mod home;
mod learn;
mod loading;
mod menu;
mod modes;
mod question;
mod screen;
mod tabs;
mod viewer;

pub use game::GameScreen;
pub use home::HomeScreen;
#[cfg(test)]
pub use learn::ExerciseScreen;
pub use learn::{LearnScreen, ReviewScreen};
pub use loading::LoadingScreen;
pub use menu::MenuScreen;
pub use modes::ModesScreen;
pub use question::QuestionScreen;
pub use screen::*;
pub use viewer::ViewerScreen;
