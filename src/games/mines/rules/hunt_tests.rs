use super::*;
use crate::model::Setup;

/// With mines along the top row of 4x4.
fn hunt(mines: u8) -> Minesweeper {
    let setup = MinesSetup::parse(&format!("mode=hunt size=4x4 mines={mines} players=2")).unwrap();
    let (mut game, layout) = (
        Minesweeper::new(&setup, 0),
        Layout::new(setup.extent, (0..mines).map(|x| Cell::new(x, 0))),
    );
    game.apply(Side::First, &Action::Lay(layout), &mut Vec::new()).unwrap();
    game
}

fn open(game: &mut Minesweeper, side: Side, x: u8, y: u8) -> Result<(), Refusal> {
    game.apply(side, &Action::Open(Cell::new(x, y)), &mut Vec::new())
}

#[test]
fn a_find_keeps_the_turn_a_miss_passes_it_and_the_majority_wins() {
    let mut game = hunt(3);
    assert_eq!(open(&mut game, Side::Second, 0, 0), Err(Refusal::OthersTurn));
    open(&mut game, Side::First, 0, 0).unwrap();
    assert_eq!(open(&mut game, Side::First, 0, 0), Err(Refusal::NoEffect));
    for (side, x, y) in [(Side::First, 0, 3), (Side::Second, 3, 0), (Side::First, 1, 0)] {
        assert_eq!(game.ending(), None, "opening every safe cell ends nothing");
        open(&mut game, side, x, y).unwrap();
    }
    assert_eq!(
        (game.ending().unwrap().outcome, game.report().found),
        (Outcome::Won(Side::First), Some([2, 0]))
    );
}

#[test]
fn an_even_count_can_be_shared() {
    let mut game = hunt(2);
    for (side, x, y) in [(Side::First, 0, 0), (Side::First, 0, 1), (Side::Second, 1, 0)] {
        open(&mut game, side, x, y).unwrap();
    }
    assert_eq!(game.ending().unwrap().outcome, Outcome::Draw);
}

#[test]
fn the_first_click_finds_a_mine_as_often_as_any() {
    let (setup, click) = (MinesSetup::parse("mode=hunt").unwrap(), Cell::new(3, 3));
    let finds = |&seed: &u64| matches!(Minesweeper::new(&setup, seed).prelude(&Action::Open(click)), Some(Action::Lay(it)) if it.is_mine(click));
    assert!((160..240).contains(&(0..1000).filter(finds).count()));
}
