//! The checks that every game must pass, run on seeded random play.

use super::challenge::{challenge_of, set_up};
use super::{
    AnyPlayback, AnyReplay, AnySession, AnySetup, AppContext, CONFIRM, FRAME, Game, Gesture,
    Intent, Mouse, Output, Packable, Parcel, Phase, Playback, Session, SetupOf, Target, View,
    intent,
};
use crate::gfx::{Canvas, Point, Rgb};
use crate::model::{
    Budget, Code, Effort, Goal, HintStage, MOST_STATISTICS, Millis, Options, Random, Recorded,
    Replay, ReplayReader, Setup, VerifiedReplay, Weakness,
};
use crate::ui::{Look, Painter};

pub fn check<G: Game>() {
    assert!(G::STATISTICS.len() <= MOST_STATISTICS);
    for Weakness { lesson, .. } in G::STATISTICS.iter().filter_map(|it| it.weakness) {
        assert!(
            G::Goal::LESSONS.iter().any(|file| file.name == lesson),
            "there is no lesson {lesson}"
        );
    }
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let setup = random_setup::<G>(&mut random);
        assert_eq!(
            G::Setup::parse(&setup.line(Options::All)).unwrap().line(Options::All),
            setup.line(Options::All)
        );
        let replay = check_rules::<G>(Replay::new(setup.clone(), seed), &mut random);
        check_file(&replay);
        check_sharing(&replay);
        check_seeking(replay, &mut random);
        check_session::<G>(Replay::new(setup, seed), &mut random);
    }
}

fn random_setup<G: Game>(random: &mut Random) -> G::Setup {
    let mut setup: Box<dyn AnySetup> = Box::new(SetupOf::<G>(G::Setup::default()));
    for _ in 0..random.below(30) {
        let rows = setup.rows(Options::All);
        setup = setup.stepped(rows[random.below(rows.len())].id, random.pick(&[-1, 1]));
        setup.with(&[]).expect("the menu makes only valid setups");
    }
    G::Setup::parse(&setup.line(Options::All)).unwrap()
}

fn random_gesture<G: Game>(random: &mut Random) -> Gesture {
    let control = if random.below(30) == 0 { CONFIRM } else { random.pick(G::View::CONTROLS) };
    let at = Point::new(random.below(360) as i32 - 20, random.below(280) as i32 - 20);
    let change = crate::testing::mouse_change(random);
    let over = random.pick(&[None, None, Some(Target::Item(0)), Some(Target::Item(2))]);
    random.pick(&[
        Gesture::Press(control),
        Gesture::Release(control),
        Gesture::Early(control, Some(900)),
        Gesture::Mouse(Mouse { at, change }, over),
    ])
}

fn random_pause(random: &mut Random) -> Millis {
    let longest = random.pick(&[1, 20, 200, 900]);
    random.below(longest) as Millis
}

/// Time in one step equals time in many, a refusal changes nothing, and actions survive as text.
fn check_rules<G: Game>(mut replay: Replay<G>, random: &mut Random) -> Replay<G> {
    let (mut game, mut view) = (G::new(&replay.setup, replay.seed), G::View::default());
    for _ in 0..400 {
        let (from, mut in_pieces) = (replay.length, game.clone());
        replay.length += random_pause(random);
        game.advance(replay.length, &mut Vec::new());
        for time in (from..replay.length).step_by(7).chain([replay.length]) {
            in_pieces.advance(time, &mut Vec::new());
        }
        assert_eq!(game, in_pieces);
        assert!(game.deadline().is_none_or(|deadline| deadline > replay.length));
        let Some(Intent::Act(action)) = intent(&mut view, &game, random_gesture::<G>(random))
        else {
            continue;
        };
        let side = game.implied_side(&action);
        let dealt = game.needs_dealer(&action).then(|| game.deal(&action, &Budget::STEADY));
        for what in dealt.unwrap_or(game.prelude(&action)).into_iter().chain([action]) {
            assert_eq!(what.to_string().parse().ok(), Some(what.clone()));
            let (before, mut events) = (game.clone(), Vec::new());
            match game.apply(side, &what, &mut events) {
                Ok(()) => replay.actions.push(Recorded { at: replay.length, side, what }),
                Err(_) => {
                    assert!(game == before && events.is_empty(), "{what} was refused, yet it acted")
                }
            }
        }
    }
    assert_eq!(replay.walk(|_, _| {}).unwrap(), game);
    replay
}

fn reread<G: Game>(text: &str) -> VerifiedReplay<G> {
    let mut reader = ReplayReader::new(text).unwrap();
    VerifiedReplay::read(&reader.header().unwrap(), &mut reader, &Budget::STEADY).unwrap()
}

fn check_file<G: Game>(replay: &Replay<G>) {
    let text = VerifiedReplay::new(replay.clone()).unwrap().encode(None);
    assert_eq!(reread::<G>(&text).encode(None), text);
}

/// Its code gives it back whole, its challenge is short and gives its deal, and it can be raced.
fn check_sharing<G: Game>(replay: &Replay<G>) {
    let source = VerifiedReplay::new(replay.clone()).unwrap();
    for code in [source.code(), source.challenge()] {
        assert_eq!(Code::find(&code.to_string()), Some(Ok(code)));
    }
    assert!(source.challenge().to_string().len() <= 60, "{:?}", source.challenge());
    let start = set_up::<G>(&challenge_of(&source)).unwrap();
    assert_eq!(start.end.same_deal(), source.end.same_deal());
    assert_eq!(start.replay.setup.line(Options::Ranked), replay.setup.line(Options::Ranked));
    let (mut race, mut runner) = (source.race(&*source.setup()), crate::testing::runner());
    race.set_coached(Some(Effort::Light), &mut runner.out);
    runner.play_to(&mut *race, 1500, 100);
    picture(|painter| race.draw(painter, AppContext::NONE));
    assert!(race.replay().summary(&Budget::STEADY).earned.is_empty());
}

/// A frame must cover the last one wholly.
fn picture(draw: impl FnOnce(&mut Painter)) -> Canvas {
    const STALE: Rgb = Rgb(0x12_3456);
    let mut canvas = Canvas::default();
    canvas.clear(STALE);
    draw(&mut Painter::new(&mut canvas, Look::default()));
    assert!(!canvas.pixels().contains(&STALE.0), "a pixel was left unpainted");
    canvas
}

/// Seeking to a moment shows what playing up to it shows, and no change comes unannounced.
fn check_seeking<G: Game>(replay: Replay<G>, random: &mut Random) {
    let mut straight = Playback::new(VerifiedReplay::new(replay).unwrap(), &Budget::STEADY);
    // As a web worker would hand it over.
    let mut jumping: Playback<G> = Parcel::Bytes(Packable::pack(&straight)).open();
    while straight.now() < straight.length() {
        for _ in 0..40 {
            straight.play_to(straight.now() + 1 + random_pause(random), &mut Vec::new());
        }
        jumping.seek(random.below(jumping.length() as usize + 1) as Millis);
        jumping.step(random.pick(&[-1, 1]));
        jumping.seek(straight.now());
        let [a, b] = [&straight, &jumping]
            .map(|player| picture(|painter| player.draw(painter, AppContext::NONE, None, &[])));
        assert!(a.pixels() == b.pixels(), "the pictures differ at {} ms", straight.now());
        jumping.seek(jumping.next_change().map_or(Millis::MAX, |at| at - 1));
        let unchanged = picture(|painter| jumping.draw(painter, AppContext::NONE, None, &[]))
            .pixels()
            == a.pixels();
        assert!(unchanged || jumping.now() < straight.now() + FRAME, "at {} ms", jumping.now());
    }
}

/// Saving at any moment, loading and playing on equals playing straight through.
fn check_session<G: Game>(replay: Replay<G>, random: &mut Random) {
    let (mut session, mut runner, mut saves) =
        (Session::resume(replay), crate::testing::runner(), Vec::new());
    for _ in 0..150 {
        runner.pass(&mut session, random_pause(random));
        let out = &mut runner.out;
        match (random.below(60), session.is_coached()) {
            (0, _) => session.set_coached(Some(Effort::Light), out),
            (1..=6, true) => session.set_coached(None, out),
            (_, true) => {}
            (1..=3, _) => session.hint(random.pick(&[HintStage::Nudge, HintStage::Move]), out),
            _ => session.handle(random_gesture::<G>(random), out),
        }
        picture(|painter| session.draw(painter, AppContext::NONE));
        if random.below(20) == 0 && session.phase() == Phase::Running {
            saves.push(session.replay().encode(None));
            // As loading does, this lets go of the keys.
            session.suspend();
        }
    }
    let straight = reread::<G>(&session.replay().encode(None));
    let actions =
        |game: &dyn AnySession| reread::<G>(&game.replay().encode(None)).replay.actions.clone();
    for save in saves {
        let resumed = Session::resume(Replay::clone(&reread::<G>(&save).replay));
        let (mut resumed, out) = (resumed.without_opponents(), &mut Output::default());
        resumed.start();
        for Recorded { at, side, what } in
            straight.replay.actions[actions(&resumed).len()..].iter().cloned()
        {
            resumed.pass(at - resumed.now(), out);
            assert!(resumed.act(side, what, out));
        }
        resumed.pass(session.now() - resumed.now(), out);
        assert_eq!((resumed.game(), actions(&resumed)), (session.game(), actions(&session)));
    }
}
