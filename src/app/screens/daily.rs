//! The Daily page: today's challenge in each game.

use super::learn::DailySeries;
use super::tabs::{draw_foot, steer};
use super::{ExerciseScreen, Screen, Transition};
use crate::app::input::controls::{
    ACCEPT, ALSO, DAILY_COPYING, IN_MENUS, LESS, MORE, ROW_DOWN, ROW_UP, SHARE,
};
use crate::app::slot::{GameSlot, GivenStart};
use crate::app::state::State;
use crate::app::store::profile::DailyResult;
use crate::app::store::{Form, StoreRequest};
use crate::games::GameId;
use crate::gfx::Rect;
use crate::model::{Aid, DailyStart, Day, Millis};
use crate::play::{Control, Gesture, Legend, Prompter, Target};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

const HEAD: Rect = Rect::new(8, 1, 304, 28);
const ROW: Rect = Rect::new(4, 31, 312, 43);
const WEEK: usize = 7;
const MINUTE: Millis = 60_000;

pub struct DailyScreen {
    /// The game that it was opened in, which going back returns to.
    origin: GameId,
}

/// Only the first try on the day itself counts.
pub fn open_daily(game: GameId, day: Day, state: &mut State) -> Option<Transition> {
    state.pause();
    state.game = game;
    let challenge = match game.any().daily(day) {
        DailyStart::Game(challenge) => challenge,
        DailyStart::Puzzle(puzzle) => {
            return Some(Transition::Push(ExerciseScreen::new(
                DailySeries::new(day, puzzle, state),
                state,
            )?));
        }
    };
    let is_this = |slot: &GameSlot| slot.day == Some(day) && slot.is_under_way();
    if !is_this(state.slot()) && !state.bring_back(is_this) {
        let counts = day == state.today() && state.daily_try(game, day).is_none();
        let replay = game.any().set_up(&challenge).expect("a day's challenge is valid");

        state.start_given(
            GivenStart { replay, has_ghost: false },
            (!counts).then_some(Aid::KnownBoard),
        );
    }
    Some(Transition::ToGame)
}

impl DailyScreen {
    pub fn new(state: &mut State) -> Box<Self> {
        state.store([StoreRequest::TellDate]);
        Box::new(Self { origin: state.game })
    }
}

impl Screen for DailyScreen {
    fn fixed_controls(&self) -> &'static [Control] {
        IN_MENUS
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        let (game, enters) = match gesture {
            Gesture::Press(ROW_UP | LESS) => (state.game.stepped(-1), false),
            Gesture::Press(ROW_DOWN | MORE) => (state.game.stepped(1), false),
            Gesture::Press(ACCEPT) => (state.game, true),
            Gesture::Press(ALSO | SHARE) => {
                self.copy(Form::Text, state);
                return None;
            }
            Gesture::Mouse(mouse, Some(Target::Item(index))) if !gesture.goes_back() => {
                (GameId::all().nth(index)?, mouse.is_click())
            }
            _ => return steer(gesture, self.origin, state),
        };
        if std::mem::replace(&mut state.game, game) != game || enters {
            state.out.cues.push(if enters { Cue::ACCEPT } else { Cue::TICK });
        }
        enters.then(|| open_daily(game, state.today(), state))?
    }

    fn copy(&self, _: Form, state: &mut State) -> bool {
        state.copy_daily(state.game, state.today());
        true
    }

    fn quiet_for(&self, state: &State) -> Option<Millis> {
        Some((until_tomorrow(state) - 1) % MINUTE + 1)
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.backdrop();
        painter.text(HEAD, Style::GOLD.large(), Text("daily.title"));
        let minutes = until_tomorrow(state).div_ceil(MINUTE);
        painter.text(HEAD.band(1, 13), Style::BODY.right(), format_args!("{}", state.today()));
        painter.text(
            HEAD.band(14, 13),
            Style::QUIET.right(),
            Text("daily.next").with(&[&(minutes / 60), &(minutes % 60)]),
        );
        GameId::all().for_each(|game| draw_row(painter, game, state, keys));
        let legends = [Legend::keys(&[ACCEPT], Text("menu.play")), DAILY_COPYING, Legend::BACK];
        let is_tried = state.daily_try(state.game, state.today()).is_some();
        let legends = if is_tried { &legends[..] } else { &[legends[0], Legend::BACK] };
        draw_foot(painter, Text("daily.about"), legends, keys);
    }
}

fn until_tomorrow(state: &State) -> Millis {
    const DAY: i64 = 24 * 60 * MINUTE as i64;
    (DAY - state.date().timestamp_millis().rem_euclid(DAY)) as Millis
}

fn draw_row(painter: &mut Painter, game: GameId, state: &State, keys: &dyn Prompter) {
    let (area, info, today) =
        (ROW.moved(0, (ROW.h + 1) * game.index() as i32), game.any().info(), state.today());
    keys.button(area, Target::Item(game.index()));
    painter.choice_plate(area, game == state.game);
    painter
        .canvas
        .masked(area.column(6, 24).centred(24, 24).corner(), painter.sheet(info.emblem).whole());
    let [upper, lower] = [7, 22].map(|top| area.inset(7, 0).after(28).band(top, 13));
    painter.text(upper, if game == state.game { Style::GOLD } else { Style::BODY }, info.title);
    painter.text(lower.column(0, 150), Style::of(Colour::Mist), info.daily);
    match state.daily_try(game, today) {
        Some(tried) => {
            painter.text(upper, Style::of(Colour::OrangeLight).right(), tried.words(game, today))
        }
        None => painter.text(upper, Style::of(Colour::GreenLight).right(), Text("daily.new")),
    }
    for (back, day) in (1..).zip(today.and_before().take(WEEK)) {
        let pip = lower.column(lower.w - 9 * back + 2, 7).inset(0, 3);
        let result = state.daily_try(game, day).map(|it| it.result);
        painter.rounded(
            pip,
            match result {
                Some(DailyResult::Won) => Colour::GreenLight,
                Some(DailyResult::Lost) => Colour::Yellow,
                _ => Colour::Slate,
            },
        );
        // Shape tells them apart too.
        if result != Some(DailyResult::Won) {
            painter.fill(
                pip.inset(1, 1).band(0, if result == Some(DailyResult::Lost) { 2 } else { 5 }),
                Colour::Ink,
            );
        }
    }
    let streak = state.profile.of(game).streak(today);
    let line = lower.column(0, lower.w - 9 * WEEK as i32 - 2);
    painter.text(
        line,
        if streak > 0 { Style::GOLD } else { Style::QUIET }.right(),
        Text("daily.streak").with(&[&streak]),
    );
}
