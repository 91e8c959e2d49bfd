use super::*;
use crate::model::{Cell, Direction, Ending, Extent, Grid, Outcome, Setup};

/// With its one apple out of the way, in the bottom left corner.
fn game(setup: &str) -> Snake {
    let mut game = Snake::new(&SnakeSetup::parse(setup).unwrap(), 1);
    game.garden.apples = vec![Cell::new(0, game.garden.arena.extent().height - 1)];
    game
}

impl Snake {
    /// Turns, and numbers of steps to wait, parted by commas. Refused turns are passed over.
    fn play(&mut self, script: &str) -> &mut Self {
        for step in script.split(", ") {
            match step.parse::<Millis>() {
                Ok(steps) => self.advance(self.progress.now + steps * 140, &mut Vec::new()),
                Err(_) => drop(crate::testing::act(self, step)),
            }
        }
        self
    }

    fn feed(&mut self) -> &mut Self {
        self.garden.apples = vec![self.garden.targets()[0].unwrap()];
        self.play("1")
    }

    fn body(&self) -> Vec<[u8; 2]> {
        self.garden.snakes[0].body.iter().map(|&cell| cell.into()).collect()
    }

    fn outcome(&self) -> Option<Verdict> {
        self.ending().map(|ending| ending.verdict())
    }
}

#[test]
fn it_starts_at_5_5_and_steps_every_140_ms_into_the_wall_losing_no_segment() {
    let mut game = game("");
    game.advance(139, &mut Vec::new());
    assert_eq!(game.body(), [[5, 5], [4, 5], [3, 5]]);
    assert_eq!(game.play("400").ending(), Some(Ending { outcome: Outcome::Failed, at: 25 * 140 }));
    assert_eq!(game.body(), [[29, 5], [28, 5], [27, 5]]);
}

#[test]
fn quick_turns_are_all_kept_and_each_is_checked_against_the_one_before() {
    use Direction::*;
    assert_eq!(game("").play("up, left, 2").body(), [[4, 4], [5, 4], [5, 5]]);
    assert_eq!(
        game("").play("left, up, down, up, left, down, right").garden.snakes[0].turns,
        [Up, Left, Down]
    );
}

#[test]
fn the_cell_that_the_tail_leaves_is_free_but_the_rest_of_the_body_is_not() {
    assert_eq!(game("").feed().play("up, left, down, 3").outcome(), None);
    assert_eq!(game("").feed().feed().play("up, left, down, 3").outcome(), Some(Verdict::Lost));
    let mut strict = game("");
    strict.garden.solid_tails = true;
    assert_eq!(strict.feed().play("up, left, down, 3").outcome(), Some(Verdict::Lost));
}

#[test]
fn apples_fall_evenly_on_the_free_cells_only() {
    let (setup, mut falls) =
        (SnakeSetup::parse("size=4x4").unwrap(), Grid::filled(Extent::new(4, 4), 0));
    (0..13_000).for_each(|seed| falls[Snake::new(&setup, seed).garden.apples[0]] += 1);
    assert_eq!(falls.values()[4..7], [0; 3]);
    assert_eq!(falls.cells_where(|falls| (880..1120).contains(falls)).count(), 13, "{falls:?}");
}

#[test]
fn with_too_few_cells_there_are_fewer_apples_and_the_last_one_wins() {
    let mut game = Snake::new(
        &SnakeSetup::parse("maze=..>../xxxxx/xxxxx/xxxxx apples=5 bonus=on").unwrap(),
        1,
    );
    assert_eq!((game.garden.apples.len(), game.play("1").garden.apples.len()), (2, 1));
    assert_eq!((game.play("1").outcome(), game.score()), (Some(Verdict::Won), Some(20)));
}

#[test]
fn edges_wrap_and_portals_keep_the_heading() {
    assert_eq!(game("edges=wrap").play("25").body()[..2], [[0, 5], [29, 5]]);
    assert_eq!(game("maze=..>1./...../.1.../.....").play("1").body()[..2], [[2, 2], [2, 0]]);
}

#[test]
fn heads_that_meet_or_pass_both_crash_and_a_flank_kills_only_the_one_that_hits_it() {
    assert_eq!(
        game("players=2 maze=..>.<../......./......./.......").play("1").outcome(),
        Some(Verdict::Draw)
    );
    assert_eq!(
        game("players=2 maze=..><../....../....../......").play("1").outcome(),
        Some(Verdict::Draw)
    );
    assert_eq!(
        game("players=2 maze=..>..../..<..../......./.......").play("second up, 1").outcome(),
        Some(Verdict::Won)
    );
}

#[test]
fn grace_gives_a_moment_to_turn_before_a_crash() {
    assert_eq!(game("grace=on").play("26, down, 1").body()[0], [29, 6]);
    assert_eq!(
        game("grace=on").play("27").ending(),
        Some(Ending { outcome: Outcome::Failed, at: 25 * 140 + GRACE })
    );
}

#[test]
fn the_bonus_comes_with_the_fifth_apple_is_worth_less_as_it_waits_and_goes() {
    let mut game = game("bonus=on edges=wrap");
    assert!(
        game.feed().feed().feed().feed().garden.bonus.is_none()
            && game.feed().garden.bonus.is_some()
    );
    assert_eq!(game.clone().play("41").garden.bonus, None);
    game.garden.bonus.as_mut().unwrap().cell = Cell::new(13, 5);
    assert_eq!((game.play("3").score(), game.body().len()), (Some(50 + 20 + 2 * 38), 8));
}

#[test]
fn the_rising_speed_rises_with_length_to_a_limit() {
    let speed = SnakeSetup::parse("speed=rising").unwrap().speed;
    assert_eq!([3, 4, 73, 900].map(|length| speed.step_time(length)), [200, 198, 60, 60]);
}
