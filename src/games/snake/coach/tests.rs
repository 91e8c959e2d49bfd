use super::*;
use crate::games::snake::rules::{BUILT_IN, SnakeSetup};
use crate::games::snake::solver::{Id, Lanes, Survival, Trail};
use crate::model::{Grid, Random};
use crate::play::AnySession;
use crate::testing::Script;

fn outcome(game: &Script<Snake>) -> Option<Verdict> {
    game.game().ending().map(|ending| ending.verdict())
}

/// A cycle holds the body exactly when crawling on from it visits every cell and comes round.
fn lies_on_a_cycle(garden: &Garden) -> bool {
    let (extent, mut seen) = (garden.arena.extent(), std::collections::HashSet::new());
    let (lanes, body) = (
        Lanes::new(extent),
        Vec::from_iter(garden.snakes[0].body.iter().map(|&cell| extent.index(cell) as Id)),
    );
    let (mut trail, is_sound) = Trail::of(&lanes, &body, false);
    let cycle = extent.area() / 2 * 2;
    trail.length = cycle as i32;
    seen.extend(body.iter().copied());
    is_sound
        && (body.len()..cycle)
            .all(|_| trail.crawl(&lanes, |_| false).is_some_and(|cell| seen.insert(cell)))
}

fn step(game: &mut Snake, way: Direction) {
    let _ = game.apply(Side::First, &Action::Turn(way), &mut Vec::new());
    game.advance(game.deadline().unwrap(), &mut Vec::new());
}

/// The coach is asked afresh at every step, as it is after a pause.
#[test]
fn at_every_step_on_an_open_board_its_way_hits_nothing_and_ends_on_a_cycle() {
    let sizes =
        (4..=9).flat_map(|width| (4..=9).map(move |height| format!("size={width}x{height}")));
    let options = ["", "apples=5 bonus=on", "edges=wrap speed=rising grace=on"];
    let setups = sizes.flat_map(|size| options.map(|option| format!("{size} {option}")));
    for (setup, seed) in setups.chain(["size=10x9 strict=on".into(), "size=14x15".into()]).zip(0..)
    {
        let (mut game, mut coach) =
            (Script::<Snake>::new(&setup, seed).game().clone(), SnakeCoach::default());
        while game.ending().is_none() {
            let (route, mut ahead) =
                (coach.route(&game.observe(Side::First)).unwrap(), game.clone());
            route.iter().for_each(|&(way, _)| step(&mut ahead, way));
            let snake = &ahead.garden.snakes[0];
            assert!(!snake.crashed && snake.hunger == 0, "{setup}, step {}", game.steps);
            assert!(
                ahead.ending().is_some() || lies_on_a_cycle(&ahead.garden),
                "{setup}, step {}",
                game.steps
            );
            step(&mut game, route[0].0);
        }
        assert_eq!(game.ending().unwrap().verdict(), Verdict::Won, "{setup}");
    }
}

#[test]
fn it_fills_the_default_board() {
    assert_eq!(outcome(Script::new("", 1).coach_until(|_| false)), Some(Verdict::Won));
}

#[test]
fn it_takes_over_from_a_person_who_drove_against_the_lanes() {
    for seed in 0..5 {
        let mut game = Script::<Snake>::new("size=10x10", seed);
        game.coach_until(|game| game.garden.snakes[0].body.len() == 6);
        for _ in 0..9 {
            let (garden, snake) = (&game.game().garden, &game.game().garden.snakes[0]);
            let way = Survival::new(garden, Side::First)
                .saving_step()
                .and_then(|cell| garden.arena.exits(snake.body[0]).find(|exit| exit.1 == cell));
            if let Some((way, _)) = way.filter(|exit| exit.0 != snake.heading) {
                game.act(&way.to_string());
            }
            game.wait(140);
        }
        assert_eq!(outcome(game.coach_until(|_| false)), Some(Verdict::Won), "seed {seed}");
    }
}

#[test]
fn it_fills_every_maze() {
    for (name, _) in BUILT_IN {
        for (options, seed) in ["", "edges=wrap apples=5 bonus=on"].into_iter().zip(1..) {
            let mut game = Script::<Snake>::new(&format!("maze={name} speed=20 {options}"), seed);
            assert_eq!(
                outcome(game.coach_until(|_| false)),
                Some(Verdict::Won),
                "{name} {options}"
            );
        }
    }
}

#[test]
fn in_a_maze_with_no_cycle_through_it_the_snake_grows_long_and_the_game_ends() {
    let mut game =
        Script::<Snake>::new("maze=x.......x/...>...../........./........./x.......x", 1);
    let garden = &game.coach_until(|_| false).game().garden;
    assert!(Circuit::find(&garden.arena).is_none() && garden.snakes[0].body.len() > 20);
    assert!(outcome(&game).is_some());
}

#[test]
fn in_a_maze_it_takes_over_from_a_person() {
    for seed in 0..4 {
        let mut game = Script::<Snake>::new("maze=cross speed=20", seed);
        let mut person = SnakeCoach::hungry(true);
        while game.game().garden.snakes[0].body.len() < 20 {
            let way = person.route(&game.game().observe(Side::First)).unwrap()[0].0;
            if game.game().steps == 0 || way != game.game().garden.snakes[0].heading {
                game.act(&way.to_string());
            }
            game.wait(20);
        }
        assert_eq!(outcome(game.coach_until(|_| false)), Some(Verdict::Won), "seed {seed}");
    }
}

#[test]
fn the_computer_outlives_a_snake_that_is_not_steered_and_eats_meanwhile() {
    let mut game = Script::<Snake>::new("players=cpu edges=wrap", 1);
    let second = &game.act("right").wait(30_000).game().garden.snakes[1];
    assert!(!second.crashed && second.body.len() > 5, "{second:?}");
}

#[test]
fn the_review_marks_the_last_moment_from_which_it_could_have_lived() {
    let mark = |setup: &str| {
        let replay = Script::<Snake>::new(setup, 1).act("right").wait(5000).session.replay();
        replay.review(&Budget::STEADY).marks.remove(0)
    };
    assert_eq!(mark("").at, 24 * 140);
    assert_eq!(mark("maze=...xxxxx/..>...../...xxxxx/...xxxxx").at, 0, "before the blind alley");
}

#[test]
fn a_persons_long_fast_does_not_make_the_coach_give_up() {
    let mut game = Script::<Snake>::new("size=10x10 edges=wrap", 1);
    game.act("right").wait(140 * 1000);
    assert!(game.game().garden.snakes[0].hunger > STARVED * 100);
    game.coach_until(|game| game.garden.snakes[0].body.len() > 20);
    assert_eq!(outcome(&game), None);
}

#[test]
fn every_duel_ends() {
    let setups = ["size=10x10", "size=4x4", "size=5x6 edges=wrap", "size=6x6 apples=2"];
    for (setup, seed) in setups.into_iter().cycle().zip(4242..4400) {
        let mut game = Script::<Snake>::new(&format!("{setup} players=cpu"), seed);
        game.coach_until(|game| game.steps > 20_000);
        assert!(outcome(&game).is_some(), "{setup}, seed {seed}");
    }
}

#[test]
fn the_top_level_shuts_a_snake_in_against_the_wall_where_a_gentle_one_goes_for_the_apple() {
    let mut garden = Script::<Snake>::new("size=20x20 players=2", 1).game().garden.clone();
    for (snake, (head, y)) in garden.snakes.iter_mut().zip([(10, 0), (12, 1)]) {
        (snake.body, snake.heading) =
            ((0..10).map(|back| Cell::new(head - back, y)).collect(), Direction::Right);
    }
    garden.apples = vec![Cell::new(12, 9)];
    garden.taken = Grid::from_fn(garden.arena.extent(), |cell| {
        garden.snakes.iter().any(|it| it.body.contains(&cell))
    });
    let traps = |level| {
        let (mut garden, mut random) = (garden.clone(), Random::new(1));
        (0..12).any(|_| {
            let ways = [(Side::First, 4), (Side::Second, level)]
                .map(|(side, level)| Duel::new(&garden, side).choose(Strength(level), 0));
            garden
                .snakes
                .iter_mut()
                .zip(ways)
                .for_each(|(snake, way)| snake.turns = way.into_iter().collect());
            garden.step(&SnakeSetup::default(), &mut random);
            garden.snakes[0].crashed && !garden.snakes[1].crashed
        })
    };
    assert_eq!([2, 3, 4].map(traps), [false, true, true]);
}

#[test]
fn a_round_ends_at_its_cap_and_the_longer_snake_wins() {
    let mut game = Script::<Snake>::new("players=2 edges=wrap steps=70", 1);
    game.act("right").wait(20_000);
    let lengths = Vec::from_iter(game.game().garden.snakes.iter().map(|it| it.body.len()));
    assert_eq!((outcome(&game), game.game().steps, lengths), (Some(Verdict::Lost), 70, vec![3, 4]));
    let mut game = Script::<Snake>::new("level=3 coach=4 steps=200", 1);
    game.coach_until(|_| false);
    let [own, theirs] = [0, 1].map(|side| game.game().garden.snakes[side].body.len());
    assert!(game.game().steps == 200 && own > theirs && outcome(&game) == Some(Verdict::Won));
}
