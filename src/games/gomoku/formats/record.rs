//! What every format holds of a game, and its way into a replay.

use strum::VariantArray;

use super::properties::MOVES;
use super::sgf_tokens::escape;
use super::sgf_tree;
use crate::games::gomoku::rules::{Action, Gomoku, GomokuSetup, Refusal, Rule, SIZES, Stone};
use crate::model::{
    Assumption, Cell, Choice, ExportError, Facts, Import, Malformed, Millis, Recorded, Replay,
    Rules, Whole,
};

/// The files' own times are mostly missing, so moves are shown at this pace.
const PACE: Millis = 700;
/// No legal game is longer, so reading can stop after one move more.
pub const MOST_MOVES: usize = 20 * 20;

/// How a rule's name may begin, once all but its letters are dropped. Opening rules mean renju.
const NAMES: [(Rule, &str); 4] = [
    (Rule::Freestyle, "freestyle fastgame"),
    (Rule::Standard, "standard gomoku"),
    (Rule::Renju, "renju rif yamaguchi soos tara sakata tarannikov jonsson"),
    (Rule::Caro, "caro"),
];

#[derive(Clone, Copy)]
pub enum StatedResult {
    Won(Stone),
    Draw,
}

#[derive(Default)]
pub struct Record {
    pub size: u32,
    /// As the file spells it: a name, or the number in Gomocup's protocol.
    pub rule: Option<String>,
    /// `None` is a pass.
    pub turns: Vec<Option<Cell>>,
    pub result: Option<StatedResult>,
    pub facts: Facts,
}

pub fn rule_called(name: &str) -> Option<Rule> {
    if let Ok(code) = name.trim().parse() {
        return Rule::of_code(code)
            .map(|rule| if rule == Rule::LongCaro { Rule::Caro } else { rule });
    }
    let name = name.to_lowercase().replace(|sign: char| !sign.is_ascii_alphabetic(), "");
    let fits = |starts: &str| starts.split(' ').any(|start| name.starts_with(start));
    NAMES.into_iter().find(|(_, starts)| fits(starts)).map(|(rule, _)| rule)
}

impl Record {
    /// With no rule that is known, it assumes the first under which every move is legal.
    pub fn import(mut self) -> Result<Import<Gomoku>, Malformed> {
        // "Gomoku" alone is the name of the game, whichever its rule.
        self.rule.take_if(|name| name.is_empty() || name.eq_ignore_ascii_case("gomoku"));
        let stated = self.rule.as_deref().and_then(rule_called);
        let first = self.play(stated.unwrap_or(Rule::Freestyle));
        let others = Rule::VARIANTS[1..].iter().filter(|_| stated.is_none());
        let (replay, end) = first
            .or_else(|fault| others.filter_map(|&rule| self.play(rule).ok()).next().ok_or(fault))?;
        let mut facts = self.facts;
        facts.extend(
            self.turns
                .iter()
                .flatten()
                .nth(end.moves.len())
                .map(|foul| ("foul".into(), [foul.x, foul.y].into())),
        );
        if let Some(result) = self.result.filter(|_| end.ending().is_none()) {
            let word: &str =
                if let StatedResult::Won(stone) = result { stone.into() } else { "draw" };
            facts.insert("stated_result".into(), word.into());
        }
        Ok(match stated {
            Some(_) => Import::Game(replay, facts),
            None => Import::Assumed(
                replay,
                Assumption { option: "rule".into(), unknown: self.rule },
                facts,
            ),
        })
    }

    /// For a format with no variations. A `name` is all that a replay of it would lack.
    pub fn import_whole(
        self,
        name: Option<String>,
        is_preferred: bool,
    ) -> Result<Import<Gomoku>, Malformed> {
        let rule =
            self.rule.as_deref().and_then(rule_called).map(|rule| format!("RU[{}]", rule.name()));
        let result = self.result.map(|it| {
            if let StatedResult::Won(stone) = it {
                format!("RE[{}+]", MOVES[stone as usize])
            } else {
                "RE[0]".into()
            }
        });
        let parts = [
            Some(format!("SZ[{}]", self.size)),
            rule,
            result,
            name.map(|name| format!("GN[{}]", escape(&name))),
        ];
        let turns = self.turns.clone();
        let import = self.import()?;
        let whole = sgf_tree::whole(
            sgf_tree::of_turns(parts.into_iter().flatten().collect(), turns),
            Vec::new(),
        );
        Ok(Import::Whole(import.into(), Whole { is_preferred, ..whole }.into()))
    }

    fn play(&self, rule: Rule) -> Result<(Replay<Gomoku>, Gomoku), Malformed> {
        let size = u8::try_from(self.size).ok().filter(|size| SIZES.contains(size));
        let wrong_size =
            || Malformed::Whole(format!("the board's side is {}, not 9 to 20", self.size));
        let size = size.ok_or_else(wrong_size)?;
        let setup = GomokuSetup { rule, size, has_computer: false, ..GomokuSetup::default() };
        let (mut replay, mut game) = (Replay::new(setup, 0), Gomoku::new(&setup, 0));
        for (number, &turn) in (1..).zip(&self.turns) {
            let (side, mut what) = (game.actor(), turn.map_or(Action::Pass, Action::Place));
            let mut played = game.apply(side, &what, &mut Vec::new());
            // In a tournament a foul is played, and loses.
            if matches!(played, Err(Refusal::Foul(_))) && number == self.turns.len() {
                what = Action::Forfeit;
                played = game.apply(side, &what, &mut Vec::new());
            }
            played.map_err(|refusal| Malformed::Whole(format!("move {number}: {refusal}")))?;
            replay.length += PACE;
            replay.actions.push(Recorded { at: replay.length, side, what });
        }
        Ok((replay, game))
    }
}

/// The game as it stands, without what was taken back.
pub fn final_state(replay: &Replay<Gomoku>) -> Gomoku {
    replay.walk(|_, _| {}).expect("a recorded game is legal")
}

/// A coordinate that no board has stands for any that is out of range.
pub fn coordinate(from_zero: i64) -> u8 {
    u8::try_from(from_zero).unwrap_or(u8::MAX)
}

/// Each colour's stones, with a pass wherever one has none left.
pub fn in_turn(stones: [Vec<Cell>; 2], to_move: Option<Stone>) -> Vec<Option<Cell>> {
    let count = (2 * stones[0].len()).saturating_sub(1).max(2 * stones[1].len());
    let count = count + usize::from(to_move.is_some_and(|stone| stone != Stone::after(count)));
    (0..count).map(|index| stones[index % 2].get(index / 2).copied()).collect()
}

pub const NO_PASS: ExportError = ExportError("this format has no way to write a pass");
