//! Checks that every game's exercises share.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::model::{
    Budget, Goal, Judgement, PlayedMove, Puzzle, PuzzleGenerator, Recorded, Task, parse_action,
};
use crate::play::{AppContext, Briefing, ExercisePanel, Game, View};
use crate::text::{Language, Message};

pub fn task(goal: &str, start: &str) -> Task {
    Task { start: start.into(), goal: goal.into() }
}

/// In English. It fails if the words do not fit the game's panel in every language.
pub fn said<G: Game>(goal: &Message, words: &Message) -> String {
    let panel = ExercisePanel {
        layout: G::View::EXERCISE,
        briefing: Briefing { words, ..Briefing::NONE },
        goal,
        guide: &[],
    };
    super::glance(|painter| panel.draw(painter, AppContext::NONE.keys, None));
    assert_eq!(super::TEXTS_CUT.take(), BTreeSet::new());
    Language::En.say(words)
}

/// What the judge says of `actions`, parted by semicolons. A number among them lets that time pass.
pub fn verdict<G: Game>(goal: &str, start: &str, actions: &str) -> String {
    let (replay, goal) = G::Goal::read(&task(goal, start)).expect("the task is valid");
    let (mut head, mut events) = (replay.start(), Vec::new());
    head.run(&replay.actions, replay.length, |_, _, _| ControlFlow::Continue(())).unwrap();
    let before = head.game.clone();
    for text in actions.split("; ") {
        let action = parse_action(&head.game, text).map(|(side, what)| Recorded {
            at: head.now,
            side,
            what,
        });
        let until = head.now + text.parse().unwrap_or(0);
        head.played = 0;
        let played = head.run(action.as_slice(), until, |_, _, told| {
            events.extend(told.drain(..).map(|it| it.what));
            ControlFlow::Continue(())
        });
        played.unwrap();
    }
    assert_ne!(goal.moves(&before), goal.moves(&head.game), "{actions} is no move");
    let asked = goal.asks(&before);
    said::<G>(&asked, &asked);
    match goal.judge(&PlayedMove { before: &before, after: &head.game, events }, &Budget::STEADY) {
        Judgement::Right { reply: None } => "right".into(),
        Judgement::Right { reply: Some(reply) } => format!("right, then {reply}"),
        Judgement::Doubtful => "doubtful".into(),
        Judgement::Solved(stars) => format!("solved with {}", u8::from(stars)),
        Judgement::Wrong(mark) => said::<G>(&asked, &mark.says),
    }
}

/// The game's puzzles, each at its start, once their number, themes and variety have been checked.
pub fn puzzles<G: Game>(generator: &PuzzleGenerator, least: usize) -> Vec<(Puzzle, G, G::Goal)> {
    let set: Vec<_> = Puzzle::read_set(&G::Goal::PUZZLES()).collect();
    assert!(
        set.len() >= least
            && G::Goal::PUZZLES().len() < 100_000
            && set.is_sorted_by_key(|it| it.rating)
    );
    assert_eq!(
        set.iter().map(|it| (generator.likeness)(&it.task)).collect::<BTreeSet<_>>().len(),
        set.len()
    );
    assert_eq!(set.iter().map(|it| it.task.id()).collect::<BTreeSet<_>>().len(), set.len());
    assert!(set.iter().all(|it| it.theme_name().is_some()));
    let set_up = |puzzle: Puzzle| {
        let (replay, goal) = G::Goal::read(&puzzle.task).unwrap();
        (puzzle, replay.end().unwrap(), goal)
    };
    set.into_iter().map(set_up).collect()
}
