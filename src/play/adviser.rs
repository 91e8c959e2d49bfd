//! What the coach tells a player: hints, and a word after a loss.

use super::{Advice, CoachHandle, Game, Output, Pending, Phase, Recorder, Simulation, View};
use crate::model::{
    Aid, Coach, Controller, Ending, HintStage, HintStep, Mark, Player, Side, Verdict,
};

enum Hint<G: Game> {
    Asked(Pending<Option<Advice<G>>>),
    Given(Option<Advice<G>>),
}

pub struct Adviser<G: Game> {
    pub coach: CoachHandle<G>,
    /// In an exercise, what the hints lead to.
    pub goal: Option<G::Goal>,
    /// Whom the hints are for.
    player: Player,
    hint: Option<Hint<G>>,
    /// The side and the turn that the hint is for.
    hint_turn: Option<(Side, u64)>,
    /// Whether the view was asking at every turn.
    is_followed: bool,
    stage: HintStage,
    /// Whether its words still hold. In a game that does not wait, the clock stands meanwhile.
    is_being_read: bool,
    post_mortem: Option<Pending<Option<Mark>>>,
    pub remark: Option<Mark>,
}

/// The side for which `player` has something to decide, and its turn.
fn own_turn<G: Game>(recorder: &Recorder<G>, player: Player) -> Option<(Side, u64)> {
    let sides = Side::BOTH.into_iter().zip(G::controllers(&recorder.replay.setup));
    let mut own = sides.filter(|&(_, controller)| controller == Some(Controller::Person(player)));
    own.find_map(|(side, _)| Some((side, recorder.at.head.game.turn(side)?)))
}

impl<G: Game> Adviser<G> {
    pub fn new() -> Self {
        let coach = CoachHandle::new();
        Self {
            coach,
            goal: None,
            player: Player::One,
            hint: None,
            hint_turn: None,
            is_followed: false,
            stage: HintStage::Move,
            is_being_read: false,
            post_mortem: None,
            remark: None,
        }
    }

    /// The other player's hint goes.
    pub fn turn_to(&mut self, player: Player) {
        self.hint.take_if(|_| self.player != player);
        self.player = player;
    }

    fn given(&self) -> Option<&Advice<G>> {
        if let Some(Hint::Given(advice)) = &self.hint { advice.as_ref() } else { None }
    }

    /// Once the hint has come as far as the move.
    pub fn advice(&self) -> Option<&Advice<G>> {
        self.given().filter(|_| self.stage == HintStage::Move)
    }

    pub fn step(&self) -> Option<(HintStage, &HintStep)> {
        let explanation = G::Coach::explanation(self.given().filter(|_| self.is_being_read)?);
        Some((self.stage, &explanation[self.stage]))
    }

    /// That of the hint, if there is one.
    pub fn side(&self) -> Option<Side> {
        self.hint.as_ref().and(self.hint_turn).map(|it| it.0)
    }

    pub fn is_being_read(&self) -> bool {
        self.is_being_read && !matches!(self.hint, None | Some(Hint::Given(None)))
    }

    /// Play goes on. A move that has been shown stays.
    pub fn stop_reading(&mut self) {
        self.is_being_read = false;
        self.hint.take_if(|_| self.stage != HintStage::Move);
    }

    /// Asks for a hint from `first` on, goes a step further, or puts it away. Returns whether more shows.
    pub fn press(
        &mut self,
        first: HintStage,
        recorder: &mut Recorder<G>,
        out: &mut Output,
    ) -> bool {
        match self.stage {
            _ if self.hint.is_none() || self.is_followed && !self.is_being_read => {
                // The odds show the move already.
                (self.stage, self.is_being_read) =
                    (if self.is_followed { HintStage::Move } else { first }, true);
                return self.hint.is_some() || self.ask_for_hint(recorder, out);
            }
            stage if let Some(next) = stage.next() => self.stage = next,
            _ => return !self.drop_hint(),
        }
        self.show(&mut recorder.at);
        true
    }

    fn show(&self, at: &mut Simulation<G>) {
        self.given()
            .into_iter()
            .for_each(|advice| at.view.advised(&at.head.game, advice, at.head.now));
    }

    /// Returns whether there was a hint, asked for or given.
    pub fn drop_hint(&mut self) -> bool {
        self.hint.take().is_some()
    }

    pub fn stop_thinking(&mut self) {
        self.hint.take_if(|hint| matches!(hint, Hint::Asked(_)));
    }

    /// Returns whether there is anything to hint at.
    fn ask_for_hint(&mut self, recorder: &mut Recorder<G>, out: &mut Output) -> bool {
        self.hint_turn = own_turn(recorder, self.player);
        if let Some((side, _)) = self.hint_turn.filter(|_| recorder.phase() != Phase::Full) {
            let game = &recorder.at.head.game;
            self.hint = Some(Hint::Asked(match &self.goal {
                Some(goal) => self.coach.advise_towards(goal.clone(), game.clone(), out),
                None => self.coach.advise(game.observe(side), out),
            }));
            recorder.replay.aids.insert(Aid::Hint);
        }
        self.hint.is_some()
    }

    /// Drops what play has outdated, and asks what it calls for.
    pub fn follow(&mut self, recorder: &mut Recorder<G>, is_coached: bool, out: &mut Output) {
        let follows = recorder.at.view.follows_coach();
        if follows && !self.is_followed {
            self.stage = HintStage::Move;
        }
        let has_stopped = std::mem::replace(&mut self.is_followed, follows) && !follows;
        self.hint.take_if(|_| has_stopped || self.hint_turn != own_turn(recorder, self.player));
        if self.hint.is_none() && follows {
            (self.stage, self.is_being_read) = (HintStage::Move, false);
            self.ask_for_hint(recorder, out);
        }
        if recorder.at.head.game.ending().map(Ending::verdict) != Some(Verdict::Lost) {
            (self.post_mortem, self.remark) = (None, None);
        } else if self.post_mortem.is_none() && !is_coached {
            self.post_mortem = Some(self.coach.post_mortem(recorder.so_far(), out));
        }
    }

    pub fn collect(&mut self, at: &mut Simulation<G>) {
        if let Some(Hint::Asked(pending)) = &self.hint
            && let Some(advice) = pending.take()
        {
            self.hint = Some(Hint::Given(advice));
            self.show(at);
        }
        if let Some(remark) = self.post_mortem.as_ref().and_then(Pending::take) {
            self.remark = remark;
        }
    }
}
