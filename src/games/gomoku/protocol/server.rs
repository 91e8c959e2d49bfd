//! Our engine, for any manager.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};

use strum::VariantArray;

use super::limits::Limits;
use super::{numbers, points, split_command};
use crate::games::gomoku::coach::GomokuCoach;
use crate::games::gomoku::rules::{Action, Pick, Position, Rule, Stage, Stone};
use crate::games::gomoku::solver::{Board, NETWORKS, Purpose, Searcher};
use crate::model::{
    Budget, Cell, Effort, EngineFault, Extent, Link, Millis, Random, Strength, ThinkClock,
    never_on_a_page,
};

const SIDES: std::ops::RangeInclusive<u8> = 5..=20;
const IDLE_WAIT: Millis = 60_000;
const READ_AHEAD: usize = 64;
/// In characters. More than any line of a board needs.
const LONGEST_POINT: usize = 64;
/// A search goes on this long after `END`, so that a script piped in whole still gets its move.
const LAST_THOUGHTS: Millis = 500;
const ABOUT: &str = concat!(
    r#"name="arcade320", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="the arcade320 project""#
);

#[derive(Clone, Copy, PartialEq, Eq)]
struct Placed {
    cell: Cell,
    is_own: bool,
}

/// The manager's lines, which are looked through during a search.
struct Input<'a> {
    link: &'a mut dyn Link,
    waiting: VecDeque<Result<String, EngineFault>>,
}

impl Input<'_> {
    /// Returns whether there was a line.
    fn fetch(&mut self, wait: Millis) -> bool {
        let line = self.link.receive(wait).transpose().filter(|line| line.as_deref() != Ok(""));
        line.map(|line| self.waiting.push_back(line)).is_some()
    }

    fn line(&mut self) -> Result<String, EngineFault> {
        loop {
            match self.waiting.pop_front() {
                Some(line) => return line,
                None => self.fetch(IDLE_WAIT),
            };
        }
    }

    /// How much longer a search may go on, if the manager has cut it short.
    fn grace(&mut self) -> Option<Millis> {
        while self.waiting.len() < READ_AHEAD
            && self.waiting.back().is_none_or(Result::is_ok)
            && self.fetch(0)
        {}
        self.waiting.iter().find_map(|line| match line {
            Ok(line) if line.eq_ignore_ascii_case("YXSTOP") => Some(0),
            Ok(line) if !line.eq_ignore_ascii_case("END") => None,
            _ => Some(LAST_THOUGHTS),
        })
    }

    /// The lines up to `DONE`. `None` if they are more than any board has points.
    fn block(&mut self) -> Result<Option<Vec<String>>, EngineFault> {
        let mut lines = Some(Vec::new());
        loop {
            let line = self.line()?;
            if line.eq_ignore_ascii_case("DONE") {
                return Ok(lines);
            }
            lines = lines.filter(|lines| lines.len() < usize::from(*SIDES.end()).pow(2));
            lines
                .iter_mut()
                .for_each(|lines| lines.push(line.chars().take(LONGEST_POINT).collect()));
        }
    }
}

/// The time of one move, which the manager can cut short.
struct Turn<'a, 'b> {
    clock: &'a dyn ThinkClock,
    start: Millis,
    input: RefCell<&'a mut Input<'b>>,
    end: std::cell::Cell<Millis>,
}

impl ThinkClock for Turn<'_, '_> {
    fn elapsed(&self) -> Millis {
        self.clock.elapsed() - self.start
    }

    fn cancelled(&self) -> bool {
        let Some(grace) = self.input.borrow_mut().grace() else { return false };
        self.end.set(self.end.get().min(self.elapsed() + grace));
        self.elapsed() >= self.end.get()
    }
}

#[derive(Default)]
struct Server {
    limits: Limits,
    extent: Option<Extent>,
    stones: Vec<Placed>,
    coach: GomokuCoach,
}

/// A line to send, if any, or the cause for an `ERROR`.
type Answer = Result<Option<String>, String>;

pub fn serve(link: &mut dyn Link, clock: &dyn ThinkClock) -> Result<(), EngineFault> {
    never_on_a_page!();
    let (mut input, mut server) = (Input { link, waiting: VecDeque::new() }, Server::default());
    loop {
        let line = input.line()?;
        let ((command, rest), start) = (split_command(&line), clock.elapsed());
        let block = match &*command {
            "END" => return Ok(()),
            "BOARD" | "YXBOARD" | "SWAP2BOARD" => input.block()?,
            _ => None,
        };
        let start = if block.is_some() { clock.elapsed() } else { start };
        let turn = Turn { clock, start, input: RefCell::new(&mut input), end: Millis::MAX.into() };
        let budget = Budget { effort: Effort::Timed(server.limits.time()), clock: &turn };
        let answer = server.answer(&command, rest, block.as_deref(), &budget);
        server.limits.spend(turn.elapsed());
        match answer {
            Ok(None) => {}
            Ok(Some(answer)) => input.link.send(&answer)?,
            Err(cause) => input.link.send(&format!("ERROR {cause}"))?,
        }
    }
}

impl Server {
    fn answer(
        &mut self,
        command: &str,
        rest: &str,
        block: Option<&[String]>,
        budget: &Budget,
    ) -> Answer {
        let (block, ok) = (block.ok_or("there are too many stones"), Ok(Some("OK".into())));
        match command {
            "ABOUT" => Ok(Some(ABOUT.into())),
            "INFO" => {
                let bytes = self.limits.table_bytes();
                self.limits.note(rest);
                if bytes != self.limits.table_bytes() {
                    self.forget();
                }
                Ok(None)
            }
            "START" | "RECTSTART" => self.start(rest).and(ok),
            "RESTART" => self.start_on(self.extent()?).and(ok),
            "BEGIN" => self.play(budget),
            "TURN" => self.place(rest, false).and_then(|_| self.play(budget)),
            "PLAY" => self.place(rest, true).map(|cell| Some(cell.to_string())),
            "TAKEBACK" => {
                let cell = self.point(rest)?;
                let index = self.stones.iter().position(|stone| stone.cell == cell);
                self.stones.remove(index.ok_or("there is no stone on that point")?);
                ok
            }
            "BOARD" => self.set_up(block?).and_then(|()| self.play(budget)),
            "YXBOARD" => self.set_up(block?).map(|()| None),
            "SWAP2BOARD" => self.swap(block?, budget),
            "YXSHOWFORBID" => self.forbidden(),
            "YXHASHCLEAR" => {
                self.forget();
                Ok(None)
            }
            "YXSTOP" => Ok(None),
            _ => Ok(Some("UNKNOWN command".into())),
        }
    }

    fn forget(&mut self) {
        self.coach.searcher = Searcher::within(self.limits.table_bytes());
    }

    fn extent(&self) -> Result<Extent, String> {
        self.extent.ok_or_else(|| "no game has been started".into())
    }

    fn rule(&self) -> Result<Rule, String> {
        self.limits.rule.map_err(|code| format!("rule {code} is not played here"))
    }

    fn start(&mut self, size: &str) -> Result<(), String> {
        match numbers(size).as_deref() {
            Some(&[side]) if SIDES.contains(&side) => self.start_on(Extent::new(side, side)),
            Some(&[width, height]) if SIDES.contains(&width) && SIDES.contains(&height) => {
                self.start_on(Extent::new(width, height))
            }
            _ => Err("the board's sides must be 5 to 20".into()),
        }
    }

    fn start_on(&mut self, extent: Extent) -> Result<(), String> {
        // The tables are made now, since the rule may be named just before a move.
        for &rule in Rule::VARIANTS.iter().filter(|_| self.extent.is_none()) {
            Board::new(rule, extent, &NETWORKS).play(extent.centre().into());
        }
        (self.extent, self.stones) = (Some(extent), Vec::new());
        self.limits.start_game();
        Ok(())
    }

    fn point(&self, text: &str) -> Result<Cell, String> {
        match points(text).as_deref() {
            Some(&[cell]) if self.extent()?.contains(cell) => Ok(cell),
            _ => Err("expected a point of the board, as x,y".into()),
        }
    }

    fn place(&mut self, text: &str, is_own: bool) -> Result<Cell, String> {
        let cell = self.point(text)?;
        if self.stones.iter().any(|stone| stone.cell == cell) {
            return Err(format!("{cell} is taken"));
        }
        self.stones.push(Placed { cell, is_own });
        Ok(cell)
    }

    /// Replaces the stones, or leaves them as they were.
    fn lay<'a>(
        &mut self,
        mut stones: impl Iterator<Item = Option<(&'a str, bool)>>,
    ) -> Result<(), String> {
        let before = std::mem::take(&mut self.stones);
        let laid = stones.try_for_each(|stone| {
            let (point, is_own) = stone.ok_or("expected x,y,1 or x,y,2")?;
            self.place(point, is_own).map(drop)
        });
        laid.inspect_err(|_| self.stones = before)
    }

    fn set_up(&mut self, lines: &[String]) -> Result<(), String> {
        self.lay(lines.iter().map(|line| match line.rsplit_once(',')? {
            (point, owner) if ["1", "2"].contains(&owner.trim()) => {
                Some((point, owner.trim() == "1"))
            }
            _ => None,
        }))
    }

    /// More than the other side, or as many, or fewer.
    fn own_lead(&self) -> isize {
        self.stones.iter().map(|stone| if stone.is_own { 1 } else { -1 }).sum()
    }

    /// The stones need not alternate, as puzzles' do not.
    fn board(&self, own: Stone, to_move: Stone) -> Result<Board, String> {
        let mut board = Board::new(self.rule()?, self.extent()?, &NETWORKS);
        let give_move = |board: &mut Board, stone| (board.to_move != stone).then(|| board.pass());
        for stone in &self.stones {
            give_move(&mut board, if stone.is_own { own } else { own.other() });
            board.play(stone.cell.into());
        }
        give_move(&mut board, to_move);
        Ok(board)
    }

    fn play(&mut self, budget: &Budget) -> Answer {
        let own = if self.own_lead() < 0 { Stone::White } else { Stone::Black };
        let mut board = self.board(own, own)?;
        let result =
            self.coach.searcher.think(&mut board, Purpose::Move, self.limits.nodes(), budget);
        // With only fouls left, a move is still owed.
        let point = result.map(|result| result.finding.best).or(board.empty.iter().next());
        let cell = point.ok_or("the board is full")?.cell();
        self.stones.push(Placed { cell, is_own: true });
        Ok(Some(cell.to_string()))
    }

    fn forbidden(&self) -> Answer {
        let began = self.stones.first().is_none_or(|stone| stone.is_own);
        let is_black = self.own_lead() > 0 || self.own_lead() == 0 && began;
        let board = self.board(if is_black { Stone::Black } else { Stone::White }, Stone::Black)?;
        let fouls =
            board.empty.iter().filter(|&point| !board.allows(point)).map(|point| point.cell());
        let fouls: String = fouls.map(|cell| format!("{:02}{:02}", cell.x, cell.y)).collect();
        Ok(Some(format!("FORBID {fouls}.")))
    }

    fn swap(&mut self, lines: &[String], budget: &Budget) -> Answer {
        let stage = match lines.len() {
            0 => Stage::Laying { left: 3 },
            3 | 5 => Stage::Picking { may_add: false },
            _ => return Err("swap2 has a choice at 0, 3 or 5 stones".into()),
        };
        let (rule, extent) = (self.rule()?, self.extent()?);
        self.lay((0..).zip(lines).map(|(index, line)| Some((&**line, index % 2 == 1))))?;
        let moves = self.stones.iter().map(|stone| Some(stone.cell)).collect();
        // An opening that never varied could be prepared against.
        let luck = Random::new(RandomState::new().hash_one(0));
        let position = Position { stage, luck, ..Position::new(rule, extent, moves) };
        // Half of the time is kept for White's move.
        let half = Budget { effort: Effort::Timed(self.limits.time() / 2), ..*budget };
        let actions = self.coach.decide(&position, Strength::BEST, &half).unwrap_or_default();
        match actions[..] {
            [Action::Pick(Pick::White)] => self.play(budget),
            [Action::Pick(_)] => {
                self.stones.iter_mut().for_each(|stone| stone.is_own = !stone.is_own);
                Ok(Some("SWAP".into()))
            }
            _ => {
                let points: Vec<_> = actions.iter().map(Action::to_string).collect();
                // If the other side answers with a move, it has taken White.
                self.lay(
                    (0..).zip(&points).map(|(index, point)| Some((&**point, index % 2 == 0))),
                )?;
                Ok(Some(points.join(" ")))
            }
        }
    }
}
