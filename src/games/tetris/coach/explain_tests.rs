use crate::games::read_any;
use crate::games::tetris::Tetris;
use crate::games::tetris::coach::TetrisCoach;
use crate::games::tetris::rules::{Button, Step};
use crate::model::{Budget, Coach, Effort, HintOptions, Rules, Side};
use crate::testing::{Script, assert_all_said, assert_fits};

#[test]
fn the_hint_finds_the_textbook_perfect_clear_and_the_coach_plays_it() {
    const OPENER: &str = "v115@9gC8EeE8DeF8CeG8DeC8JeAgWaAFLDmClcJSAVDVSAVG88AYe88AZ/rtCaHBAA";
    let document = read_any(OPENER.as_bytes(), "").unwrap();
    let hint =
        |height| document.hint(HintOptions { height, lines: None }, &Budget::STEADY).unwrap();
    let found = hint(None);
    assert!(
        found["pattern"] == "Perfect clear" && found["best"] == found["perfect_clear"][0]["cells"]
    );
    assert!(
        hint(Some(3))["perfect_clear"].is_null()
            && hint(Some(4))["perfect_clear"] == found["perfect_clear"]
    );

    let load =
        crate::games::tetris::rules::Action::Load(std::sync::Arc::new(OPENER.parse().unwrap()));
    let mut game = Script::<Tetris>::new("mode=practice", 0);
    game.act(&load.to_string());
    let pieces = found["perfect_clear"].as_array().unwrap().len() as u32;
    game.session.autoplay(Effort::Steady, &mut crate::testing::runner(), |game| {
        game.position().tally.pieces == pieces
    });
    assert_eq!(game.game().position().matrix.height(), 0);
}

#[test]
fn each_hint_fits_and_its_keys_are_those_of_its_move() {
    let mut coach = TetrisCoach::default();
    for (setup, seed) in
        [("mode=practice", 1), ("mode=dig rows=30", 2), ("mode=classic", 3), ("mode=sprint", 4)]
    {
        let mut game = Script::<Tetris>::new(setup, seed);
        // The Classic coach seldom burns.
        for pieces in 1..if setup == "mode=classic" { 200 } else { 70 } {
            let seen = game.game().observe(Side::First);
            let Ok(advice) =
                coach.advise(&seen, &Budget { effort: Effort::Light, ..Budget::STEADY })
            else {
                break;
            };
            assert_fits(&advice.explanation, 88, 7);
            assert_fits(&advice.explanation, 308, 2);
            let keys = crate::text::Language::En.say(&advice.explanation.steps[2].says);
            assert_eq!(keys.starts_with("Keys: hold"), advice.hold, "{keys}");
            game.coach_until(|game| {
                game.position().tally.pieces >= pieces && game.position().piece.is_some()
            });
        }
    }
    let last = read_any(b"v115@bhD8DeB8JeAgWUAFLDmClcJSAVDEHBEooRBJoAVB", "")
        .unwrap()
        .hint(HintOptions::default(), &Budget::STEADY)
        .unwrap();
    assert_eq!(last["steps"][1]["text"], "A perfect clear: this piece empties the field");
    let quad = read_any(b"v115@PfI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8Ae?I8AeI8AeI8AeI8AeI8KeAgWUAFLDmClcJSAVDEHBEooRBJo?AVB", "").unwrap();
    assert_eq!(quad.hint(HintOptions::default(), &Budget::STEADY).unwrap()["pattern"], "Quad");
    let downs = super::keys(&[Step::Tap(Button::Down), Step::Hold(Button::Down, 5)]);
    assert_eq!(
        Vec::from_iter(downs.iter().map(|it| crate::text::Language::En.say(it))),
        ["down", "down to the end"]
    );
    assert_all_said("tetris-hint.");
}
