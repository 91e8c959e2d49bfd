use super::*;
use crate::games::gomoku::rules::Pick;
use crate::games::gomoku::rules::tests::played;
use crate::model::scripted::{ScriptedLink, SteppingClock};
use crate::model::{Budget, Client, EngineFault, Millis, Rules, Side, ThinkClock};

/// The lines are parted by semicolons.
fn recital(lines: &str) -> ScriptedLink {
    ScriptedLink::of(lines.split(';'))
}

fn served(lines: &str) -> (Vec<String>, Millis) {
    let (mut script, clock) =
        (recital(&format!("INFO timeout_turn 30; {lines}; END")), SteppingClock::by(1));
    assert_eq!(server::serve(&mut script, &clock), Ok(()));
    (script.heard, clock.elapsed())
}

fn answers(lines: &str) -> Vec<String> {
    served(lines).0
}

fn first_words(lines: &str) -> String {
    let word = |answer: &String| {
        if points(answer).is_some() { "move".into() } else { split_command(answer).0 }
    };
    answers(lines).iter().map(word).collect::<Vec<_>>().join(" ")
}

const SIX_OR_BLOCK: &str =
    "board; 2,7,1; 0,0,2; 3,7,1; 0,1,2; 4,7,1; 0,2,2; 6,7,1; 0,3,2; 7,7,1; 14,0,2; done";

#[test]
fn it_plays_by_the_rule_given_before_or_after_start_in_any_letter_case() {
    for (rule, right) in [
        (0, "5,7"),
        (1, "0,4"),
        (2, "0,4"),
        (4, "0,4"),
        (5, "0,4"),
        (6, "0,4"),
        (8, "5,7"),
        (9, "0,4"),
    ] {
        assert_eq!(
            answers(&format!("info rule {rule}; start 15 15; {SIX_OR_BLOCK}")),
            ["OK", right]
        );
        assert_eq!(answers(&format!("START 20; ; INFO RULE {rule}; {SIX_OR_BLOCK}"))[1], right);
    }
    assert_eq!(answers("START 15; INFO rule 3; BEGIN"), ["OK", "ERROR rule 3 is not played here"]);
}

#[test]
fn a_bad_command_is_refused_and_changes_nothing() {
    assert!(answers("ABOUT")[0].starts_with(r#"name="arcade320""#));
    assert_eq!(
        first_words("BEGIN; START 21; START x; DANCE; INFO x y; INFO"),
        "ERROR ERROR ERROR UNKNOWN"
    );
    let refused = "TURN 7,7; TURN 15,0; TURN -1,2; TURN 1; TAKEBACK 0,0; BOARD; 1,1,1; 1,1,2; DONE";
    assert_eq!(
        first_words(&format!("START 15; BEGIN; {refused}; TAKEBACK 7,7; TURN 7,7")),
        "OK move ERROR ERROR ERROR ERROR ERROR ERROR OK move"
    );
    assert_eq!(first_words(&format!("START 20; BOARD; {} DONE", "1,1,1;".repeat(500))), "OK ERROR");
}

#[test]
fn start_restart_and_board_each_clear_the_board() {
    let said = answers(
        "START 15; BEGIN; START 15; BEGIN; RESTART; BEGIN; BOARD; DONE; RECTSTART 9,20; BEGIN",
    );
    assert_eq!(said, ["OK", "7,7", "OK", "7,7", "OK", "7,7", "7,7", "OK", "4,10"]);
}

#[test]
fn a_puzzle_may_have_unequal_counts_in_any_order() {
    assert_eq!(answers("START 15; BOARD; 0,0,2; 0,1,2; 0,2,2; 0,3,2; DONE")[1], "0,4");
    assert_eq!(answers("START 15; BOARD; 0,0,1; 0,1,1; 0,2,1; 0,4,1; 9,9,2; DONE")[1], "0,3");
}

#[test]
fn it_shows_the_forbidden_points() {
    let board =
        "YXBOARD; 7,7,1; 0,0,2; 8,7,1; 0,2,2; 9,6,1; 0,4,2; 9,5,1; 0,6,2; DONE; YXSHOWFORBID";
    assert_eq!(answers(&format!("START 15; INFO rule 4; {board}")), ["OK", "FORBID 0907."]);
    assert_eq!(answers(&format!("START 15; {board}")), ["OK", "FORBID ."]);
}

#[test]
fn it_keeps_to_the_shorter_of_its_times_and_stops_when_told() {
    let ticks = |limits: &str, then: &str| {
        let (said, ticks) =
            served(&format!("START 15; {limits}; BOARD; 7,7,1; 8,8,2; DONE; {then}; ABOUT"));
        assert!(said.len() == 3 && points(&said[1]).is_some(), "{said:?}");
        ticks
    };
    assert!((150..200).contains(&ticks("INFO timeout_turn 200", "")));
    assert!(ticks("INFO timeout_turn 9000; INFO time_left 600", "") < 60);
    assert!(ticks("INFO timeout_turn 9000; INFO timeout_match 600", "") < 60);
    assert!(ticks("INFO timeout_turn 9000; INFO time_left -5", "") < 30);
    assert!(ticks("INFO timeout_turn 0", "") < 30);
    assert!(ticks("INFO timeout_turn 9000", "yxstop") < 30);
}

#[test]
fn in_swap2_it_lays_three_stones_and_takes_the_better_colour() {
    let swap = |stones: &str| answers(&format!("START 15; SWAP2BOARD; {stones}; DONE")).remove(1);
    assert_eq!(points(&swap("")).unwrap().len(), 3);
    assert_eq!(swap("7,7; 0,0; 8,7"), "SWAP");
    assert_eq!(points(&swap("0,0; 7,7; 14,0; 8,7; 0,14")).unwrap().len(), 1);
    assert!(swap("7,7").starts_with("ERROR"));
}

fn asked(
    manager: &mut client::Manager,
    game: &Gomoku,
    says: &str,
) -> (Result<Vec<Action>, EngineFault>, Vec<String>) {
    let mut script = recital(says);
    let plan = manager.plan(&mut script, &game.observe(Side::Second), &Budget::STEADY);
    script.heard.retain(|line| !line.starts_with("INFO"));
    (plan.map(|plan| plan.steps.into_iter().map(|step| step.what).collect()), script.heard)
}

#[test]
fn a_rival_is_told_each_move_and_after_an_undo_the_whole_board() {
    let manager = &mut client::Manager::default();
    let (plan, heard) =
        asked(manager, &played("", "h8"), "MESSAGE hello; OK; DEBUG 1,1; - ev 1,2; 8, 6");
    assert_eq!(plan, Ok(vec![Action::Place(Cell::new(8, 6))]));
    assert_eq!(heard, ["START 15", "BOARD", "7,7,2", "DONE"]);
    assert_eq!(asked(manager, &played("", "h8i9a1"), "; 1,1").1, ["TURN 0,14"]);
    let heard = asked(manager, &played("", "h8i9a2"), "OK; 1,1").1;
    assert_eq!(heard, ["RESTART", "BOARD", "7,7,2", "8,6,1", "0,13,2", "DONE"]);
    let heard = asked(manager, &played("", "h8"), "UNKNOWN; OK; SUGGEST 1,1; 1,1").1;
    assert_eq!(heard, ["RESTART", "START 15", "BOARD", "7,7,2", "DONE", "PLAY 1,1"]);
}

#[test]
fn a_rival_forfeits_for_a_bad_move_and_its_error_is_shown() {
    let answer =
        |setup, moves, says| asked(&mut client::Manager::default(), &played(setup, moves), says).0;
    for says in ["OK; 7,7", "OK; 15,0", "OK; -1,3", "OK; 1,1 2,2", "OK; SWAP"] {
        assert_eq!(answer("", "h8", says), Err(EngineFault::Illegal), "{says}");
    }
    assert_eq!(answer("rule=renju", "h8a1i8a3j9a5j10a7", "OK; 9,7"), Err(EngineFault::Illegal));
    assert_eq!(answer("", "h8", "ERROR no 15"), Err(EngineFault::Refused("ERROR no 15".into())));
    let picks = ["OK; SWAP", "OK; 1,1", "OK; 1,1 2,2"]
        .map(|says| answer("opening=swap2", "h8i9j8", says).unwrap()[0]);
    assert_eq!(picks, [Pick::Black, Pick::White, Pick::Add].map(Action::Pick));
}

#[test]
fn our_coach_plays_swap2_for_a_rival_that_lacks_it() {
    let (manager, mut game) = (&mut client::Manager::default(), played("opening=swap2", "h8a1i8"));
    assert_eq!(asked(manager, &game, "OK; UNKNOWN").0, Ok(vec![Action::Pick(Pick::Black)]));
    game = played("", "h8");
    let (plan, heard) = asked(manager, &game, "UNKNOWN; UNKNOWN; UNKNOWN; UNKNOWN; ; OK; 1,1");
    assert_eq!((plan, &*heard[0]), (Ok(vec![Action::Place(Cell::new(1, 1))]), "RESTART"));
}

#[test]
fn the_end_is_seen_behind_other_lines() {
    let (answers, time) = served("INFO timeout_turn 60000; START 15; TURN 7,7; TURN 0,0; INFO a 1");
    assert!(answers.len() == 3 && time < 2000, "{answers:?} {time}");
}
