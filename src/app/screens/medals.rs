//! A game's medals and achievements, won and still to win.

use super::tabs::{draw_foot, draw_head, steer};
use super::{Screen, Transition};
use crate::app::input::controls::{IN_MENUS, NEXT_GAME};
use crate::app::state::State;
use crate::games::GameId;
use crate::gfx::{Rect, Size};
use crate::model::{Achievement, Direction, Millis};
use crate::play::{AnySetup, Control, Gesture, Legend, Marks, Medal, Prompter, Target};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::{Art, Colour, Painter, Style};

static ICONS: Art = Art::new(include_bytes!("../../../assets/achievements.png"));

const LIST: Rect = Rect::new(2, 31, 178, 176);
const CASE: Rect = Rect::new(181, 31, 137, 96);
const DETAIL: Rect = Rect::new(181, 128, 137, 79);
const COLUMNS: usize = 4;

struct MarkedCard {
    /// Among the game's cards.
    place: usize,
    setup: Box<dyn AnySetup>,
}

pub struct MedalsScreen {
    game: GameId,
    /// The game that it was opened for, which going back returns to.
    origin: GameId,
    cards: Vec<MarkedCard>,
    achievements: Vec<Achievement>,
    /// The cards are counted first.
    selected: usize,
}

impl MedalsScreen {
    pub fn new(state: &State) -> Box<Self> {
        let game = state.game;
        let marked = game
            .any()
            .cards()
            .iter()
            .enumerate()
            .filter(|(_, card)| !matches!(card.marks, Marks::None));
        let cards = marked
            .map(|(place, card)| MarkedCard { place, setup: state.setup_of(game, card) })
            .collect();
        Box::new(Self {
            game,
            origin: game,
            cards,
            achievements: game.any().achievements(),
            selected: 0,
        })
    }

    fn step(&mut self, way: Direction) {
        let (cards, by) = (self.cards.len(), way.dx() + COLUMNS as i32 * way.dy());
        self.selected = match (self.selected.checked_sub(cards), way) {
            (None, Direction::Right) => cards,
            (None, _) => self.selected.saturating_add_signed(way.dy() as isize).min(cards - 1),
            (Some(place), Direction::Left) if place % COLUMNS == 0 => 0,
            (Some(place), _) => {
                cards
                    + place
                        .checked_add_signed(by as isize)
                        .unwrap_or(place)
                        .min(self.achievements.len() - 1)
            }
        };
    }

    fn draw_marks(
        &self,
        MarkedCard { place, setup }: &MarkedCard,
        state: &State,
        painter: &mut Painter,
    ) {
        let (marks, won) =
            (self.game.any().cards()[*place].marks, state.medals[self.game.index()][*place]);
        for (row, medal) in (0..).zip(Medal::ALL) {
            let line = DETAIL.inset(6, 0).band(5 + 17 * row, 17);
            let style = if won >= Some(medal) { Style::GOLD } else { Style::of(Colour::Mist) };
            Medal::draw(Some(medal), painter, line.column(0, 15));
            painter.text(line.after(19), style, medal.name());
            marks
                .requirement(medal, setup.measure())
                .into_iter()
                .for_each(|it| painter.text(line, style.right(), it));
        }
    }
}

impl Screen for MedalsScreen {
    fn fixed_controls(&self) -> &'static [Control] {
        IN_MENUS
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        let before = self.selected;
        match gesture {
            Gesture::Press(Control { direction: Some(way), .. }) => self.step(way),
            Gesture::Mouse(_, Some(Target::Item(index))) if !gesture.goes_back() => {
                self.selected = index
            }
            _ => return steer(gesture, self.origin, state),
        }
        state.out.cues.extend((self.selected != before).then_some(Cue::TICK));
        None
    }

    fn pass(&mut self, _: Millis, state: &mut State) -> Option<Transition> {
        if state.game != self.game {
            *self = Self { origin: self.origin, ..*Self::new(state) };
        }
        None
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.backdrop();
        draw_head(painter, self.game, Text("medals.title"), keys);
        [LIST, CASE, DETAIL].into_iter().for_each(|area| painter.panel(area));
        let (honours, pitch) =
            (state.profile.of(self.game), (LIST.h - 6) / self.cards.len() as i32);
        for (index, card) in self.cards.iter().enumerate() {
            let (line, won) = (
                LIST.inset(4, 3).band(pitch * index as i32, pitch),
                state.medals[self.game.index()][card.place],
            );
            keys.button(line, Target::Item(index));
            if index == self.selected {
                painter.highlight(line);
                self.draw_marks(card, state, painter);
            }
            painter.text(
                line.inset(4, 0).column(0, line.w - 47),
                Style::BODY,
                card.setup.describe(painter.look.language),
            );
            for (place, medal) in (0..).zip(Medal::ALL) {
                Medal::draw(
                    Some(medal).filter(|&it| won >= Some(it)),
                    painter,
                    line.column(line.w - 42 + 10 * place, 9),
                );
            }
        }
        for (place, &achievement) in self.achievements.iter().enumerate() {
            let (index, [column, row]) =
                (self.cards.len() + place, [place % COLUMNS, place / COLUMNS].map(|it| it as i32));
            let area = Rect::new(CASE.x + 6 + 32 * column, CASE.y + 5 + 29 * row, 29, 28);
            keys.button(area, Target::Item(index));
            match honours.has(achievement) {
                true => painter.plate(area, Colour::Slate, Colour::YellowLight, Colour::YellowDark),
                false => painter.recess(area),
            }
            painter.canvas.masked(
                area.centred(20, 20).corner(),
                painter.sheet(&ICONS).cell(
                    Size::new(20, 20),
                    place as i32,
                    self.game.index() as i32,
                ),
            );
            if !honours.has(achievement) {
                painter.veil(area.inset(1, 1), Colour::Ink, 175);
            }
            if index == self.selected {
                painter.outline(area.inset(-1, -1), Colour::White);
                painter.text(
                    DETAIL.band(4, 13).inset(4, 0),
                    Style::GOLD.centred(),
                    achievement.title,
                );
                painter.whole_passage(
                    DETAIL.inset(5, 4).below(14),
                    Style::BODY.centred(),
                    achievement.how,
                );
            }
        }
        let best = self.cards.get(self.selected).and_then(|card| state.records.best(&*card.setup));
        let date = self
            .selected
            .checked_sub(self.cards.len())
            .and_then(|place| honours.achievements.get(self.achievements[place].name()));
        let about = painter.look.language;
        let about = match (best, date) {
            (Some(best), _) => about.say(Text("game.best").with(&[&best])),
            (_, Some(date)) => {
                about.say(Text("medals.earned-on").with(&[&format_args!("{}", date.date_naive())]))
            }
            _ => about.say(Text("medals.about")),
        };
        draw_foot(painter, about, &[Legend::of(&[NEXT_GAME]), Legend::BACK], keys);
    }
}
