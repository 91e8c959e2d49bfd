//! A game's page of cards, one for each way to play it.

use super::lobby::LobbyScreen;
use super::tabs::{draw_foot, draw_head, steer};
use super::{LearnScreen, Screen, Transition};
use crate::app::input::controls::{
    ACCEPT, ALSO, IN_MENUS, LESS, MORE, NEXT_GAME, PAGE_DOWN, PAGE_UP, ROW_DOWN, ROW_UP, STUDY,
    TO_PROGRESS,
};
use crate::app::starting::with_tastes;
use crate::app::state::State;
use crate::app::store::StoreRequest;
use crate::games::GameId;
use crate::gfx::Rect;
use crate::model::{Controller, Millis, Options};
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
    /// One for each card, and then for each board of the player's own. Study and Custom come after them.
    setups: Vec<Box<dyn AnySetup>>,
    /// The names of those boards, with their setups as they are stored.
    own: Vec<[String; 2]>,
    selected: usize,
    /// In pixels. The cards are cut by the edge, which shows that there are more.
    scroll: i32,
}

impl ModesScreen {
    fn own_boards(state: &State) -> impl Iterator<Item = [&String; 2]> {
        let studies = state.studies.iter().filter(|it| it.header.game == state.game.name());
        studies.filter_map(|it| Some([&it.header.name, it.header.setup.as_ref()?]))
    }

    pub fn new(state: &State) -> Box<Self> {
        let game = state.game;
        let own: Vec<_> = Self::own_boards(state).map(|it| it.map(String::clone)).collect();
        let mut setups: Vec<_> =
            game.any().cards().iter().map(|card| state.setup_of(game, card)).collect();
        let board = |[_, line]: &[String; 2]| {
            game.any()
                .parse_setup(line)
                .and_then(|it| with_tastes(&*it, state.settings.setup(game), []))
                .unwrap_or_else(|_| game.any().default_setup())
        };
        setups.extend(own.iter().map(board));
        let mut screen = Self { game, origin: game, setups, own, selected: 0, scroll: 0 };
        let is_known = state.settings.has_setup(game)
            || state.slot().session.now() > 0
            || state.slot().session.scoreboard().is_some();
        screen.select(if is_known { screen.current(state) } else { game.any().friendliest() });
        Box::new(screen)
    }

    /// The card of the game that is on the table.
    fn current(&self, state: &State) -> usize {
        let session = &state.slot().session;
        let line = session.setup().line(Options::Ranked);
        let is_it = |setup: &dyn AnySetup| {
            if session.scoreboard().is_some() {
                is_for_two(setup)
            } else {
                setup.line(Options::Ranked) == line
            }
        };
        self.setups.iter().position(|it| is_it(&**it)).unwrap_or(self.last())
    }

    /// Custom's place.
    fn last(&self) -> usize {
        self.setups.len() + 1
    }

    fn area(&self, index: usize) -> Rect {
        let [column, row] = [index % COLUMNS, index / COLUMNS].map(|it| it as i32);
        CARD.moved(column * CARD.w, row * CARD.h - self.scroll)
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.last());
        let area = self.area(self.selected);
        self.scroll += (area.bottom() - GRID.bottom()).max(0) + (area.y - GRID.y).min(0);
    }

    fn take(&self, state: &mut State) -> Option<Transition> {
        if self.selected == self.setups.len() {
            state.store([StoreRequest::OpenStudy(self.game, None)]);
            return None;
        }
        state.out.cues.push(Cue::ACCEPT);
        match self.setups.get(self.selected) {
            Some(setup) if is_for_two(&**setup) => {
                return Some(Transition::Push(LobbyScreen::new(state)));
            }
            Some(_) if state.slot().is_running() && self.selected == self.current(state) => {}
            Some(setup) => state.choose(setup.boxed()),

            None => return Some(Transition::Custom),
        }
        Some(Transition::ToGame)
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
            None if let Some(setup) = self.setups.get(index) => {
                setup.illustrate(None, picture, painter)
            }
            None if index < self.last() => draw_tree(painter, picture),
            None => draw_sliders(painter, picture),
        }
        if let Some(&Some(medal)) = state.medals[self.game.index()].get(index) {
            Medal::draw(Some(medal), painter, picture.after(picture.w - 16).band(0, 16));
        }
        let [name, note] = [50, 61].map(|top| area.inset(2, 0).band(top, 12));
        let style = if is_selected { Style::GOLD } else { Style::BODY };
        match (card, self.own.get(index.wrapping_sub(self.game.any().cards().len()))) {
            (Some(card), _) => painter.text(name, style.centred(), card.name),
            (_, Some([own, _])) => painter.passage(name, style.centred(), 0, own.as_str()),
            _ => painter.text(
                name,
                style.centred(),
                Text(if index < self.last() { "study.title" } else { "value.custom" }),
            ),
        }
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

/// Such a card opens the lobby.
fn is_for_two(setup: &dyn AnySetup) -> bool {
    matches!(setup.second(), Some(Controller::Person(_)))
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

fn draw_tree(painter: &mut Painter, area: Rect) {
    painter.fill(area, Colour::Ink);
    let node = |[x, y]: [i32; 2]| Rect::new(area.x + 9 + 15 * x, area.y + 6 + 14 * y, 8, 8);
    let edges = [
        [[0, 0], [1, 0]],
        [[1, 0], [2, 0]],
        [[2, 0], [3, 0]],
        [[1, 0], [2, 1]],
        [[2, 1], [3, 1]],
        [[0, 0], [1, 2]],
        [[1, 2], [2, 2]],
    ];
    edges
        .into_iter()
        .for_each(|[from, to]| painter.line(node(from).centre(), node(to).centre(), Colour::Steel));
    for at in edges.into_iter().flatten() {
        painter.disc(node(at), [Colour::Cyan, Colour::Yellow, Colour::PurpleLight][at[1] as usize]);
    }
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
        let (before, last) = (self.selected, self.last());
        match gesture {
            Gesture::Press(STUDY) => state.store([StoreRequest::OpenStudy(self.game, None)]),
            Gesture::Press(TO_PROGRESS) => return Some(Transition::Progress),
            Gesture::Press(ACCEPT | ALSO) => return self.take(state),
            Gesture::Press(LEARN) => return Some(Transition::Push(LearnScreen::new(state))),
            Gesture::Press(LESS) => self.select(before.saturating_sub(1)),
            Gesture::Press(MORE) => self.select(before + 1),
            Gesture::Press(ROW_UP) if before < COLUMNS => self.select(last),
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
                    return self.take(state);
                }
            }
            _ => return steer(gesture, self.origin, state),
        }
        state.out.cues.extend((self.selected != before).then_some(Cue::TICK));
        None
    }

    /// A page above it may have switched games too.
    fn pass(&mut self, _: Millis, state: &mut State) -> Option<Transition> {
        if state.game != self.game
            || !Self::own_boards(state).eq(self.own.iter().map(<[_; 2]>::each_ref))
        {
            let from_end = (state.game == self.game && self.selected >= self.setups.len())
                .then(|| self.last() - self.selected);
            *self = Self { origin: self.origin, ..*Self::new(state) };
            from_end.into_iter().for_each(|from_end| self.select(self.last() - from_end));
        }
        None
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.backdrop();
        draw_head(painter, self.game, self.game.any().info().title, keys);
        let paused = (state.slot().is_running() || state.slot().holds_a_match())
            .then(|| self.current(state));
        painter.within(GRID, |painter| {
            for index in 0..=self.last() {
                keys.button(self.area(index).intersect(GRID), Target::Item(index));
                self.draw_card(index, paused == Some(index), state, painter);
            }
        });

        let about = self.game.any().cards().get(self.selected).map_or(
            Text(match self.last() - self.selected {
                0 => "modes.custom",
                1 => "study.about",
                _ => "study.own-board",
            }),
            |card| card.about,
        );

        let legends = [
            Legend::keys(&[ACCEPT], Text("menu.play")),
            Legend::of(&[LEARN]),
            Legend::of(&[NEXT_GAME]),
            Legend::BACK,
        ];
        draw_foot(painter, about, &legends, keys);
    }
}
