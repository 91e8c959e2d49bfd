//! What is said beside the board: the coach's words, and the results.

use super::{MinesView, RETRY};
use crate::games::mines::coach::Advice;
use crate::games::mines::rules::{Minesweeper, Report};
use crate::gfx::Rect;
use crate::model::{Measure, Rules, Score, Tone, Verdict};
use crate::play::{Audience, Caption, DrawContext, Legend, Results, UNDO};
use crate::text::Text;
use crate::ui::{Colour, Painter};

impl MinesView {
    pub(super) fn with_caption(
        &self,
        game: &Minesweeper,
        hint: Option<&Advice>,
        context: &DrawContext,
        show: impl FnOnce(Option<Caption>),
    ) {
        if game.hunt.is_some() && context.audience == Audience::Newcomer {
            return show(Some(Caption::of(&Text("hunt.rules"))));
        } else if hint.is_some_and(|advice| self.odds_shown && !advice.exact) {
            return show(Some(Caption::of(&Text("mines.estimates"))));
        } else if !self.wrong_flags.is_empty() {
            return show(Some(Caption {
                colour: Colour::OrangeLight,
                ..Caption::of(&Text("mines.wrong-flag"))
            }));
        }
        show(context.remark.filter(|_| context.audience != Audience::Spectator).map(|remark| {
            Caption {
                colour: if remark.tone == Tone::Mistake {
                    Colour::OrangeLight
                } else {
                    Colour::White
                },
                ..Caption::of(&remark.says)
            }
        }));
    }

    pub(super) fn draw_results(
        &self,
        game: &Minesweeper,
        room: Rect,
        breadth: i32,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        let Some(ending) = game.ending() else { return };
        let Report { bbbv, bbbv_solved, bbbv_per_second, efficiency, clicks, zini, .. } =
            *self.report.get_or_init(|| game.report());
        let is_won = ending.verdict() == Verdict::Won;
        let (part, whole) = (format_args!("{bbbv_solved}/{bbbv}"), format_args!("{bbbv}"));
        context.draw_results(
            painter,
            room,
            breadth,
            &Results {
                ending,
                headline: Text(if is_won { "mines.won" } else { "mines.lost" }),
                label: Text("game.time"),
                figure: Score { measure: Measure::Time, value: game.clock() },
                is_score: is_won,
                stats: &[
                    (Text("mines.bbbv"), if is_won { &whole } else { &part }),
                    (Text("mines.speed"), &format_args!("{:.2}", bbbv_per_second.unwrap_or(0.0))),
                    (
                        Text("mines.efficiency"),
                        &format_args!("{:.0}%", efficiency.unwrap_or(0.0) * 100.0),
                    ),
                    (Text("mines.clicks"), &(clicks.left + clicks.right + clicks.double)),
                    (Text("mines.zini"), &zini),
                ],
                opponent: None,
                offers: &[Legend::of(&[UNDO]), Legend::of(&[RETRY])],
            },
        );
    }
}
