use super::*;
use crate::model::Grid;
use crate::testing::exercises::{puzzles, said, task, verdict};
use crate::testing::{Script, assert_all_said};

/// Whether the cells from `next` on can be filled so that every number and the count are met. It
/// tries every way, and shares nothing with the solver.
fn can_fill(game: &Minesweeper, mines: &mut Grid<Option<bool>>, next: &[Cell], far: usize) -> bool {
    let (extent, total) = (game.setup.extent, usize::from(game.setup.mines));
    let bounds = |cells: &mut dyn Iterator<Item = Cell>| {
        cells.fold([0, 0], |[low, high], cell| {
            [
                low + usize::from(mines[cell] == Some(true)),
                high + usize::from(mines[cell] != Some(false)),
            ]
        })
    };
    let is_met = |cell: Cell| {
        game.tiles()[cell].number().is_none_or(|number| {
            let [low, high] = bounds(&mut extent.around(cell));
            (low..=high).contains(&number.into())
        })
    };
    let laid = bounds(&mut extent.cells())[0];
    if laid > total || !extent.cells().all(is_met) {
        return false;
    }
    let Some((&cell, rest)) = next.split_first() else { return laid + far >= total };
    let fits = [false, true].into_iter().any(|mine| {
        mines[cell] = Some(mine);
        can_fill(game, mines, rest, far)
    });
    mines[cell] = None;
    fits
}

fn could_be_a_mine(game: &Minesweeper, cell: Cell) -> bool {
    let (extent, is_open) = (game.setup.extent, |cell| game.tiles()[cell].number().is_some());
    let mut mines = Grid::from_fn(extent, |it| (it == cell || is_open(it)).then_some(it == cell));
    let (mut near, far): (Vec<_>, Vec<_>) =
        mines.cells_where(Option::is_none).partition(|&it| extent.around(it).any(is_open));
    near.sort_by_key(|it| it.reach_to(cell));
    can_fill(game, &mut mines, &near, far.len())
}

#[test]
fn every_puzzle_takes_just_the_cells_that_no_layout_mines() {
    use rayon::prelude::*;
    puzzles::<Minesweeper>(&GENERATOR, 500).into_par_iter().for_each(
        |(Puzzle { task, .. }, game, goal)| {
            let covered: Vec<_> =
                game.tiles().cells_where(|tile| tile.number().is_none()).collect();
            let safe: Vec<_> =
                covered.iter().copied().filter(|&cell| !could_be_a_mine(&game, cell)).collect();
            assert_eq!(
                (format!("safe {}", safe.len()), &serde_json::json!(safe)),
                (task.goal.clone(), &goal.facts(&game)["solution"]),
                "{task:?}"
            );
            for cell in covered.into_iter().filter(|&cell| game.tiles()[cell].can_open()) {
                let mut after = game.clone();
                crate::testing::act(&mut after, &format!("open {cell}")).unwrap();
                let judgement = goal.judge(
                    &PlayedMove { before: &game, after: &after, events: Vec::new() },
                    &Budget::STEADY,
                );
                assert_eq!(
                    !matches!(judgement, Judgement::Wrong(_)),
                    safe.contains(&cell),
                    "{task:?} {cell}"
                );
            }
        },
    );
}

#[test]
fn a_wrong_move_is_told_why_and_a_mistake_becomes_a_puzzle() {
    const WALL: &str = "#*##*/*##*#/.....";
    const CORNER: &str = "....../....../...*#*/...#*#";
    for (goal, start, actions, expected) in [
        ("safe 1", WALL, "open 2,1", "solved with 3"),
        ("safe 2", WALL, "open 2,1", "right"),
        ("safe 1", WALL, "open 1,1", "The crossed cell was a guess"),
        ("safe 1", CORNER, "open 3,2", "The crossed cell is a mine: a 1 beside it"),
        ("safe 1", "*#*/...", "open 0,0", "The crossed cell is a mine: without it"),
        ("safe 1", "#*##*/*x#*#/.....", "chord 0,2", "A chord trusts your flags"),
        ("chords 1", CORNER, "open 4,2", "That cell is safe, but"),
        ("chords 1", "....../....../...F#*/...#*#", "chord 3,1", "solved with 3"),
        ("no-flags 1", CORNER, "flag 3,2", "No flags"),
        ("flags 1", CORNER, "flag 3,2", "solved with 3"),
        ("flags 1", CORNER, "flag 4,2", "The crossed cell is no mine"),
        ("flags 1", WALL, "flag 0,1", "No number proves"),
        ("guess 1", "*##**/#.#*#/###**", "open 0,0", "solved with 3"),
        (
            "guess 1",
            "*##**/#.#*#/###**",
            "open 4,1",
            "The crossed cell is 17% safe, and the best guess is 88% safe",
        ),
    ] {
        let said = verdict::<Minesweeper>(goal, start, actions);
        assert!(said.starts_with(expected), "{goal}, {actions}: {said}");
    }
    for (goal, start, best, reason) in [
        ("flags 1", CORNER, [3, 2], "This 1 touches only"),
        ("chords 1", "....../...o../...F#*/...#*#", [3, 1], "A dot"),
        ("safe 1", "*#*#*#*/#*F#F*#/...o...", [3, 1], "A dot"),
        ("safe 1", "**#*#*#**/...ooo.../....F....", [2, 0], "2-3, less the dots, is 1-2:"),
    ] {
        let (start, goal) = MinesGoal::read(&task(goal, start)).unwrap();
        let advice = goal.advise(&start.end().unwrap(), &Budget::STEADY).unwrap();
        let words = advice
            .explanation
            .steps
            .map(|step| said::<Minesweeper>(&plainly("learn.solved"), &step.says));
        assert!(
            words[1].starts_with(reason) && advice.best == best.into(),
            "{words:?} {}",
            advice.best
        );
    }

    let start = MinesGoal::read(&task("safe 1", WALL)).unwrap().0;
    let moments = Script::of(start).wait(100).act("open 0,1").moments();
    assert!(
        moments.last().unwrap().starts_with("safe 1: The crossed cell was a guess"),
        "{moments:?}"
    );
    assert_all_said("mines-goal.");
}

/// The judge trusts no flag, so a lesson may show only those that the numbers prove.
#[test]
fn the_lessons_flags_and_lit_numbers_hold_up() {
    for (file, stage) in MinesGoal::LESSONS
        .iter()
        .flat_map(|file| file.read().stages.into_iter().map(move |stage| (file, stage)))
    {
        let (start, goal) = MinesGoal::read(&stage.task).unwrap();
        let (game, analysis) = (start.end().unwrap(), analyse(&start.end().unwrap()));
        assert!(
            game.tiles()
                .cells_where(|&tile| tile == Tile::Flag)
                .all(|flag| analysis.safety(flag) == 0.0),
            "{}",
            file.name
        );
        assert!(
            goal.lit.iter().all(|&cell| game.tiles()[cell].number() > Some(0)),
            "{}",
            file.name
        );
        assert_eq!(goal.aim == Aim::Guess, analysis.board.safe.is_empty(), "{}", file.name);
    }
}
