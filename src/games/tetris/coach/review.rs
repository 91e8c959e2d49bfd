//! Marks a replay's finesse faults, and the placements that cost most.

use super::explain::{cells, keys};
use super::{TetrisCoach, classic};
use crate::games::tetris::rules::{
    BoardEvent, Button, Event, Lock, Mode, Observation, Piece, Step, Tetris, finesse,
};
use crate::games::tetris::solver::Stack;
use crate::model::{Budget, Effort, Mark, Replay, Rules, Side, Strength, Tone};
use crate::text::{Message, Text};

const WORST_SHOWN: usize = 8;
/// In lines of attack. A smaller loss is within the search's own error.
const LEAST_LOSS: f32 = 1.5;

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
                };
                if lock.faults > 0 {
                    faults.push(mark(
                        Tone::Note,
                        Message::new(Text("tetris.wasted"), &[&lock.faults]).and(keys(
                            &[finesse(lock.piece), vec![Step::Tap(Button::Drop)]].concat(),
                        )),
                        None,
                    ));
                }
                if let Some((loss, better)) =
                    self.loss(&start.0, lock, budget).filter(|&(loss, _)| loss >= LEAST_LOSS)
                {
                    let holds = start
                        .0
                        .board
                        .position
                        .piece
                        .is_some_and(|piece| piece.shape != better.shape);
                    let says = Text(if holds { "tetris.costly-hold" } else { "tetris.costly" });
                    costly.push((loss, mark(Tone::Mistake, says.into(), Some(better))));
                }
            }
            _ => {}
        });
        costly.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut marks: Vec<_> =
            costly.into_iter().take(WORST_SHOWN).map(|(_, mark)| mark).chain(faults).collect();
        marks.sort_by_key(|mark| (mark.at, mark.actions));
        marks
    }

    /// What the lock gave away against the coach's own choice, and that choice.
    fn loss(
        &mut self,
        observation: &Observation,
        lock: Lock,
        budget: &Budget,
    ) -> Option<(f32, Piece)> {
        let (position, budget) =
            (&observation.board.position, &Budget { effort: Effort::Light, ..*budget });
        if observation.setup.mode == Mode::Classic {
            let (best, stack) = (classic::choose(observation)?.0, Stack::of(&position.matrix));
            return Some((classic::loss(&stack, lock.piece, best), best));
        }
        let best =
            *self.rank(observation, position.piece?, Strength::BEST, budget, &|_| true).first()?;
        let played = self.rank(observation, position.piece?, Strength::BEST, budget, &|each| {
            each.piece.sorted_blocks() == lock.piece.sorted_blocks()
        });
        Some((best.score - played.first().map_or(0.0, |played| played.score), best.placement.piece))
    }
}
