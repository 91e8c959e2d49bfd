use super::*;
use crate::games::mines::formats::position;
use crate::games::mines::rules::{Layout, MinesSetup, most_no_guess_mines};
use crate::games::mines::solver::no_guess_layout;
use crate::model::{Effort, Random, Recorded, Rules, Setup, Side, Tone, Verdict};
use crate::play::AnySession;
use crate::testing::{Script, shared_lines};
use crate::text::Language;

fn advise(position: &Position) -> Result<Advice, NoAdvice> {
    MinesCoach::default().advise(position, &Budget::STEADY)
}

fn advice(text: &str) -> Advice {
    advise(&position(&text.replace('/', "\n")).unwrap()).unwrap()
}

/// A small position, with every layout that fits it as bits in reading order.
pub fn small_position(seed: u64) -> (Position, Vec<u32>) {
    let (random, extent) = (&mut Random::new(seed), Extent::new(5, 3));
    let truth = Layout::random(extent, 2 + random.below(5), Cell::default(), false, random);
    let tiles = Grid::from_fn(extent, |cell| {
        truth.number(cell).filter(|_| random.below(3) == 0).map_or(Tile::Covered, Tile::Open)
    });
    let mines = truth.mines().count() as u16;
    let fits = |&layout: &u32| {
        layout.count_ones() == u32::from(mines)
            && extent.cells().all(|cell| {
                tiles[cell].number().is_none_or(|number| shown(layout, cell) == Some(number))
            })
    };
    let layouts = (0..1 << 15).filter(fits).collect();
    (Position { tiles, mines, promise: None, is_hunt: false }, layouts)
}

pub fn shown(layout: u32, cell: Cell) -> Option<u8> {
    let is_mine = |cell: &Cell| layout >> (cell.y * 5 + cell.x) & 1 == 1;
    (!is_mine(&cell)).then(|| Extent::new(5, 3).around(cell).filter(is_mine).count() as u8)
}

#[test]
fn the_odds_equal_a_count_of_every_layout() {
    for (position, layouts) in (0..300).map(small_position) {
        let is_left = |cell| layouts.iter().any(|&layout| shown(layout, cell).is_some());
        if !position.tiles.cells_where(|&tile| tile == Tile::Covered).any(is_left) {
            assert_eq!(advise(&position).err(), Some(NoAdvice::GameOver));
            continue;
        }
        let advice = advise(&position).unwrap();
        for cell in position.tiles.cells_where(|&tile| tile == Tile::Covered) {
            let mined = layouts.iter().filter(|&&layout| shown(layout, cell).is_none()).count();
            assert!((advice.p[cell].unwrap() - mined as f64 / layouts.len() as f64).abs() < 1e-12);
        }
        assert_eq!(advice.safe, advice.p.values().contains(&Some(0.0)));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_odds_equal_the_reference() {
    #[derive(serde::Deserialize)]
    struct Case {
        mines: u16,
        rows: Vec<String>,
        p: Vec<Vec<Option<f64>>>,
    }
    let cases = shared_lines::<Case>("mines/probabilities.jsonl");
    assert_eq!(cases.len(), 150);
    for case in cases {
        let advice = advice(&format!("mines {}/{}", case.mines, case.rows.join("/")));
        assert!(advice.exact);
        for (ours, theirs) in advice.p.values().iter().zip(case.p.concat()) {
            assert!(
                (ours.unwrap_or(-1.0) - theirs.unwrap_or(-1.0)).abs() < 1e-9,
                "{:?}",
                case.rows
            );
        }
    }
}

/// By trying everything, with no short cut.
fn wins_after(cell: Cell, layouts: &[u32], unopened: &[Cell]) -> usize {
    let rest: Vec<Cell> = unopened.iter().copied().filter(|&other| other != cell).collect();
    let parts = (0..9).map(|number| {
        layouts.iter().copied().filter(|&layout| shown(layout, cell) == Some(number)).collect()
    });
    let best = |part: Vec<u32>| match part.len() {
        0 | 1 => part.len(),
        _ => rest.iter().map(|&next| wins_after(next, &part, &rest)).max().unwrap_or(0),
    };
    parts.map(best).sum()
}

#[test]
fn an_endgame_guess_wins_in_as_many_layouts_as_any() {
    let mut checked = 0;
    for (position, layouts) in (0..2500).map(small_position) {
        let open_question =
            |cell: &Cell| layouts.iter().any(|&layout| shown(layout, *cell).is_some());
        let covered: Vec<Cell> = position
            .tiles
            .cells_where(|&tile| tile == Tile::Covered)
            .filter(open_question)
            .collect();
        if let Some(advice) = advise(&position)
            .ok()
            .filter(|advice| !advice.safe && covered.len() <= 10 && layouts.len() < 25)
        {
            let most = covered.iter().map(|&cell| wins_after(cell, &layouts, &covered)).max();
            assert_eq!(Some(wins_after(advice.best, &layouts, &covered)), most, "{position:?}");
            checked += 1;
        }
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn a_hint_lights_only_the_numbers_that_prove_it_and_trusts_no_flag() {
    let hint = advice("mines 3/11????/?F????/??????");
    assert!(hint.safe && hint.best.x == 2 && !hint.proof_uses_count);
    assert_eq!(hint.proof.len(), 2);
    let by_count = advice("mines 1/1???/????");
    assert!(by_count.safe && by_count.proof_uses_count);
}

#[test]
fn a_coin_flip_that_must_come_is_taken_before_a_safer_guess() {
    let row = "?".repeat(24);
    let hint = advice(&format!("mines 10/??F{row}/14F{row}/02F{row}"));
    assert!(hint.best.y == 0 && hint.best.x < 2, "{}", hint.best);
    assert!(hint.p[Cell::new(26, 2)] < Some(0.1) && hint.p[hint.best] == Some(0.5));
}

#[test]
fn an_impossible_position_is_refused_with_the_cause() {
    for (text, cause) in
        [("mines 1\n2?", "the number at 0,0"), ("mines 3\n1?\n??\n", "count of mines")]
    {
        let refusal = advise(&position(text).unwrap()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// A board that scrolls, with numbers spread so that they all hang together and settle nothing.
pub fn lattice() -> Replay<Minesweeper> {
    let (extent, mut random) = (Extent::new(70, 70), Random::new(1));
    let is_clue = |cell: &Cell| cell.x % 2 == 1 && cell.y % 2 == 1;
    let layout =
        Layout::new(extent, extent.cells().filter(|cell| !is_clue(cell) && random.below(5) < 2));
    let setup =
        MinesSetup { extent, mines: layout.mines().count() as u16, ..MinesSetup::default() };
    let tells_little =
        |cell: &Cell| matches!(layout.number(*cell), Some(2..=4)) && cell.x < 69 && cell.y < 69;
    let opens: Vec<_> =
        extent.cells().filter(is_clue).filter(tells_little).map(Action::Open).collect();
    let actions =
        [Action::Lay(layout)].into_iter().chain(opens).map(|what| Recorded::by_first(0, what));
    Replay { actions: actions.collect(), ..Replay::new(setup, 0) }
}

#[test]
fn a_position_too_hard_to_count_gets_an_estimate_that_says_so() {
    let position = lattice().walk(|_, _| {}).unwrap().observe(Side::First);
    let hint = advise(&position).unwrap();
    let mines: f64 = hint.p.values().iter().flatten().sum();
    assert!(!hint.exact && !hint.safe && (mines / f64::from(position.mines) - 1.0).abs() < 0.02);
}

#[test]
fn with_no_time_left_a_guess_is_the_safest_cell_and_a_proof_is_not_thinned() {
    let late = Budget { effort: Effort::Timed(0), ..Budget::STEADY };
    let (mut searched, mut thinned) = (0, 0);
    for (position, _) in (0..300).map(small_position) {
        let Ok(full) = advise(&position) else { continue };
        let hasty = MinesCoach::default().advise(&position, &late).unwrap();
        let least = full.p.values().iter().flatten().copied().fold(1.0, f64::min);
        assert!(hasty.safe == full.safe && hasty.p[hasty.best].unwrap() < least + 1e-9);
        searched += usize::from(!full.safe && hasty.best != full.best);
        thinned += usize::from(hasty.proof.len() > full.proof.len());
    }
    assert!(searched > 0 && thinned > 0);
}

#[test]
fn the_review_tells_a_needless_guess_from_a_forced_one() {
    let said = |layout: &str, clicks: &str| {
        let mut game = Script::<Minesweeper>::new("size=5x2 mines=2", 0);
        let marks = game
            .act(&format!("lay 5x2 {layout}; {clicks}"))
            .session
            .replay()
            .review(&Budget::STEADY)
            .marks;
        marks.into_iter().map(|mark| (mark.tone, Language::En.say(mark.says))).collect::<Vec<_>>()
    };
    let forced = (Tone::Note, "A forced guess: yours 67% safe, the best 83%".to_owned());
    assert_eq!(said("090", "open 0,0"), []);
    assert_eq!(said("0c0", "open 0,0; open 1,0"), std::slice::from_ref(&forced));
    let needless = (Tone::Mistake, "Yours was 75% safe, the ringed cell 100%".to_owned());
    assert_eq!(said("0c0", "open 0,0; open 1,0; open 4,0"), [forced, needless]);
    let chord = said("0c0", "open 0,0; open 3,1; flag 3,0; chord 3,1");
    assert!(chord.last().unwrap().1.starts_with("The ringed flag was wrong"), "{chord:?}");
}

#[test]
fn no_guess_boards_need_no_guess_from_any_first_click_up_to_the_densest() {
    let mut random = Random::new(1);
    for seed in 0..150 {
        let extent = Extent::new(5 + random.below(26) as u8, 5 + random.below(20) as u8);
        let line = format!("size={extent} mines={} start=no-guess", most_no_guess_mines(extent));
        let mut game = Script::<Minesweeper>::new(&line, seed);
        game.act(&format!("open {}", extent.cell_at(random.below(extent.area()))))
            .wait(0)
            .coach_until(|_| false);
        assert_eq!(
            game.game().ending().map(|ending| ending.verdict()),
            Some(Verdict::Won),
            "{line}"
        );
        assert_eq!(game.session.replay().review(&Budget::STEADY).marks, [], "{line}");
    }
}

#[test]
fn a_density_too_high_for_no_guess_is_refused_before_play() {
    let refusal = MinesSetup::parse("size=30x16 mines=200 start=no-guess").unwrap().check_new();
    assert!(refusal.unwrap_err().to_string().contains("too dense"));
}

#[test]
fn no_guess_boards_have_mines_in_every_row_and_column_at_about_the_overall_rate() {
    let (extent, mines, boards, mut random) = (Extent::new(51, 50), 520, 60, Random::new(2));
    let (mut columns, mut rows) = (vec![0.0; 51], vec![0.0; 50]);
    for _ in 0..boards {
        let first = extent.cell_at(random.below(extent.area()));
        for mine in
            no_guess_layout(extent, mines, first, &mut random, &Budget::STEADY).unwrap().mines()
        {
            columns[usize::from(mine.x)] += 51.0 / (mines * boards) as f64;
            rows[usize::from(mine.y)] += 50.0 / (mines * boards) as f64;
        }
    }
    assert!(
        columns.iter().chain(&rows).all(|rate| (0.85..1.15).contains(rate)),
        "{columns:.2?} {rows:.2?}"
    );
}
