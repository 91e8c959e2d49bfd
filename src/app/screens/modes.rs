//! A game's page of cards, one for each way to play it.

use super::tabs::{draw_foot, draw_head, steer};
use super::{LearnScreen, Screen, Transition};
use crate::app::input::controls::{
    ACCEPT, ALSO, IN_MENUS, LESS, MORE, NEXT_GAME, PAGE_DOWN, PAGE_UP, ROW_DOWN, ROW_UP,
    TO_PROGRESS,
};
use crate::app::state::State;
use crate::games::GameId;
use crate::gfx::Rect;
use crate::model::{Millis, Options};
use crate::play::{
    AnySetup, Card, Control, Gesture, LEARN, Legend, Medal, Picture, Prompter, Target,
};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

const GRID: Rect = Rect::new(2, 30, 316, 179);

const COLUMNS: usize = 4;
const CARD: Rect = Rect::new(GRID.x, GRID.y, 79, 77);

pub struct ModesScreen {
    game: GameId,
    /// The game that it was opened for, which going back returns to.
    origin: GameId,
    /// One for each card. Custom comes after them.
    setups: Vec<Box<dyn AnySetup>>,
    selected: usize,
    /// In pixels. The cards are cut by the edge, which shows that there are more.
    scroll: i32,
}

impl ModesScreen {
    pub fn new(state: &State) -> Box<Self> {
        let game = state.game;
        let setups = game.any().cards().iter().map(|card| state.setup_of(game, card)).collect();
        let mut screen = Self { game, origin: game, setups, selected: 0, scroll: 0 };
        let is_known = state.settings.has_setup(game) || state.slot().session.now() > 0;
        screen.select(if is_known { screen.current(state) } else { game.any().friendliest() });
        Box::new(screen)
    }

    /// The card of the game that is on the table.
    fn current(&self, state: &State) -> usize {
        let line = state.slot().session.setup().line(Options::Ranked);
        self.setups
            .iter()
            .position(|it| it.line(Options::Ranked) == line)
            .unwrap_or(self.setups.len())
    }

    fn area(&self, index: usize) -> Rect {
        let [column, row] = [index % COLUMNS, index / COLUMNS].map(|it| it as i32);
        CARD.moved(column * CARD.w, row * CARD.h - self.scroll)
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.setups.len());
        let area = self.area(self.selected);
        self.scroll += (area.bottom() - GRID.bottom()).max(0) + (area.y - GRID.y).min(0);
    }

    fn take(&self, state: &mut State) -> Transition {
        state.out.cues.push(Cue::ACCEPT);
        match self.setups.get(self.selected) {
            Some(_) if state.slot().is_running() && self.selected == self.current(state) => {}
            Some(setup) => state.choose(setup.boxed()),

            None => return Transition::Custom,
        }
        Transition::ToGame
    }

    fn draw_card(&self, index: usize, is_paused: bool, state: &State, painter: &mut Painter) {
        let (area, is_selected) = (self.area(index).inset(1, 1), index == self.selected);
        match is_selected {
            true => painter.plate(
                area.inset(-1, -1),
                Colour::BlueDark,
                Colour::Yellow,
                Colour::YellowDark,
            ),
            false => painter.panel(area),
        }
        let (picture, card) = (area.inset(2, 2).band(0, 48), self.game.any().cards().get(index));
        match card.zip(self.setups.get(index)) {
            Some((Card { picture: Picture::Scene(scene), .. }, setup)) => {
                setup.illustrate(Some(scene), picture, painter)
            }
            Some((card @ &Card { picture: Picture::Portrait(_, rank), .. }, _)) => {
                draw_opponent(painter, picture, card, rank)
            }
            None => draw_sliders(painter, picture),
        }
        if let Some(&Some(medal)) = state.medals[self.game.index()].get(index) {
            Medal::draw(Some(medal), painter, picture.after(picture.w - 16).band(0, 16));
        }
        let [name, note] = [50, 61].map(|top| area.inset(2, 0).band(top, 12));
        let style = if is_selected { Style::GOLD } else { Style::BODY };
        painter.text(name, style.centred(), card.map_or(Text("value.custom"), |card| card.name));
        match self.setups.get(index).and_then(|setup| state.records.best(&**setup)) {
            _ if is_paused => {
                painter.text(note, Style::of(Colour::GreenLight).centred(), Text("app.paused"))
            }
            Some(best) => painter.text(
                note,
                Style::of(Colour::OrangeLight).centred(),
                Text("modes.best").with(&[&best]),
            ),
            None => {}
        }
    }
}

/// With a pip for each rung of the ladder.
fn draw_opponent(painter: &mut Painter, area: Rect, card: &Card, rank: u8) {
    const SKIES: [Colour; 5] = [
        Colour::CyanDark,
        Colour::GreenDark,
        Colour::PurpleDark,
        Colour::OrangeDark,
        Colour::RedDark,
    ];
    painter.fill(area, Colour::Ink);
    let sky = if painter.look.theme.blends() {
        SKIES[usize::from(rank) % SKIES.len()]
    } else {
        Colour::White
    };
    painter.disc(area.band(1, 40).centred(46, 40), sky);
    card.draw_portrait(painter, area.band(1, 40));
    let pips = area.below(42).centred(6 * i32::from(rank + 1) - 2, 4);
    (0..=rank.into()).for_each(|pip: i32| painter.rounded(pips.column(6 * pip, 4), Colour::Yellow));
}

fn draw_sliders(painter: &mut Painter, area: Rect) {
    painter.fill(area, Colour::Ink);
    for (row, (along, colour)) in
        (0..).zip([(34, Colour::Red), (10, Colour::Yellow), (24, Colour::Cyan)])
    {
        let track = area.inset(10, 0).band(10 + 13 * row, 3);
        painter.fill(track, Colour::Slate);
        painter.fill(track.column(0, along), colour);
        painter.plate(
            track.column(along, 8).inset(0, -4),
            Colour::Mist,
            Colour::White,
            Colour::Steel,
        );
    }
}

impl Screen for ModesScreen {
    fn fixed_controls(&self) -> &'static [Control] {
        IN_MENUS
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        let (before, last) = (self.selected, self.setups.len());
        match gesture {
            Gesture::Press(TO_PROGRESS) => return Some(Transition::Progress),
            Gesture::Press(ACCEPT | ALSO) => return Some(self.take(state)),
            Gesture::Press(LEARN) => return Some(Transition::Push(LearnScreen::new(state))),
            Gesture::Press(LESS) => self.select(before.saturating_sub(1)),
            Gesture::Press(MORE) => self.select(before + 1),
            Gesture::Press(ROW_UP) | Gesture::Wheel(..0) => {
                self.select(before.checked_sub(COLUMNS).unwrap_or(before))
            }
            Gesture::Press(ROW_DOWN) | Gesture::Wheel(_) if before / COLUMNS < last / COLUMNS => {
                self.select(before + COLUMNS)
            }
            Gesture::Press(PAGE_UP) => self.select(0),
            Gesture::Press(PAGE_DOWN) => self.select(last),

            Gesture::Mouse(mouse, Some(Target::Item(index))) => {
                self.selected = index;
                if mouse.is_click() {
                    return Some(self.take(state));
                }
            }
            _ => return steer(gesture, self.origin, state),
        }
        state.out.cues.extend((self.selected != before).then_some(Cue::TICK));
        None
    }

    /// A page above it may have switched games too.
    fn pass(&mut self, _: Millis, state: &mut State) -> Option<Transition> {
        if state.game != self.game {
            *self = Self { origin: self.origin, ..*Self::new(state) };
        }
        None
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.backdrop();
        draw_head(painter, self.game, self.game.any().info().title, keys);
        let paused = state.slot().is_running().then(|| self.current(state));
        painter.within(GRID, |painter| {
            for index in 0..=self.setups.len() {
                keys.button(self.area(index).intersect(GRID), Target::Item(index));
                self.draw_card(index, paused == Some(index), state, painter);
            }
        });

        let about = self
            .game
            .any()
            .cards()
            .get(self.selected)
            .map_or(Text("modes.custom"), |card| card.about);

        let legends = [
            Legend::keys(&[ACCEPT], Text("menu.play")),
            Legend::of(&[LEARN]),
            Legend::of(&[NEXT_GAME]),
            Legend::BACK,
        ];
        draw_foot(painter, about, &legends, keys);
    }
}
