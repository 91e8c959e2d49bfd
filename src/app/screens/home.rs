//! The home screen: the games, with the coach at play in the selected one.

use std::cell::RefCell;
use std::sync::Arc;

use super::medals::MedalsScreen;
use super::{DailyScreen, LearnScreen, Screen, Transition, showing};
use crate::app::input::controls::{
    ACCEPT, ALSO, AT_HOME, LESS, MORE, NEXT_GAME, PROGRESS, ROW_DOWN, ROW_UP, TO_DAILY, TO_LOBBY,
    TO_PROGRESS, switch_to,
};
use crate::app::state::State;
use crate::games::GameId;
use crate::gfx::{Canvas, Rect, SCREEN};
use crate::model::{Effort, Millis, Timed};
use crate::play::{
    AnyReplay, AnySession, AppContext, Control, Gesture, LEARN, Legend, MENU, MODES, Medal, Phase,
    Prompter, Target, legend_row,
};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::{Art, Colour, Painter, Style};

static LOGO: Art = Art::new(include_bytes!("../../../assets/logo.png"));
const CARDS: Rect = Rect::new(8, 52, 130, 164);
const MONITOR: Rect = Rect::new(144, 52, 168, 162);
/// The demonstration needs no more frames than this.
const DEMO_FRAME: Millis = 33;
/// How long the end of a demonstration stays, and how long one may run.
const DEMO_LINGER: Millis = 2000;
const DEMO_LONGEST: Millis = 5 * 60 * 1000;

/// A click on the selected game's medals.
const TO_MEDALS: Control = Control::new("", Text("medals.title"), &[]);

pub struct HomeScreen {
    demo: Box<dyn AnySession>,
    shown: GameId,
    picture: RefCell<Canvas>,
}

fn card(game: GameId) -> Rect {
    let pitch = CARDS.h / GameId::COUNT as i32;
    CARDS.band(game.index() as i32 * pitch, pitch - 2)
}

impl HomeScreen {
    pub fn new(state: &mut State) -> Box<Self> {
        let (game, any) = (state.game, state.game.any());
        let mut demo = state
            .setup_of(game, &any.cards()[any.friendliest()])
            .start(state.seeds.next_u64(), None);
        demo.set_coached(Some(Effort::Light), &mut state.out);
        Box::new(Self { demo, shown: state.game, picture: RefCell::default() })
    }

    fn closing_time(&self) -> Millis {
        match self.demo.phase() {
            Phase::Over(ending) => ending.at + DEMO_LINGER,
            _ => DEMO_LONGEST,
        }
    }
}

impl Screen for HomeScreen {
    fn fixed_controls(&self) -> &'static [Control] {
        AT_HOME
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        let (game, enters) = match gesture {
            Gesture::Press(MENU) => return Some(Transition::Menu),
            Gesture::Press(
                control
                @ (MODES | LEARN | TO_LOBBY | TO_DAILY | TO_PROGRESS | PROGRESS | TO_MEDALS),
            ) => {
                state.out.cues.push(Cue::ACCEPT);
                return Some(match control {
                    LEARN => Transition::Push(LearnScreen::new(state)),
                    TO_DAILY => Transition::Push(DailyScreen::new(state)),
                    MODES => Transition::Modes,
                    TO_LOBBY => Transition::Lobby,
                    TO_MEDALS => Transition::Push(MedalsScreen::new(state)),
                    _ => Transition::Progress,
                });
            }
            Gesture::Press(ROW_UP | LESS) => (state.game.stepped(-1), false),
            Gesture::Press(ROW_DOWN | MORE | NEXT_GAME) => (state.game.stepped(1), false),
            Gesture::Press(ACCEPT | ALSO) => {
                if state.slot().is_over() {
                    state.restart();
                }
                state.out.cues.push(Cue::ACCEPT);
                return Some(Transition::ToGame);
            }
            Gesture::Mouse(mouse, Some(Target::Game(index))) => {
                (GameId::all().nth(index)?, mouse.is_click())
            }
            _ => return None,
        };
        if std::mem::replace(&mut state.game, game) != game || enters {
            state.out.cues.push(if enters { Cue::ACCEPT } else { Cue::TICK });
        }
        enters.then_some(Transition::Modes)
    }

    /// Plays on in silence, and starts afresh after the end or for another game.
    fn pass(&mut self, elapsed: Millis, state: &mut State) -> Option<Transition> {
        let heard = state.out.cues.len();
        self.demo.pass(if state.focused { elapsed } else { 0 }, &mut state.out);
        state.out.cues.truncate(heard);
        if state.game != self.shown || self.demo.now() >= self.closing_time() {
            *self = *Self::new(state);
        }
        None
    }

    fn quiet_for(&self, state: &State) -> Option<Millis> {
        let left = self.closing_time().saturating_sub(self.demo.now());
        state.focused.then(|| self.demo.quiet_for().unwrap_or(left).min(left).max(DEMO_FRAME))
    }

    fn goes_back(&self, _: &State) -> bool {
        false
    }

    fn showing(&self, _: &State) -> Option<Timed<Arc<dyn AnyReplay>>> {
        showing(&*self.demo)
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.backdrop();
        let logo = painter.sheet(&LOGO).whole();
        let place = SCREEN.band(4, 44).centred(logo.size().w, logo.size().h);
        painter.canvas.blend(place.corner(), logo);
        GameId::all().for_each(|game| draw_card(painter, game, state, keys));

        painter.panel(MONITOR);
        keys.button(MONITOR, Target::Control(ACCEPT));
        let glass = MONITOR.inset(3, 3).band(0, SCREEN.h / 2 + 2);
        painter.recess(glass);
        let mut picture = self.picture.borrow_mut();
        self.demo.draw(&mut Painter::new(&mut picture, painter.look), AppContext::NONE);
        painter.miniature(glass.corner().moved(1, 1), &picture);
        let caption = MONITOR.inset(6, 3).below(glass.h + 3);
        let blurb = self.shown.any().info().blurb;
        painter.paragraph(caption, Style::of(Colour::Mist).centred(), blurb);
        legend_row(painter, Rect::new(262, 2, 56, 13), keys, &[Legend::MENU]);
        const BUTTONS: [Legend; 5] = [
            Legend::keys(&[ACCEPT], Text("menu.play")),
            Legend::of(&[MODES]),
            Legend::of(&[LEARN]),
            Legend::of(&[TO_DAILY]),
            Legend::of(&[TO_PROGRESS]),
        ];
        let colours = [
            [Colour::BlueDark, Colour::Blue],
            [Colour::RedDark, Colour::Red],
            [Colour::GreenDark, Colour::Green],
            [Colour::PurpleDark, Colour::Purple],
            [Colour::CyanDark, Colour::Cyan],
        ];
        let mut rest = Rect::new(CARDS.x, MONITOR.bottom() + 2, MONITOR.right() - CARDS.x, 21);
        let mut spare = rest.w - BUTTONS.iter().map(|it| it.width(painter, keys)).sum::<i32>();
        for (left, (legend, [face, lit])) in
            (1..=BUTTONS.len() as i32).rev().zip(BUTTONS.into_iter().zip(colours))
        {
            let button = rest.column(0, legend.width(painter, keys) + spare / left);
            (rest, spare) = (rest.after(button.w), spare - spare / left);
            painter.plate(button, face, lit, Colour::Night);
            legend_row(painter, button, keys, &[legend]);
            keys.button(button, Target::Control(legend.controls[0]));
        }
        Legend::of(&[TO_LOBBY]).draw(painter, Rect::new(3, 2, 80, 13), keys);
    }
}

fn draw_card(painter: &mut Painter, game: GameId, state: &State, keys: &dyn Prompter) {
    let (area, info, selected) = (card(game), game.any().info(), game == state.game);

    keys.button(area, Target::Game(game.index()));
    painter.choice_plate(area, selected);
    let emblem = painter.sheet(info.emblem).whole();
    painter.canvas.masked(area.column(6, 24).centred(24, 24).corner(), emblem);
    let mut words = area.inset(6, 0).after(29);
    if let Some(cap) = keys.cap(switch_to(game)) {
        words.w -= painter.cap_width(cap);
        painter.cap(area.after(words.right() - area.x), cap);
    }
    if state.slots[game.index()].is_running() || state.slots[game.index()].holds_a_match() {
        let line = words.below(area.h / 2).band(-2, 13);
        painter.text(line, Style::of(Colour::GreenLight), Text("app.paused"));
        words = words.band(0, area.h - 13);
    } else if state.medals[game.index()].iter().any(Option::is_some)
        || !state.profile.of(game).achievements.is_empty()
    {
        let line = words.below(area.h / 2).band(0, 13);
        draw_honours(painter, line, game, state);
        if selected {
            keys.button(line, Target::Control(TO_MEDALS));
        }
        words = words.band(0, area.h - 11);
    }
    painter.text(words, if selected { Style::GOLD } else { Style::BODY }, info.title);
}

/// How many there are of each medal, and of achievements.
fn draw_honours(painter: &mut Painter, mut line: Rect, game: GameId, state: &State) {
    let mut tally = |painter: &mut Painter, count: usize| {
        let (icon, width) = (line.column(0, 9), 4 * (count.ilog10() as i32 + 1));
        painter.tiny(line.column(10, width).centre(), Colour::Mist, count);
        line = line.after(11 + width);
        icon
    };
    for medal in Medal::ALL.into_iter().rev() {
        if let count @ 1.. =
            state.medals[game.index()].iter().filter(|&&it| it == Some(medal)).count()
        {
            let icon = tally(painter, count);
            Medal::draw(Some(medal), painter, icon);
        }
    }
    if let count @ 1.. = state.profile.of(game).achievements.len() {
        let icon = tally(painter, count);
        painter.text(icon, Style::of(Colour::PurpleLight).centred(), "★");
    }
}
