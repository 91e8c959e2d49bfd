//! A match from its first round to its result. Each round is an ordinary game that knows its place.

use super::starting::with_tastes;
use super::state::State;
use super::store::StoreRequest;
use super::store::profile::ProfileChange;
use super::store::rivalries::RivalryChange;
use crate::model::{
    Aid, Assignment, Controller, LONGEST_NAME, MatchRound, Options, SECOND_TASTES, Seat,
    SetupError, Side, assignments, nested,
};
use crate::play::{AnySession, AnySetup};

impl State {
    /// Of the person on that side. The two always differ, so that a tally has a meaning.
    pub fn name_at(&self, side: Side) -> String {
        let given = |side: Side| {
            Some(&self.profile.matches.names[side as usize]).filter(|it| !it.is_empty())
        };
        let owner = self.profile.name.as_ref().filter(|it| !it.is_empty());
        let left = given(Side::First).or(owner).map_or("P1", String::as_str);
        let differs = |name: &&str| name.to_lowercase() != left.to_lowercase();
        let right =
            given(Side::Second).map(String::as_str).into_iter().chain(["P2", "P1"]).find(differs);
        let name = [left, right.unwrap_or_default()][side as usize];
        name.chars()
            .take(LONGEST_NAME)
            .map(|sign| if sign.is_control() { ' ' } else { sign })
            .collect()
    }

    pub fn change_matches(&mut self, change: RivalryChange) {
        self.change_profile(ProfileChange::Match(change));
    }

    /// A setup with that player's matters of taste in the current game. They start as the owner's.
    pub fn tastes_of(&self, name: &str) -> Box<dyn AnySetup> {
        let (own, line) =
            (self.settings.setup(self.game), self.profile.matches.tastes(self.game, name));
        line.and_then(|line| own.with(&assignments(line)).ok()).unwrap_or_else(|| own.boxed())
    }

    /// `setup` as these two play it. The coach has the first seat only if it has both.
    pub fn seated(
        &self,
        setup: &dyn AnySetup,
        seats: &[Seat; 2],
    ) -> Result<Box<dyn AnySetup>, SetupError> {
        let (any, [left, right]) = (self.game.any(), seats);
        let (pairing, mut line) = (any.pairing(), String::new());
        match right {
            Seat::Person(name) if any.preview().is_some() => {
                let tastes = nested(&self.tastes_of(name).line(Options::Preferences));
                line = format!("{} {SECOND_TASTES}={tastes}", pairing.people);
            }
            Seat::Person(_) => line.push_str(pairing.people),
            Seat::Coach(_) => {
                // An opponent's card may choose a board too, before its level.
                let level = pairing.card(right).and_then(|card| card.setup.rsplit(' ').next());
                line.extend([pairing.coach, " ", level.unwrap_or_default()]);
            }
        }
        let tastes = self.tastes_of(if let Seat::Person(name) = left { name } else { "" });
        with_tastes(setup, &*tastes, assignments(&line))
    }

    /// As the command line asks: `setup` says who plays, and `given` overrules a match's own options.
    pub fn launch_match(
        &mut self,
        setup: &dyn AnySetup,
        given: &[Assignment],
        first_to: u8,
        seed: Option<u64>,
    ) -> Result<(), SetupError> {
        let right = match setup.second() {
            Some(Controller::Coach(strength)) => Seat::Coach(strength),
            _ => Seat::Person(self.name_at(Side::Second)),
        };
        let seats = [Seat::Person(self.name_at(Side::First)), right];
        let setup = self.seated(setup, &seats)?.with(given)?;
        self.start_match(&*setup, MatchRound::first(seats, first_to), seed);
        Ok(())
    }

    /// The game in progress waits.
    pub fn start_match(&mut self, setup: &dyn AnySetup, round: MatchRound, seed: Option<u64>) {
        let dealt = seed.unwrap_or_else(|| self.seeds.next_u64());
        self.set_aside();
        self.begin(setup.start_round(dealt, seed.map(|_| Aid::KnownBoard), Some(round)));
    }

    /// What follows the round that is over, with the sides exchanged. `None` outside a match.
    pub fn next_round(&self) -> Option<Box<dyn AnySession>> {
        let session = &self.slot().session;
        let (board, setup) = (session.scoreboard()?, session.setup());
        let line = setup.line(Options::All);
        let turn = board.pairing.turns.map(|turns| turns[usize::from(line.contains(turns[0]))]);
        let setup = setup.with(&assignments(turn.unwrap_or_default())).ok()?;
        let aid = session.replay().header().aids.take(&Aid::KnownBoard);
        Some(setup.start_round(
            session.seed().wrapping_add(1),
            aid,
            Some(board.round.next(board.outcome)),
        ))
    }

    /// The next round, or else this one afresh. Returns whether the game is part of a match.
    pub fn restart_round(&mut self) -> bool {
        let seed = self.slot().session.scoreboard().is_some().then(|| self.seeds.next_u64());
        let session = &self.slot().session;
        let round = match (seed, session.scoreboard()) {
            _ if self.slot().is_over() => self.next_round(),
            (Some(seed), Some(board)) => {
                Some(session.setup().start_round(seed, None, Some(board.round.clone())))
            }
            _ => None,
        };
        let Some(round) = round else { return false };
        self.begin(round);
        // Filing the last round has taken its save away.
        self.store(
            self.slot().holds_a_match().then(|| StoreRequest::Save(self.slot().session.replay())),
        );
        true
    }

    /// For a round that has just been filed: keeps the score, so that no kill can lose it.
    pub fn count_round(&mut self) {
        let Some(board) = self.slot().session.scoreboard() else { return };
        match (board.winner(), &board.round.seats) {
            (None, _) => {
                self.store(self.next_round().map(|next| StoreRequest::Save(next.replay())))
            }
            (_, [Seat::Coach(_), _]) => {}
            (Some(side), seats) => {
                let [winner, loser] = [side, side.other()].map(|side| seats[side as usize].clone());
                self.change_matches(RivalryChange::Decided {
                    game: self.game,
                    date: self.date(),
                    winner,
                    loser,
                });
            }
        }
    }
}
