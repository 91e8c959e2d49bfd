//! A game's matters of taste, beside a game to try them on. Nothing played here is kept.

use std::sync::Arc;

use super::typing::Typing;
use super::{Screen, Transition, WantedMusic, showing};
use crate::app::input::Scope;
use crate::app::input::controls::PAGE_UP;
use crate::app::starting::with_tastes;
use crate::app::state::State;
use crate::app::store::rivalries::RivalryChange;
use crate::games::GameId;
use crate::gfx::{Rect, SCREEN};
use crate::model::{Millis, MouseButton, MouseChange, Options, Player, Timed, assignments};
use crate::play::{
    AnyReplay, AnySession, AnySetup, AppContext, Control, Gesture, Key, Legend, MENU, Mouse,
    PadButton, Phase, Preview, Prompter, Target, TouchLayout, Trigger,
};
use crate::text::{Text, Words};
use crate::ui::{Colour, Painter, Style};

const ROWS: Rect = SCREEN.column(0, 100);
const HELP: Rect = Rect::new(222, 164, 98, 76);
const NEXT_ROW: Control = Control::new("", Text("menu.choose"), &[Key::TAB, Key::PAGE_DOWN])
    .on_pad(&[PadButton::Select])
    .repeating();
const LOWER: Control =
    Control::new("", Text("menu.change"), &[Key::named("-")]).on_pad(&[PadButton::L2]).repeating();
const RAISE: Control =
    Control { default_keys: &[Key::named("=")], ..LOWER.on_pad(&[PadButton::R2]) };

pub struct HandlingScreen {
    preview: Preview,
    /// The player's own setup, as changed so far.
    setup: Box<dyn AnySetup>,
    session: Box<dyn AnySession>,
    selected: usize,
    typing: Option<Typing>,
    /// In the lobby, whose they are.
    player: Option<(Player, String)>,
}

fn trial(preview: Preview, setup: &dyn AnySetup) -> Box<dyn AnySession> {
    let default = GameId::known(setup.game()).any().default_setup();
    let values = assignments(preview.setup);
    with_tastes(&*default, setup, values).expect("the preview's setup is valid").start(1, None)
}

impl HandlingScreen {
    pub fn new(preview: Preview, setup: Box<dyn AnySetup>) -> Box<Self> {
        Box::new(Self {
            session: trial(preview, &*setup),
            preview,
            setup,
            selected: 0,
            player: None,
            typing: None,
        })
    }

    pub fn of_player(preview: Preview, player: Player, name: String, state: &State) -> Box<Self> {
        let screen = Self::new(preview, state.tastes_of(&name));
        Box::new(Self { player: Some((player, name)), ..*screen })
    }

    fn change(&mut self, by: i32) {
        self.typing = None;
        self.setup =
            self.setup.stepped(self.setup.rows(Options::Preferences)[self.selected].id, by);
        self.session = trial(self.preview, &*self.setup);
    }
}

impl Screen for HandlingScreen {
    fn scope(&self, state: &State) -> Scope {
        Scope::Game(state.game)
    }

    fn borrows_keys_of(&self) -> Option<Player> {
        Some(self.player.as_ref()?.0)
    }

    fn fixed_controls(&self) -> &'static [Control] {
        &[NEXT_ROW, PAGE_UP, LOWER, RAISE]
    }

    /// The trial game's own prompts are covered, or mean nothing here.
    fn is_clickable(&self, control: Control, _: &State) -> bool {
        control == MENU || self.fixed_controls().contains(&control)
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        let count = self.setup.rows(Options::Preferences).len();
        match gesture {
            Gesture::Press(MENU) => return Some(Transition::Pop),
            Gesture::Mouse(Mouse { change: MouseChange::Down(MouseButton::Right), .. }, _) => {
                return Some(Transition::Pop);
            }
            Gesture::Press(NEXT_ROW) => self.selected = (self.selected + 1) % count,
            Gesture::Press(PAGE_UP) => self.selected = (self.selected + count - 1) % count,
            Gesture::Press(control @ (LOWER | RAISE)) => {
                self.change(if control == RAISE { 1 } else { -1 })
            }
            Gesture::Wheel(by) => self.change(-by),
            Gesture::Mouse(mouse, Some(target @ (Target::Item(row) | Target::Less(row)))) => {
                self.selected = row;
                if mouse.is_click() {
                    self.change(target.step());
                }
            }
            Gesture::Mouse(..) | Gesture::Early(..) => {}
            Gesture::Press(_) | Gesture::Release(_) => self.session.handle(gesture, &mut state.out),
        }
        None
    }

    fn unbound(&mut self, trigger: Trigger, state: &mut State) -> Option<Transition> {
        let (Trigger::Key(key), row) =
            (trigger, self.setup.rows(Options::Preferences)[self.selected].id)
        else {
            return None;
        };
        self.typing = Typing::go_on(self.typing.take(), &*self.setup, row, key, state.now);
        self.setup = self.typing.as_ref()?.setup();
        self.session = trial(self.preview, &*self.setup);
        None
    }

    fn pass(&mut self, elapsed: Millis, state: &mut State) -> Option<Transition> {
        self.session.pass(elapsed, &mut state.out);
        if matches!(self.session.phase(), Phase::Over(_)) {
            self.session = trial(self.preview, &*self.setup);
        }
        None
    }

    fn quiet_for(&self, _: &State) -> Option<Millis> {
        self.session.quiet_for()
    }

    fn is_in_play(&self) -> bool {
        true
    }

    fn touch(&self, _: &State) -> TouchLayout {
        self.session.touch()
    }

    fn touch_bar(&self, _: &State) -> Option<Vec<Legend>> {
        const BAR: [Legend; 4] = [
            Legend::BACK,
            Legend::keys(&[NEXT_ROW], Text("touch.next")),
            Legend::keys(&[LOWER], Text("touch.less")),
            Legend::keys(&[RAISE], Text("touch.more")),
        ];
        Some(BAR.into())
    }

    fn suspend(&mut self) {
        self.session.suspend();
    }

    /// Keeps what was set. A game under way goes on as it began.
    fn close(self: Box<Self>, state: &mut State) {
        if let Some((_, name)) = self.player {
            return state.change_matches(RivalryChange::Tastes {
                game: GameId::known(self.setup.game()),
                name,
                line: self.setup.line(Options::Preferences),
            });
        }
        match (state.remember(self.setup), state.slot().session.phase()) {
            (true, Phase::Ready) => state.restart(),
            (true, Phase::Running) => state.notices.post(Text("app.from-next-game").into()),
            _ => {}
        }
    }

    fn showing(&self, _: &State) -> Option<Timed<Arc<dyn AnyReplay>>> {
        showing(&*self.session)
    }

    fn places_notices(&self) -> bool {
        true
    }

    fn music(&self, _: &State) -> Option<WantedMusic> {
        None
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        self.session.draw(painter, AppContext { keys, ..AppContext::NONE });
        painter.panel(ROWS);
        let title = self.player.as_ref().map_or(&self.preview.title as &dyn Words, |it| &it.1);
        painter.shortened(ROWS.band(5, 13).inset(4, 0), Style::GOLD.centred(), title);
        for (index, row) in self.setup.rows(Options::Preferences).into_iter().enumerate() {
            let (area, selected) =
                (ROWS.inset(4, 0).band(22 + 30 * index as i32, 29), index == self.selected);
            keys.button(area, Target::Item(index));
            keys.button(area.column(0, area.w / 2), Target::Less(index));
            let (value, style) = (area.below(14), if selected { Style::GOLD } else { Style::BODY });
            let label_style = if selected { style } else { Style::QUIET };
            painter.text(area.band(1, 13).inset(1, 0), label_style, row.label);
            painter.recess(value);
            if selected {
                painter.outline(value, Colour::Yellow);
            }
            painter.text(value.inset(4, 0), style, "◂");
            painter.text(value.inset(4, 0), style.right(), "▸");
            painter.text(value.inset(10, 0), style.centred(), row.value);
        }
        state
            .notices
            .caption()
            .into_iter()
            .for_each(|notice| notice.draw(painter, HELP.band(-HELP.y, HELP.y).into(), keys));
        painter.panel(HELP);
        keys.button(HELP, Target::Blank);
        const LEGENDS: [Legend; 3] =
            [Legend::of(&[NEXT_ROW]), Legend::of(&[LOWER, RAISE]), Legend::BACK];
        for (row, legend) in (0..).zip(LEGENDS) {
            legend.draw(painter, HELP.inset(7, 0).band(12 + 18 * row, 14), keys);
        }
    }
}
