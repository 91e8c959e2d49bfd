use crate::games::mines::coach::tests::{lattice, shown, small_position};
use crate::games::mines::coach::{Advice, MinesCoach, hinted_game};
use crate::games::mines::formats::position;
use crate::games::mines::rules::{Level, MinesSetup, Minesweeper, Position};
use crate::model::{Budget, Cell, Coach, Rules, Side};
use crate::testing::{assert_all_said, assert_fits};
use crate::text::Language;

fn advise(position: &Position) -> Option<Advice> {
    let advice = MinesCoach::default().advise(position, &Budget::STEADY).ok()?;
    assert_fits(&advice.explanation, 205, 2);
    Some(advice)
}

fn name(advice: &Advice) -> String {
    advice.explanation.pattern.as_ref().map(|name| Language::En.say(name)).unwrap_or_default()
}

#[test]
fn each_hint_names_its_pattern_is_true_of_every_layout_and_fits() {
    for (text, pattern, reason) in [
        ("mines 2/111/???/???", "1-1", "1-1: both are filled by the cells that they share"),
        ("mines 1/0??/???", "Satisfied number", "A 0 has no mine beside it"),
        ("mines 4/????/????/1221", "1-2-2-1", "1-2-2-1: the mines face the middle two"),
        ("mines 3/???/???/121", "1-2-1", "1-2-1: the mines face the outer two"),
        (
            "mines 12/???????/?22222?/?20002?/?20002?/?20002?/?22222?/???????",
            "2-2-2 corner",
            "The other two must put mines beside the 2, enough to fill it",
        ),
        ("mines 1/1???/????", "Counting", "Mines left, dots apart: 1. What is lit needs them all"),
    ] {
        let advice = advise(&position(&text.replace('/', "\n")).unwrap()).unwrap();

        assert_eq!(
            (&*name(&advice), &*Language::En.say(&advice.explanation.steps[1].says)),
            (pattern, reason),
            "{text}"
        );
    }
    for (position, layouts) in (0..1500).map(small_position) {
        let Some(advice) = advise(&position) else { continue };
        let is_always =
            |cell: Cell, mine: bool| layouts.iter().all(|&it| shown(it, cell).is_none() == mine);
        let mut mines = advice.explanation.steps[1].dangers.iter().chain(&advice.proven_mines);
        assert!(
            mines.all(|&cell| is_always(cell, true))
                && advice.proven_safe.iter().all(|&cell| is_always(cell, false))
        );
        assert_eq!(is_always(advice.best, false), advice.safe);
    }

    let (mut safe, mut split) = (0, 0);
    for seed in 0..60 {
        hinted_game(
            MinesSetup::default().at_level(Level::Expert),
            seed,
            |game: &Minesweeper, advice| {
                assert_fits(&advice.explanation, 205, 2);
                let dangers = &advice.explanation.steps[1].dangers;
                assert!(
                    dangers.iter().all(|&cell| advice.p[cell] == Some(1.0))
                        && advice.safe
                            == (advice.p[advice.best] == Some(0.0) || !game.has_started())
                );
                (safe, split) = (
                    safe + u32::from(advice.safe),
                    split + u32::from(name(advice) == "Case split"),
                );
            },
        );
    }
    assert!(safe > 5000 && split * 100 < safe * 3, "{split} of {safe}");
    advise(&lattice().walk(|_, _| {}).unwrap().observe(Side::First));
    assert_all_said("mines-hint.");
}
