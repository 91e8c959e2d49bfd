use strum::VariantArray;

use super::profile::Threat;
use super::*;
use crate::cpu::{ALLOWED, Vectors};
use crate::games::gomoku::rules::{Action, Gomoku, GomokuSetup, Rule, Stone};
use crate::model::{Budget, Cell, Extent, Random, Rules, Side};
use crate::testing::shared_lines;

fn rules() -> impl Iterator<Item = Rule> {
    Rule::VARIANTS.iter().copied().chain([Rule::LongCaro])
}

fn board_of(game: &Gomoku) -> Board {
    game.observe(Side::First).board()
}

fn after(game: &Gomoku, cell: Cell) -> Option<Gomoku> {
    let mut game = game.clone();
    game.apply(game.actor(), &Action::Place(cell), &mut Vec::new()).ok().map(|()| game)
}

fn successors(game: &Gomoku) -> impl Iterator<Item = (Point, Gomoku)> {
    game.setup.extent().cells().filter_map(|cell| Some((cell.into(), after(game, cell)?)))
}

/// The positions of careless games on a small board, which are full of threats.
fn positions(rule: Rule, games: u64) -> Vec<Gomoku> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let setup = GomokuSetup { rule, size: 9, has_computer: false, ..GomokuSetup::default() };
        let (mut game, mut random) = (Gomoku::new(&setup, 0), Random::new(seed));
        while game.ending().is_none() {
            let moves = board_of(&game).ranked(Situation::Free);
            let next = after(&game, random.pick(&moves[..moves.len().min(14)]).point().cell());
            positions.push(std::mem::replace(&mut game, next.unwrap()));
        }
    }
    positions
}

#[test]
fn the_tables_agree_with_the_rules_on_fives_and_fouls() {
    for game in rules().flat_map(|rule| positions(rule, 6)) {
        let board = board_of(&game);
        for point in board.empty.iter() {
            let next = after(&game, point.cell());
            assert_eq!(board.allows(point), next.is_some(), "{game:?} {point:?}");
            let is_five = board.spot(point).threat(board.to_move) == Threat::Five;
            assert_eq!(is_five, next.is_some_and(|next| next.winner().is_some()));
        }
    }
}

#[test]
fn after_any_moves_and_undos_the_board_equals_one_made_afresh() {
    for (rule, side) in rules().zip([20, 15, 9, 20, 12]) {
        let fresh = Board::new(rule, Extent::new(side, side), &NETWORKS);
        let (mut board, mut moves, mut random) = (fresh.clone(), Vec::new(), Random::new(1));
        for _ in 0..200 {
            if random.below(3) == 0 && moves.pop().is_some() {
                board.undo();
            } else {
                moves.push(random.pick(&board.empty.iter().collect::<Vec<_>>()));
                board.play(moves[moves.len() - 1]);
            }
            let mut rebuilt = fresh.clone();
            moves.iter().for_each(|&point| rebuilt.play(point));
            assert_eq!((board.key, board.view().worth), (rebuilt.key, rebuilt.view().worth));
            assert!(board.empty.iter().all(|point| *board.spot(point) == board.spot_afresh(point)));
            for (stone, &threat) in Threat::VARIANTS[Threat::DoubleThree as usize..]
                .iter()
                .flat_map(|threat| [(Stone::Black, threat), (Stone::White, threat)])
            {
                let holders =
                    board.empty.iter().filter(|&at| board.spot(at).threat(stone) == threat);
                assert_eq!(board.with(stone, threat), holders.collect());
                assert_eq!(board.has(stone, threat), !board.with(stone, threat).is_empty());
            }
        }
    }
}

#[test]
fn every_move_left_out_of_a_defence_list_loses() {
    let mut seen = Vec::new();
    for game in rules().flat_map(|rule| positions(rule, 120)) {
        let mut board = board_of(&game);
        let situation = board.situation();
        let most_plies = match situation {
            Situation::FacesFour => 1,
            Situation::FacesThree => 3,
            Situation::FacesFourThree => 5,
            _ => continue,
        };
        seen.push(most_plies);
        for point in (board.empty - board.options(situation)).iter() {
            board.play(point);
            let wins = match board.situation() {
                Situation::Wins { plies, .. } => plies <= most_plies,
                Situation::FacesFour => false,
                _ => most_plies == 5 && board.win_by_fours(&mut 0).is_some(),
            };
            board.undo();
            assert!(wins || !board.allows(point), "{point:?} defends {game:?}");
        }
    }
    assert!([1, 3, 5].iter().all(|plies| seen.iter().filter(|&seen| seen == plies).count() > 20));
}

/// Plays the win out under the real rules: against every first reply, and then against a few.
fn check_win(searcher: &mut Searcher, game: &Gomoku, most_plies: usize, replies: usize) {
    let result = searcher.think(&mut board_of(game), Purpose::Analysis, 200_000, &Budget::STEADY);
    let finding = result.unwrap().finding;
    let plies = finding.win_in().unwrap_or_else(|| panic!("the win is gone in {game:?}"));
    assert!(plies <= most_plies, "{plies} plies, not {most_plies}, in {game:?}");
    let next = after(game, finding.best.cell()).unwrap();
    assert_eq!(next.winner(), (plies == 1).then_some(game.to_move()));
    let board = board_of(&next);
    let likely: Vec<_> =
        board.ranked(board.situation()).iter().map(|reply| reply.point()).take(replies).collect();
    for (_, next) in successors(&next).filter(|(reply, _)| replies > 2 || likely.contains(reply)) {
        assert_eq!(next.ending(), None, "{next:?}");
        check_win(searcher, &next, plies - 2, 2);
    }
}

#[test]
fn every_announced_win_holds_under_every_rule() {
    for rule in rules() {
        let (mut searcher, mut checked) = (Searcher::default(), 0);
        for game in positions(rule, 40) {
            let result =
                searcher.think(&mut board_of(&game), Purpose::Analysis, 3000, &Budget::STEADY);
            if let Some(plies @ 5..=9) = result.and_then(|result| result.finding.win_in()) {
                check_win(&mut searcher, &game, plies, usize::MAX);
                checked += 1;
            }
        }
        assert!(checked > 10, "{rule:?}: {checked}");
    }
}

#[test]
fn every_processor_searches_alike() {
    for game in rules().map(|rule| positions(rule, 1).swap_remove(8)) {
        let [portable, avx2] = [Vectors::Portable, Vectors::Avx2].map(|vectors| {
            ALLOWED.set(vectors);
            let result = Searcher::default().think(
                &mut board_of(&game),
                Purpose::Analysis,
                5000,
                &Budget::STEADY,
            );
            result.map(|it| (it.finding, it.line, it.nodes)).unwrap()
        });
        assert_eq!(portable, avx2);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn it_finds_the_reference_wins() {
    #[derive(serde::Deserialize)]
    struct Case {
        moves: Vec<[u8; 2]>,
        winning: Vec<[u8; 2]>,
    }
    let cases = shared_lines::<Case>("gomoku/tactics.jsonl");
    let found = cases.iter().filter(|case| {
        let mut board = Board::new(Rule::Freestyle, Extent::new(15, 15), &NETWORKS);
        case.moves.iter().for_each(|&[x, y]| board.play(Cell::new(x, y).into()));
        let result =
            Searcher::default().think(&mut board, Purpose::Analysis, 100_000, &Budget::STEADY);
        case.winning.contains(&result.unwrap().finding.best.cell().into())
    });
    let found = found.count();
    assert!(100 * found >= 96 * cases.len(), "{found} of {}", cases.len());
}
