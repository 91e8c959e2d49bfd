//! The results of each mode.

use crate::games::tetris::rules::{Mode, Tetris};
use crate::model::{Measure, Rules, Score, Verdict};
use crate::play::{DrawContext, Results};
use crate::text::{Text, Words};
use crate::ui::Painter;

pub const BREADTH: i32 = 98;

pub fn draw(game: &Tetris, context: &DrawContext, painter: &mut Painter) {
    let Some(ending) = game.ending() else { return };
    let (mode, tally, measure) =
        (game.setup.mode, game.position().tally, Tetris::measure(&game.setup));
    let headline = Text(match (ending.verdict(), mode) {
        (Verdict::Lost, Mode::Versus) => "game.defeat",
        (Verdict::Lost, _) => "game.over",
        (Verdict::Won, Mode::Versus) => "game.victory",
        (Verdict::Draw, Mode::Versus) => "game.draw",
        _ => "tetris.won",
    });
    let (label, value) = if measure == Measure::Time {
        ("game.time", ending.at)
    } else {
        ("game.score", tally.score)
    };
    let speed = format_args!("{:.2}", Tetris::rate(tally.pieces, ending.at));
    let level = game.boards[0].level();
    let theirs = game.boards[game.boards.len() - 1].position.tally.attack;
    let both = format_args!("{} - {theirs}", tally.attack);
    let [lines, speed, attack, faults]: [(_, &dyn Words); 4] = [
        (Text("tetris.lines"), &tally.lines),
        (Text("tetris.speed"), &speed),
        (Text("tetris.attack"), &tally.attack),
        (Text("tetris.faults"), &tally.faults),
    ];
    let stats: &[(_, &dyn Words)] = match mode {
        Mode::Marathon | Mode::Classic => &[lines, (Text("setup.level"), &level), speed],
        Mode::Versus if game.setup.has_two_people => &[(Text("tetris.attack"), &both)],
        Mode::Versus => &[attack, (Text("tetris.taken"), &theirs), speed],
        Mode::Ultra => &[lines, attack, speed],
        Mode::Sprint | Mode::Dig | Mode::Practice => {
            &[(Text("tetris.pieces"), &tally.pieces), speed, faults]
        }
    };
    let (figure, is_score, opponent) =
        (Score { measure, value }, game.score().is_some(), super::cards::opponent(&game.setup));
    let results = Results {
        ending,
        headline,
        label: Text(label),
        figure,
        is_score,
        stats,
        opponent,
        offers: &[],
    };
    let results = results.between(game.setup.has_two_people);
    context.draw_results(painter, context.app.room, BREADTH, &results);
}
