use crate::games::snake::coach::SnakeCoach;
use crate::games::snake::rules::{Action, Snake, SnakeSetup};
use crate::model::{Budget, Cell, Coach, Direction, Random, Rules, Setup, Side};
use crate::testing::{assert_all_said, assert_fits};

fn stepped(game: &Snake, way: Direction) -> Snake {
    let mut next = game.clone();
    let _ = next.apply(Side::First, &Action::Turn(way), &mut Vec::new());
    next.advance(next.deadline().unwrap(), &mut Vec::new());
    next
}

fn can_last(game: &Snake, steps: usize) -> bool {
    let mut ways = Direction::ALL.into_iter();
    match game.ending() {
        Some(_) => !game.garden.snakes[0].crashed,
        None => {
            steps == 0
                || ways.any(|way| {
                    way != game.garden.snakes[0].heading.opposite()
                        && can_last(&stepped(game, way), steps - 1)
                })
        }
    }
}

#[test]
fn a_trap_that_a_hint_shows_kills_whatever_is_tried_and_each_hint_fits() {
    let (mut traps, mut random) = (0, Random::new(1));
    for seed in 0..30 {
        let setup =
            SnakeSetup::parse(["size=6x6", "maze=cross apples=5", "size=7x7 apples=3"][seed % 3])
                .unwrap();
        let (mut game, mut coach) = (Snake::new(&setup, seed as u64), SnakeCoach::default());
        while game.ending().is_none() && game.steps < 400 {
            let Ok(advice) = coach.advise(&game.observe(Side::First), &Budget::STEADY) else {
                break;
            };
            assert_fits(&advice.explanation, 72, 6);
            let (pocket, head) =
                (&advice.explanation.steps[1].dangers, game.garden.snakes[0].body[0]);
            if let Some(&first) = pocket.first().filter(|_| pocket.len() < 9) {
                let (way, _) = game.garden.arena.exits(head).find(|exit| exit.1 == first).unwrap();
                assert!(
                    !can_last(&stepped(&game, way), pocket.len()),
                    "seed {seed}, step {}",
                    game.steps
                );
                traps += 1;
            }
            let astray = stepped(&game, random.pick(&Direction::ALL));
            game = if random.below(4) == 0 && can_last(&astray, 2) {
                astray
            } else {
                stepped(&game, advice.best)
            };
        }
    }
    assert!(traps > 20, "{traps}");
    let alley = SnakeSetup::parse("maze=...xxxxx/..>...../...xxxxx/...xxxxx").unwrap();
    let mut garden = Snake::new(&alley, 1).garden;
    garden.apples = vec![Cell::new(7, 1)];
    let route = Vec::from_iter((3..8).map(|x| (Direction::Right, Cell::new(x, 1))));
    assert_fits(&super::explain(&garden, Side::First, &route), 72, 6);
    assert_all_said("snake-hint.");
}
