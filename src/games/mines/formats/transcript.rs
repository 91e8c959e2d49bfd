//! Turns another program's mouse events into one of our replays.

use crate::games::mines::rules::{Action, Layout, MinesSetup, Minesweeper, Spot, Start};
use crate::model::{
    Aid, Cell, Facts, Import, Millis, MouseButton, MouseChange, Recorded, Replay, Rules, Side,
    SizeBudget,
};
use crate::text::decode_as;

/// The mouse codes from 1 to 7, which EVF and RMV share.
pub const MOUSE_CODES: [MouseChange; 7] = {
    use MouseButton::*;
    use MouseChange::*;
    [Move, Down(Left), Up(Left), Down(Right), Up(Right), Down(Middle), Up(Middle)]
};

/// The modes of EVF and RMV that matter here.
pub const MODE_KNOWN_LAYOUT: u16 = 1;
pub const MODE_CHEAT: u16 = 2;
pub const MODE_OPENING: u16 = 4;
pub const MODE_NO_GUESS: u16 = 5;
pub const EVF_PAUSE: u8 = 255;
/// In these a click opens more than it does by our rules.
pub const RECURSIVE_MODES: std::ops::RangeInclusive<u16> = 11..=16;

pub struct Transcript {
    game: Minesweeper,
    replay: Replay<Minesweeper>,
    size: SizeBudget,
    cell_size: i32,
    /// Which buttons are down, by [`MouseButton`].
    held: [bool; 3],
}

impl Transcript {
    pub fn new(layout: Layout, mode: u16, question_marks: bool, cell_size: u8) -> Self {
        let start = match mode {
            MODE_OPENING => Start::Opening,
            MODE_NO_GUESS => Start::NoGuess,
            _ => Start::Safe,
        };
        let (extent, mines) = (layout.extent(), layout.mines().count() as u16);
        let setup = MinesSetup {
            extent,
            mines,
            start,
            question_marks: question_marks.into(),
            ..MinesSetup::default()
        };
        let mut replay = Replay::new(setup, 0);
        replay.aids.extend(match mode {
            MODE_KNOWN_LAYOUT => Some(Aid::KnownBoard),
            MODE_CHEAT => Some(Aid::Hint),
            _ => None,
        });
        let (game, cell_size) = (Minesweeper::new(&setup, 0), cell_size.max(1).into());
        let mut transcript =
            Self { game, replay, size: SizeBudget::default(), cell_size, held: [false; 3] };
        transcript.act(0, Action::Lay(layout));
        transcript
    }

    /// Before any click.
    pub fn chord_by_left_click(&mut self) {
        (self.game.setup.left_chord, self.replay.setup.left_chord) = (true.into(), true.into());
    }

    /// A board to be played.
    pub fn board(layout: Layout) -> Import<Minesweeper> {
        let Self { game, replay, .. } = Self::new(layout, MODE_KNOWN_LAYOUT, false, 1);
        let mut facts = crate::model::facts(game.report());
        facts.retain(|name, _| {
            ["width", "height", "mines", "bbbv", "openings", "islands", "zini"].contains(&&**name)
        });
        Import::Board(replay, facts)
    }

    /// What changes nothing, or comes after the end, is left out. A game past the limit is refused
    /// later.
    fn act(&mut self, at: Millis, what: Action) {
        if self.game.ending().is_none() && !self.size.is_spent() {
            let at = at.max(self.replay.length);
            self.replay.length = at;
            self.game.advance(at, &mut Vec::new());
            if self.game.apply(Side::First, &what, &mut Vec::new()).is_ok() {
                let action = Recorded::by_first(at, what);
                self.size.take::<Minesweeper>(&action);
                self.replay.actions.push(action);
            }
        }
    }

    pub fn flag(&mut self, cell: Cell) {
        self.act(0, Action::Flag(cell));
    }

    /// `x` and `y` are the file's pixels.
    pub fn mouse(&mut self, at: Millis, change: MouseChange, x: i32, y: i32) {
        if let MouseChange::Down(button) | MouseChange::Up(button) = change {
            self.held[button as usize] = change == MouseChange::Down(button);
        }
        self.act(at, Action::Mouse(change, self.spot(x, y)));
    }

    pub fn spot(&self, x: i32, y: i32) -> Spot {
        Spot::from_pixels(x, y, self.cell_size)
    }

    pub fn is_held(&self, button: MouseButton) -> bool {
        self.held[button as usize]
    }

    pub fn finish(self, player: &[u8], is_utf8: bool) -> Import<Minesweeper> {
        let player = decode_as(player, is_utf8.then_some(encoding_rs::UTF_8));
        let player = Some(player.trim()).filter(|name| !name.is_empty());
        Import::Game(
            self.replay,
            Facts::from_iter(player.map(|name| ("player".into(), name.into()))),
        )
    }
}
