//! Goes through a game for the winning chance after each move, and for the moves that mattered.

use crate::games::gomoku::rules::{Action, Gomoku, Stage};
use crate::games::gomoku::solver::{Finding, Purpose, Searcher};
use crate::model::{
    Budget, Cell, Mark, Order, Recorded, Replay, Review, Rules, Side, Timed, Tone, never_on_a_page,
};
use crate::text::{Message, Text};

const NODES: u64 = 20_000;
/// Past this many actions, mostly undos, the rest of a replay is not reviewed.
const MOST_ACTIONS: usize = 1000;
/// A longer win may still be there after another move, with a proof too deep to find.
const SHORT_WIN: usize = 7;
/// Chances in percent: above the first a game is as good as won, and below the second as lost.
const STILL_WINNING: u8 = 90;
const HOPELESS: u8 = 20;

/// A state of the game, and what the engine makes of it.
struct Moment {
    game: Gomoku,
    finding: Option<Finding>,
}

impl Moment {
    /// For the side to move, in percent.
    fn chance(&self) -> u8 {
        match (self.finding, self.game.winner()) {
            (Some(finding), _) => finding.percent(),
            (None, Some(winner)) => 100 * u8::from(winner == self.game.to_move()),
            (None, None) => 50,
        }
    }

    fn players_chance(&self) -> u8 {
        if self.game.to_move() == self.game.players_colour() {
            self.chance()
        } else {
            100 - self.chance()
        }
    }
}

/// The state before each action, and the end.
fn analyse(
    searcher: &mut Searcher,
    replay: &Replay<Gomoku>,
    nodes: u64,
    budget: &Budget,
) -> Vec<Moment> {
    let mut games = Vec::new();
    let end = replay.walk(|index, game| games.extend((index < MOST_ACTIONS).then(|| game.clone())));
    games.extend(end.ok().filter(|_| replay.actions.len() < MOST_ACTIONS));
    let mut moments: Vec<_> =
        games.into_iter().map(|game| Moment { game, finding: None }).collect();
    // Backwards, so that the table carries each proof to the moves before it.
    for Moment { game, finding } in moments.iter_mut().rev() {
        if game.ending().is_none() && !budget.expired() {
            let mut board = game.observe(Side::First).board();
            let result = searcher.think(&mut board, Purpose::Analysis, nodes, budget);
            *finding = result.map(|result| result.finding);
        }
    }

    moments
}

/// How well a person played one game.
#[derive(Default)]
pub struct Precision {
    /// Of each move that still had something to lose, from 0 to 1.
    pub accuracies: Vec<f64>,
    pub missed_wins: u32,
    /// Moves that let the other side win with a three or a four.
    pub blunders: u32,
}

pub fn precision(replay: &Replay<Gomoku>, budget: &Budget) -> Precision {
    never_on_a_page!();
    let mut all = Precision::default();
    for [before, after] in
        analyse(&mut Searcher::default(), replay, NODES / 4, budget).array_windows()
    {
        let is_own = before.game.waits_for_person()
            && before.game.stage() == Stage::Playing
            && after.game.moves.len() > before.game.moves.len();
        let Some(finding) = before.finding.filter(|it| is_own && !it.is_lost()) else { continue };
        let is_best = after.game.moves.last() == Some(&finding.best.cell());
        let lost = if is_best { 0 } else { before.chance().saturating_sub(100 - after.chance()) };
        // lichess's curve, from the points of winning chance that a move gave away.
        all.accuracies
            .push((1.031668 * (-0.04354 * f64::from(lost)).exp() - 0.031669).clamp(0.0, 1.0));
        all.missed_wins += u32::from(
            finding.win_in().is_some_and(|plies| plies <= SHORT_WIN) && lost > 100 - STILL_WINNING,
        );
        all.blunders +=
            u32::from(after.finding.and_then(|it| it.win_in()).is_some_and(|plies| plies <= 3));
    }
    all
}

pub fn review(searcher: &mut Searcher, replay: &Replay<Gomoku>, budget: &Budget) -> Review {
    let moments = analyse(searcher, replay, NODES, budget);
    let loser = moments.last().and_then(|end| end.game.winner()).map(|winner| winner.other());
    let (mut marks, mut worst, mut is_explained) = (Vec::new(), None::<(u8, Mark)>, false);
    for (index, [before, after]) in moments.array_windows().enumerate() {
        let Recorded { at, what: Action::Place(played), .. } = replay.actions[index] else {
            continue;
        };
        let is_own = before.game.waits_for_person() && before.game.stage() == Stage::Playing;
        let Some(finding) = before.finding.filter(|found| is_own && found.best.cell() != played)
        else {
            continue;
        };
        let cells: Vec<Cell> = vec![finding.best.cell()];
        let (was, is) = (before.chance(), 100 - after.chance());
        let mark = |says: Message| Mark {
            cost: was.saturating_sub(is).into(),
            at,
            actions: index,
            tone: Tone::Mistake,
            says,
            cells,
            played: vec![played],
        };

        if let Some(plies) = finding.win_in() {
            if is < 100 && plies <= SHORT_WIN
                || is < STILL_WINNING
                || plies == 1 && after.finding.is_some()
            {
                marks.push(mark(Message::new(Text("gomoku.missed-win"), &[&plies.div_ceil(2)])));
                is_explained |= is == 0;
            }
        } else if is == 0 && was >= HOPELESS {
            marks.push(mark(Text("gomoku.losing-move").into()));
            is_explained = true;
        } else if let Some(plies @ ..=3) = after.finding.and_then(|it| it.win_in())
            && finding.lost_in().is_none_or(|own| own > plies + 3)
        {
            // The game was going badly already, but a three or a four was left unblocked.
            marks.push(Mark { cost: 30, ..mark(Text("gomoku.unblocked").into()) });
        } else if Some(before.game.to_move()) == loser
            && was.saturating_sub(is) > worst.as_ref().map_or(0, |&(drop, _)| drop)
        {
            worst =
                Some((was - is, mark(Message::new(Text("gomoku.turning-point"), &[&was, &is]))));
        }
    }
    marks.extend(worst.filter(|_| !is_explained).map(|(_, mark)| mark));
    marks.order_by_key(|mark| mark.actions);
    let times = [0].into_iter().chain(replay.actions.iter().map(|action| action.at));
    let chances =
        times.zip(&moments).map(|(at, moment)| Timed { at, what: moment.players_chance() });
    Review { marks, chances: chances.collect() }
}
