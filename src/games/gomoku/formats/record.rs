//! What every format holds of a game, and its way into a replay.

use strum::VariantArray;

use crate::games::gomoku::rules::{Action, Gomoku, GomokuSetup, Refusal, Rule, SIZES, Stone};
use crate::model::{Assumption, Cell, Facts, Import, Malformed, Millis, Recorded, Replay, Rules};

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
    pub moves: Vec<Cell>,
    pub result: Option<StatedResult>,
    pub facts: Facts,
}

fn rule_called(name: &str) -> Option<Rule> {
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
            self.moves.get(end.moves.len()).map(|foul| ("foul".into(), [foul.x, foul.y].into())),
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

    fn play(&self, rule: Rule) -> Result<(Replay<Gomoku>, Gomoku), Malformed> {
        let size = u8::try_from(self.size).ok().filter(|size| SIZES.contains(size));
        let wrong_size =
            || Malformed::Whole(format!("the board's side is {}, not 9 to 20", self.size));
        let size = size.ok_or_else(wrong_size)?;
        let setup = GomokuSetup { rule, size, has_computer: false, ..GomokuSetup::default() };
        let (mut replay, mut game) = (Replay::new(setup, 0), Gomoku::new(&setup, 0));
        for (number, &cell) in (1..).zip(&self.moves) {
            let (side, mut what) = (game.actor(), Action::Place(cell));
            let mut played = game.apply(side, &what, &mut Vec::new());
            // In a tournament a foul is played, and loses.
            if matches!(played, Err(Refusal::Foul(_))) && number == self.moves.len() {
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
