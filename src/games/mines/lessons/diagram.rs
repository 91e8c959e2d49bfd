//! A game under way as rows of signs: `.` is open, `o` open and pointed at, `#` covered, `*` a
//! covered mine, `F` a flagged mine, and `x` a flag on no mine.

use crate::games::mines::formats::grid;
use crate::games::mines::rules::{Action, LARGEST, Layout, MinesSetup, Minesweeper};
use crate::model::{Cell, Grid, Recorded, Replay, Rules, Side, Task};

pub fn signs(task: &Task) -> Option<Grid<char>> {
    let signs =
        grid((1..).zip(task.lines()), "", |sign| ".o#*Fx".contains(sign).then_some(sign)).ok()?;
    let extent = signs.extent();
    (extent.width <= LARGEST.width && extent.height <= LARGEST.height).then_some(signs)
}

pub fn read(signs: &Grid<char>) -> Replay<Minesweeper> {
    let those = |wanted: &'static str| signs.cells_where(move |&sign| wanted.contains(sign));
    let (extent, mines) = (signs.extent(), those("*F").count() as u16);
    let mut replay =
        Replay::<Minesweeper>::new(MinesSetup { extent, mines, ..MinesSetup::default() }, 0);
    let mut game = replay.start().game;
    let clicks = those("Fx").map(Action::Flag).chain(those(".o").map(Action::Open));
    // A cell that a flood has opened refuses its click.
    let taken = [Action::Lay(Layout::new(extent, those("*F")))]
        .into_iter()
        .chain(clicks)
        .filter(|action| game.apply(Side::First, action, &mut Vec::new()).is_ok());
    replay.actions.extend(taken.map(|action| Recorded::by_first(0, action)));
    replay
}

/// The player's own flags are left out, since they may be wrong.
pub fn write(game: &Minesweeper, is_flagged: impl Fn(Cell) -> bool) -> String {
    rows(game, "/", |cell| match game.layout().is_some_and(|layout| layout.is_mine(cell)) {
        true if is_flagged(cell) => 'F',
        true => '*',
        false if game.tiles()[cell].number().is_some() => '.',
        false => '#',
    })
}

pub fn rows(game: &Minesweeper, between: &str, sign: impl Fn(Cell) -> char) -> String {
    crate::games::mines::formats::rows(game.setup.extent, between, sign)
}
