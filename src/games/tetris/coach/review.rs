//! Marks a replay's finesse faults, and the placements that cost most.

use super::explain::{cells, classic_fault, keys};
use super::{TetrisCoach, classic};
use crate::games::tetris::rules::{
    BoardEvent, Button, Event, Lock, Mode, Observation, Piece, Spin, Step, Tetris, finesse,
};
use crate::games::tetris::solver::{Placement, Stack};
use crate::model::{Budget, Effort, Mark, Order, Replay, Rules, Side, Strength, Tone};
use crate::text::{Message, Text};

const WORST_SHOWN: usize = 8;
/// In lines of attack. A smaller loss is within the search's own error.
pub const LEAST_LOSS: f32 = 1.5;

pub fn wasted_keys(lock: Lock) -> Message {
    Message::new(Text("tetris.wasted"), &[&lock.faults])
        .and(keys(&[finesse(lock.piece), vec![Step::Tap(Button::Drop)]].concat()))
}

impl TetrisCoach {
    pub(super) fn judge_pieces(&mut self, replay: &Replay<Tetris>, budget: &Budget) -> Vec<Mark> {
        let (mut faults, mut costly) = (Vec::new(), Vec::new());
        // As the piece appeared, with the number of actions by then.
        let mut start = (Tetris::new(&replay.setup, replay.seed).observe(Side::First), 0);
        replay.trace(budget, |head, event| match event.what {
            Event::In(Side::First, BoardEvent::Spawned) | Event::Edited | Event::Retried(_) => {
                start = (head.game.observe(Side::First), head.played);
            }
            Event::In(Side::First, BoardEvent::Locked(lock)) if !budget.expired() => {
                let mark = |tone, says, better: Option<Piece>| Mark {
                    at: start.0.now,
                    actions: start.1,
                    tone,
                    says,
                    cells: better.map(cells).unwrap_or_default(),
                    played: cells(lock.piece),
                    cost: 0,
                };
                if lock.faults > 0 {
                    faults.push(Mark {
                        cost: lock.faults.min(10),
                        ..mark(Tone::Note, wasted_keys(lock), None)
                    });
                }

                if let Some((loss, better)) =
                    self.loss(&start.0, lock.piece, budget).filter(|&(loss, _)| loss >= LEAST_LOSS)
                {
                    let holds = start
                        .0
                        .board
                        .position
                        .piece
                        .is_some_and(|piece| piece.shape != better.shape);
                    let says = Text(if holds { "tetris.costly-hold" } else { "tetris.costly" });
                    let named = classic_fault(
                        &Stack::of(&start.0.board.position.matrix),
                        lock.piece,
                        better,
                    )
                    .filter(|_| replay.setup.mode == Mode::Classic);
                    costly.push((
                        loss,
                        Mark {
                            cost: (10.0 * loss) as u32,
                            ..mark(Tone::Mistake, named.unwrap_or(says.into()), Some(better))
                        },
                    ));
                }
            }
            _ => {}
        });
        costly.order_by(|a, b| b.0.total_cmp(&a.0));
        let mut marks: Vec<_> =
            costly.into_iter().take(WORST_SHOWN).map(|(_, mark)| mark).chain(faults).collect();
        marks.order_by_key(|mark| (mark.at, mark.actions));
        marks
    }

    /// The coach's own choice at a glance, with its score in the modern modes.
    pub fn favourite(
        &mut self,
        observation: &Observation,
        budget: &Budget,
    ) -> Option<(Placement, f32)> {
        if observation.setup.mode == Mode::Classic {
            return classic::favourite(observation)
                .map(|piece| (Placement { piece, spin: Spin::None }, 0.0));
        }
        let (piece, budget) =
            (observation.board.position.piece?, &Budget { effort: Effort::Light, ..*budget });
        self.rank(observation, piece, Strength::BEST, budget, &|_| true)
            .first()
            .map(|it| (it.placement, it.score))
    }

    /// What `played` gave away against that choice, and the choice.
    pub fn loss(
        &mut self,
        observation: &Observation,
        played: Piece,
        budget: &Budget,
    ) -> Option<(f32, Piece)> {
        let (position, budget) =
            (&observation.board.position, &Budget { effort: Effort::Light, ..*budget });
        let (Placement { piece: best, .. }, score) = self.favourite(observation, budget)?;
        if observation.setup.mode == Mode::Classic {
            return Some((classic::loss(observation, played, best), best));
        }
        let own = self.rank(observation, position.piece?, Strength::BEST, budget, &|each| {
            each.piece.sorted_blocks() == played.sorted_blocks()
        });
        Some((score - own.first().map_or(0.0, |own| own.score), best))
    }
}
