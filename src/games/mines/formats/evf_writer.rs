//! Writes EVF 4. Its readers know only the classic mouse, so a game with keys, left-click chords or
//! question marks is written as short clicks that have the same effects and the same counts.

use super::mbf::layout_of;
use super::transcript::{
    EVF_PAUSE, MODE_CHEAT, MODE_KNOWN_LAYOUT, MODE_NO_GUESS, MODE_OPENING, MOUSE_CODES,
};
use crate::games::mines::rules::{Action, Clicks, Layout, Minesweeper, Spot, Start, Tile};
use crate::model::MouseButton::*;
use crate::model::MouseChange::*;
use crate::model::{
    Aid, ExportError, Millis, MouseButton, MouseChange, Recorded, Replay, Rules, Timed, Verdict,
};

const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const FLAG_BEFORE_START: u8 = 8;

struct Event {
    code: u8,
    spot: Spot,
}

/// An action, with the game on both sides of it.
struct Step<'a> {
    action: &'a Recorded<Action>,
    before: &'a Minesweeper,
    after: &'a Minesweeper,
}

struct Track {
    events: Vec<Timed<Event>>,
    off_board: Spot,
    /// Where the last right click that changed nothing begins.
    idle_right: Option<usize>,
    /// The file says "no flags" unless a mine was flagged, whatever else the right button did.
    has_flagged_a_mine: bool,
}

impl Track {
    fn push(&mut self, at: Millis, change: MouseChange, spot: Spot) {
        let code = MOUSE_CODES.iter().take_while(|&&other| other != change).count() as u8 + 1;
        self.events.push(Timed { at, what: Event { code, spot } });
    }

    fn click(&mut self, at: Millis, button: MouseButton, spot: Spot) {
        [Down(button), Up(button)].into_iter().for_each(|change| self.push(at, change, spot));
    }

    fn pointer(&self, game: &Minesweeper) -> Spot {
        game.pointer()
            .filter(|spot| spot.cell(game.setup.extent).is_some())
            .unwrap_or(self.off_board)
    }

    /// The flags that stood at the first opening, that opening, and any clicks wasted before it.
    fn begin(&mut self, Step { action: &Recorded { at, .. }, before, after }: Step) {
        let flags: Vec<_> =
            before.tiles().cells_where(|&tile| tile == Tile::Flag).map(Spot::middle_of).collect();
        self.events.extend(
            flags.iter().map(|&spot| Timed { at, what: Event { code: FLAG_BEFORE_START, spot } }),
        );
        self.click(at, Left, self.pointer(after));
        if let Some(&flag) = flags.first() {
            let Clicks { left, right, double } = before.clicks();
            (0..left).for_each(|_| self.click(at, Left, flag));
            (0..double).for_each(|_| self.click(at, Middle, flag));
            (flags.len() as u32..right).for_each(|_| self.click(at, Right, self.off_board));
        }
    }

    fn copy(&mut self, Step { action, before, after }: Step) {
        if let Action::Mouse(change, _) = action.what
            && (change == Move || before.buttons() != after.buttons() || after.ending().is_some())
        {
            self.push(action.at, change, self.pointer(after));
        }
    }

    /// Writes whatever the action counted as, as one short click.
    fn translate(&mut self, Step { action: &Recorded { at, .. }, before, after }: Step) {
        let ([old, new], spot) = ([before, after].map(Minesweeper::clicks), self.pointer(after));
        if new.right < old.right
            && let Some(start) = self.idle_right.take()
        {
            self.events.drain(start..start + 2);
        }
        if new.left > old.left {
            self.click(at, Left, spot);
        } else if new.double > old.double {
            self.click(at, Middle, spot);
        } else if new.right == old.right + 1 && before.counter() != after.counter() {
            self.click(at, Right, spot);
        } else if new.right > old.right {
            self.idle_right = Some(self.events.len());
            self.click(at, Right, self.off_board);
        } else if before.pointer() != after.pointer() {
            self.push(at, Move, spot);
        }
    }
}

/// Whether a reader would take this action just as our rules did.
fn is_classic(Step { action, before, after }: Step) -> bool {
    let plain =
        before.setup.left_chord == false.into() && before.setup.question_marks == false.into();
    plain
        && matches!(action.what, Action::Mouse(..) | Action::Lay(_))
        && !after.buttons().is_mixed()
}

/// The flags that a win puts on the last mines are not the player's.
fn flags_a_mine(&Step { before, after, .. }: &Step) -> bool {
    let shown = if after.ending().is_some() { before } else { after };
    let is_news = before.counter() != after.counter() || !before.has_started();
    let mut mines = after.layout().into_iter().flat_map(Layout::mines);
    after.has_started() && is_news && mines.any(|mine| shown.tiles()[mine] == Tile::Flag)
}

fn each_step(replay: &Replay<Minesweeper>, mut visit: impl FnMut(Step)) -> Minesweeper {
    let mut last = None;
    let mut reach = |after: &Minesweeper, next| {
        if let Some((before, Some(action))) = last.replace((after.clone(), next)) {
            visit(Step { action, before: &before, after });
        }
    };
    let end = replay
        .walk(|index, game| reach(game, replay.actions.get(index)))
        .expect("a recorded game is legal");
    reach(&end, None);
    end
}

fn track(replay: &Replay<Minesweeper>) -> Result<(Track, Minesweeper), ExportError> {
    let side = |cells: u8| i16::from(cells) * Spot::PER_CELL as i16;
    let off_board =
        Spot { x: side(replay.setup.extent.width), y: side(replay.setup.extent.height) };
    let (mut track, mut classic) = (
        Track { events: Vec::new(), off_board, idle_right: None, has_flagged_a_mine: false },
        true,
    );
    each_step(replay, |step| {
        track.has_flagged_a_mine |= flags_a_mine(&step);
        classic &= !step.after.has_started() || is_classic(step);
    });
    let end =
        each_step(replay, |step| match (step.before.has_started(), step.after.has_started()) {
            (false, false) => {}
            (false, true) => track.begin(step),
            _ if classic => track.copy(step),
            _ => track.translate(step),
        });
    if !end.has_started() {
        return Err(ExportError("no cell was opened, so there is no game to write"));
    } else if end.ending().is_none() {
        track.push(replay.length, Move, off_board);
    }
    Ok((track, end))
}

pub fn write(replay: &Replay<Minesweeper>) -> Result<Vec<u8>, ExportError> {
    if replay.setup.hunt.is_some() {
        return Err(ExportError("EVF cannot hold a hunt"));
    } else if replay.actions.iter().any(|action| action.what == Action::Undo) {
        return Err(ExportError("EVF cannot hold an undo"));
    }
    let ((track, end), layout, setup) = (track(replay)?, layout_of(replay)?, replay.setup);
    let (report, won) =
        (end.report(), end.ending().is_some_and(|ending| ending.verdict() == Verdict::Won));
    let fair = won && replay.aids.is_empty() && setup.left_chord == false.into();
    let summary = (WON * u8::from(won))
        | (FAIR * u8::from(fair))
        | (NO_FLAGS * u8::from(!track.has_flagged_a_mine));
    let mode = match setup.start {
        _ if replay.aids.iter().any(|&aid| aid != Aid::KnownBoard) => MODE_CHEAT,
        _ if !replay.aids.is_empty() => MODE_KNOWN_LAYOUT,
        Start::Safe => 0,
        Start::Opening | Start::Seeded => MODE_OPENING,
        Start::NoGuess => MODE_NO_GUESS,
    };
    let mut file = vec![4, summary, 0, setup.extent.height, setup.extent.width];
    file.extend(setup.mines.to_be_bytes());
    file.push(Spot::PER_CELL as u8);
    file.extend([mode, report.bbbv as u16].map(u16::to_be_bytes).as_flattened());
    file.extend((end.clock() as u32).to_be_bytes());
    // No country, and a start and an end that tell only the length.
    file.extend(b"XX");
    file.extend([0, end.clock() * 1000].map(u64::to_be_bytes).as_flattened());
    // The program, then no player, contest, tag or device.
    file.extend(concat!("arcade320 ", env!("CARGO_PKG_VERSION"), "\0\0\0\0\0\0").bytes());
    let mut map = vec![0; setup.extent.area().div_ceil(8)];
    layout
        .mines()
        .map(|mine| setup.extent.index(mine))
        .for_each(|index| map[index / 8] |= 0x80 >> (index % 8));
    file.extend(map);
    // No metrics.
    file.extend([0, 0]);
    let (mut time, mut place) = (track.events[0].at, Spot::default());
    for Timed { at, what: Event { code, spot } } in track.events {
        while at - time > 255 {
            let pause = (at - time).min(u16::MAX.into());
            file.push(EVF_PAUSE);
            file.extend((pause as u16).to_be_bytes());
            time += pause;
        }
        file.extend([code, (at - time) as u8]);
        file.extend([spot.x - place.x, spot.y - place.y].map(i16::to_be_bytes).as_flattened());
        (time, place) = (at, spot);
    }
    // The end, and no checksum.
    file.extend([0, 0, 0]);
    Ok(file)
}
