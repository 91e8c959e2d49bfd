//! From a game to the challenge that gives its start, and back.

use super::{AnySetup, Game, Session};
use crate::model::{
    Aid, Budget, Challenge, CodeError, Options, Recorded, Replay, Setup, VerifiedReplay,
    assignments, parse_action,
};

/// The deal and a first move.
const MOST_ACTIONS: usize = 2;

/// As a known board.
pub fn set_up<G: Game>(challenge: &Challenge) -> Result<VerifiedReplay<G>, CodeError> {
    if challenge.actions.len() > MOST_ACTIONS {
        return Err(CodeError::invalid("a challenge begins with two actions at most"));
    }
    let setup = G::Setup::parse(&challenge.setup).map_err(CodeError::invalid)?.for_new_game();
    let (mut game, mut replay) =
        (G::new(&setup, challenge.seed), Replay::<G>::new(setup, challenge.seed));
    for text in &challenge.actions {
        let (side, action) =
            parse_action(&game, text).ok_or(CodeError::invalid("not an action of its game"))?;
        let prelude = if game.needs_dealer(&action) {
            replay.setup.check_new().map_err(CodeError::invalid)?;
            game.deal(&action, &Budget::STEADY)
        } else {
            game.prelude(&action)
        };
        for what in prelude.into_iter().chain([action]) {
            game.apply(side, &what, &mut Vec::new()).map_err(CodeError::invalid)?;
            replay.actions.push(Recorded { at: 0, side, what });
        }
    }
    if game.same_deal().is_none() {
        replay.setup.check_new().map_err(CodeError::invalid)?;
    }
    replay.aids.insert(Aid::KnownBoard);
    Ok(VerifiedReplay::trusted(replay, game))
}

/// The deal is spelt out only where the seed does not give it.
pub fn challenge_of<G: Game>(VerifiedReplay { replay, end, .. }: &VerifiedReplay<G>) -> Challenge {
    let own = replay.setup.line(Options::Ranked);
    let mut options: Vec<_> = own.split(' ').collect();
    // One option may change another's default, so each is tried without.
    for place in (0..options.len()).rev() {
        let left_out = options.remove(place);
        if !G::Setup::parse(&options.join(" ")).is_ok_and(|it| it.line(Options::Ranked) == own) {
            options.insert(place, left_out);
        }
    }
    let actions = Vec::from_iter(G::first_move(replay).map(|action| action.to_string()));
    let mut challenge = Challenge { setup: options.join(" "), seed: replay.seed, actions };
    if let Some(deal) = end.same_deal()
        && set_up::<G>(&challenge).ok().and_then(|it| it.end.same_deal()).as_ref() != Some(&deal)
    {
        challenge.actions.insert(0, deal.to_string());
    }
    challenge
}

/// A new game from the start of `source`, with the matters of taste of `own`.
pub fn again<G: Game>(
    source: &VerifiedReplay<G>,
    own: &dyn AnySetup,
    aid: Option<Aid>,
) -> Session<G> {
    let (tastes, Replay { setup, seed, .. }) = (own.line(Options::Preferences), &*source.replay);
    let setup = setup.clone().with(assignments(&tastes)).unwrap_or_else(|_| setup.clone());
    let first = G::first_move(&source.replay);
    let has_begun = first.is_some();
    let actions = source
        .end
        .same_deal()
        .into_iter()
        .chain(first)
        .map(|what| Recorded::by_first(0, what))
        .collect();
    Session::from_deal(
        Replay {
            actions,
            aids: aid.into_iter().collect(),
            ..Replay::new(setup.for_new_game(), *seed)
        },
        has_begun,
    )
}
