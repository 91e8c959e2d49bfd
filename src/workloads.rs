//! The work that `benches/` times. None of this is part of the public interface.

pub use crate::games::workloads::*;

use crate::engine::coach::Effort;
use crate::engine::session::{Driver, Output, Phase};
use crate::engine::{Millis, Random};
use crate::games::GameId;

const HOUR: Millis = 3_600_000;

/// Has the coach play `game` for an hour. Returns the work of one seek to a random moment of it.
pub fn seeking(game: &str, setup: &str) -> impl FnMut() + use<> {
    let cabinet = GameId::named(game).expect("the game exists").cabinet();
    let mut session = cabinet.parse_setup(setup).expect("the setup is valid").start(1, None);
    let mut out = Output::default();
    session.set_driver(Driver::Coach(Effort::Light), &mut out);
    while session.now() < HOUR {
        assert_eq!(session.phase(), Phase::Running, "the game should last an hour");
        out.tasks.drain(..).for_each(|task| task(&|| 0));
        out.cues.clear();
        session.pass(50, &mut out);
    }
    let (mut playback, mut random) = (session.recording().playback(), Random::new(1));
    move || playback.seek(random.below(HOUR as usize) as Millis)
}
