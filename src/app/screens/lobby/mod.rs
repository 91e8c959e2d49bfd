//! Where two sides are filled, by people or the coach, and a match is set up.

mod paint;

use super::handling::HandlingScreen;
use super::name::NameScreen;
use super::tabs::steer;
use super::{MenuScreen, Screen, Transition};
use crate::app::input::Binding;
use crate::app::input::controls::{ACCEPT, ALSO, BACK, IN_MENUS, LESS, MORE, ROW_DOWN, ROW_UP};
use crate::app::places::{Place, Places};
use crate::app::slot::GameSlot;
use crate::app::state::State;
use crate::app::store::rivalries::RivalryChange;
use crate::games::GameId;
use crate::model::{
    Controller, MOST_WINS, MatchRound, Millis, Options, Player, Seat, Side, nudged,
};
use crate::play::{AnySetup, Control, Gesture, Key, MenuRow, PadButton, Prompter, Target, Trigger};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

const FIRST_TO: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Who(Side),
    Name(Side),
    Keys(Side),
    Handling(Side),
    /// A row of the setup, by its id.
    Option(usize),
    FirstTo,
    Resume,
    Start,
}

pub struct LobbyScreen {
    game: GameId,
    /// The game that it was opened for, which going back returns to.
    origin: GameId,
    places: Places,
    setup: Box<dyn AnySetup>,
    first_to: u8,
    selected: Item,
}

/// How the matches between these two stand, if they have finished any.
pub fn tally_words(state: &State, seats: &[Seat; 2]) -> Option<String> {
    let ([won, lost], language) =
        (state.profile.matches.tally(state.game, seats), state.look().language);
    let [left, right] =
        seats.each_ref().map(|seat| language.say(state.game.any().pairing().name(seat)));
    (won + lost > 0).then(|| {
        language.say(Text("match.tally").with(&[&format_args!("{left} {won} - {lost} {right}")]))
    })
}

/// The current game's match that can go on, in play or waiting.
fn unfinished(state: &State) -> Option<&GameSlot> {
    let waiting = state.waiting.iter().rev().filter(|it| GameId::of(&*it.stored) == state.game);
    [state.slot()].into_iter().chain(waiting.map(|it| &it.slot)).find(|slot| slot.holds_a_match())
}

impl LobbyScreen {
    pub fn new(state: &State) -> Box<Self> {
        let (game, any, matches) = (state.game, state.game.any(), &state.profile.matches);
        let mut setups = any.cards().iter().map(|card| state.setup_of(game, card));
        let last = matches.setup(game).and_then(|line| any.parse_setup(line).ok()?.with(&[]).ok());
        let setup =
            last.or_else(|| setups.find(|it| matches!(it.second(), Some(Controller::Person(_)))));
        let board = state.slot().session.scoreboard();
        let mut lobby = Self {
            game,
            origin: game,
            places: board
                .map_or(state.places.without_coaches(), |it| state.places.seating(&it.round.seats)),
            setup: setup.expect("each game has a card for two"),
            first_to: matches.first_to.unwrap_or(FIRST_TO).clamp(1, MOST_WINS),
            selected: if unfinished(state).is_some() { Item::Resume } else { Item::Start },
        };
        lobby.reseat(state);
        Box::new(lobby)
    }

    fn seats(&self, state: &State) -> [Seat; 2] {
        Side::BOTH.map(|side| match self.places[side] {
            Place::Coach(strength) => Seat::Coach(strength),
            _ => Seat::Person(state.name_at(side)),
        })
    }

    /// Makes the setup fit who plays. One that a file has spoilt starts afresh.
    fn reseat(&mut self, state: &State) {
        let seated = |setup: &dyn AnySetup| state.seated(setup, &self.seats(state));
        let setup = seated(&*self.setup).or_else(|_| seated(&*self.game.any().default_setup()));
        self.setup = setup.expect("two can play the default setup");
    }

    fn options(&self) -> impl Iterator<Item = MenuRow> {
        let offered = self.game.any().pairing().options;
        self.setup
            .rows(Options::All)
            .into_iter()
            .filter(|row| offered.contains(&row.option))
            .take(3)
    }

    fn buttons(&self, side: Side) -> Vec<Item> {
        let all = [Item::Name(side), Item::Keys(side), Item::Handling(side)];
        let count = if matches!(self.places[side], Place::Coach(_)) {
            0
        } else {
            2 + usize::from(self.game.any().preview().is_some())
        };
        all[..count].into()
    }

    /// In the order of the up and down keys. Left and right go along a row.
    fn rows(&self, state: &State) -> Vec<Vec<Item>> {
        let seats =
            Side::BOTH.into_iter().flat_map(|side| [vec![Item::Who(side)], self.buttons(side)]);
        let options = self
            .options()
            .map(|row| Item::Option(row.id))
            .chain([Item::FirstTo])
            .map(|it| vec![it]);
        let last =
            unfinished(state).map(|_| Item::Resume).into_iter().chain([Item::Start]).collect();
        seats.chain(options).chain([last]).filter(|row| !row.is_empty()).collect()
    }

    fn step(&mut self, by: i32, state: &mut State) {
        match self.selected {
            Item::Who(side) => {
                if self.places.step(side, by, &self.game.any().pairing()) {
                    self.selected = Item::Who(side.other());
                    let names = state.profile.matches.names.clone();
                    Side::BOTH.into_iter().zip(names).for_each(|(side, name)| {
                        state.change_matches(RivalryChange::Name(side.other(), name))
                    });
                }
                self.reseat(state);
            }
            Item::Option(id) => self.setup = self.setup.stepped(id, by),
            Item::FirstTo => self.first_to = nudged(self.first_to, by, 1..=MOST_WINS),
            item @ (Item::Name(_) | Item::Keys(_) | Item::Handling(_)) => {
                self.selected = crate::model::climbed(
                    &Side::BOTH.map(|side| self.buttons(side)).concat(),
                    &item,
                    by,
                )
            }
            item => {
                let row = self
                    .rows(state)
                    .into_iter()
                    .find(|row| row.contains(&item))
                    .unwrap_or(vec![item]);
                self.selected = crate::model::climbed(&row, &item, by);
            }
        }
        state.out.cues.push(Cue::TICK);
    }

    fn take(&mut self, state: &mut State) -> Option<Transition> {
        state.out.cues.push(Cue::ACCEPT);
        match self.selected {
            Item::Name(side) => return Some(Transition::Push(NameScreen::at(side))),
            Item::Keys(side) => {
                let own =
                    Binding::twins(self.game).find(|it| it.1.player == Player::BOTH[side as usize]);
                return Some(Transition::Push(MenuScreen::keys(
                    own.map(|it| it.0).filter(|_| self.places.are_people()),
                    state,
                )));
            }
            Item::Handling(side) => {
                return Some(Transition::Push(HandlingScreen::of_player(
                    self.game.any().preview()?,
                    Player::BOTH[side as usize],
                    state.name_at(side),
                    state,
                )));
            }
            Item::Resume if state.slot().holds_a_match() => {}
            Item::Resume => _ = state.bring_back(GameSlot::holds_a_match),
            _ => {
                self.reseat(state);
                let (game, setup, first_to) =
                    (self.game, self.setup.line(Options::Ranked), self.first_to);
                state.change_matches(RivalryChange::Chosen { game, setup, first_to });
                state.start_match(
                    &*self.setup,
                    MatchRound::first(self.seats(state), first_to),
                    None,
                );
            }
        }
        state.places = self.places;
        state.are_pads_swapped = self.places.swaps_pads().unwrap_or(state.are_pads_swapped);
        if !state.count_in() {
            state.resume();
        }
        Some(Transition::ToGame)
    }

    fn join(&mut self, side: Option<Side>, place: Place, state: &mut State) -> bool {
        let Some(side) = side.filter(|&side| self.places[side] == Place::Open) else {
            return false;
        };
        self.places.0[side as usize] = place;
        state.out.cues.push(Cue::HINT);
        true
    }
}

impl Screen for LobbyScreen {
    fn fixed_controls(&self) -> &[Control] {
        IN_MENUS
    }

    /// A key joins the side of its own half of the keyboard, and a pad the first that is open.
    fn takes_first(&mut self, trigger: Trigger, state: &mut State) -> bool {
        match trigger {
            Trigger::Pad(pad, button) if button != BACK => {
                let place = Place::Pad(pad);
                let side = self.places.seat_for(pad);
                side.into_iter().for_each(|side| self.places.0[side as usize] = Place::Open);
                if button == PadButton::Start && side.is_none() {
                    if self.selected != Item::Resume {
                        self.selected = Item::Start;
                    }
                    state.pressed = Some(ACCEPT);
                    return true;
                }
                self.join(side, place, state)
            }
            // Those who take turns share the keys.
            Trigger::Key(key) if self.game.any().pairing().keys.is_some() => {
                let keymap = &state.settings.keymap;
                let own = Binding::twins(self.game)
                    .find(|it| keymap.keys(it.0).contains(&key))
                    .map(|it| it.1.player as usize);
                let usual = [["W", "A", "S", "D"], ["Up", "Left", "Down", "Right"]]
                    .iter()
                    .position(|set| set.map(Key::named).contains(&key));
                self.join(own.or(usual).map(|side| Side::BOTH[side]), Place::Keys, state)
            }
            _ => false,
        }
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        let rows = self.rows(state);
        let is_choice = |item| matches!(item, Item::Who(_) | Item::Option(_) | Item::FirstTo);
        match gesture {
            Gesture::Press(control @ (ROW_UP | ROW_DOWN)) => {
                let row = rows.iter().position(|row| row.contains(&self.selected)).unwrap_or(0);
                self.selected = rows
                    [(row + if control == ROW_UP { rows.len() - 1 } else { 1 }) % rows.len()][0];
                state.out.cues.push(Cue::TICK);
            }
            Gesture::Press(LESS) => self.step(-1, state),
            Gesture::Press(MORE) => self.step(1, state),
            Gesture::Press(ALSO) if is_choice(self.selected) => self.step(1, state),
            Gesture::Press(ACCEPT) => return self.take(state),
            Gesture::Mouse(mouse, Some(target @ (Target::Item(index) | Target::Less(index))))
                if !gesture.goes_back() =>
            {
                let items = rows.concat();
                match items.get(index) {
                    // The two seats come after the items.
                    None => {
                        _ = self.join(
                            Side::BOTH
                                .get(index - items.len())
                                .copied()
                                .filter(|_| mouse.is_click()),
                            Place::Keys,
                            state,
                        )
                    }
                    Some(&item) => {
                        self.selected = item;
                        if mouse.is_click() && is_choice(item) {
                            self.step(target.step(), state);
                        } else if mouse.is_click() {
                            return self.take(state);
                        }
                    }
                }
            }
            _ => return steer(gesture, self.origin, state),
        }
        None
    }

    fn pass(&mut self, _: Millis, state: &mut State) -> Option<Transition> {
        if state.game != self.game {
            let places = self.places.without_coaches();
            *self = Self { origin: self.origin, places, ..*Self::new(state) };
            self.reseat(state);
        }
        None
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        self.paint(state, painter, keys);
    }
}
