//! The Tetris Bot Protocol: one JSON object a line, in both directions.

mod client;
mod server;

use serde::{Deserialize, Serialize};

use super::rules::{Action, Block, Facing, Piece, Shape, Spin, Tetris};
use super::solver::Placement;
use crate::model::{EngineFault, Link, Protocol};

pub const PROTOCOL: Protocol<Tetris> = Protocol {
    server: server::serve,
    client: || Box::new(client::Frontend::default()),
    forfeit: Action::Forfeit,
    program_prefix: None,
    farewell: r#"{"type":"quit"}"#,
    needs: "mode=versus",
};

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum FromGame {
    Rules {
        #[serde(default)]
        randomizer: serde_json::Value,
    },
    Start(Start),
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Shape,
    },
    Stop,
    Quit,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum FromBot {
    Info {
        #[serde(flatten)]
        about: serde_json::Value,
    },
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
    },
}

#[derive(Serialize, Deserialize)]
struct Start {
    hold: Option<Shape>,
    /// The current piece first.
    queue: Vec<Shape>,
    combo: u32,
    back_to_back: bool,
    /// The bottom row first.
    board: Vec<Vec<Option<char>>>,
    #[serde(default)]
    randomizer: Randomizer,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Randomizer {
    SevenBag {
        bag_state: Vec<Shape>,
    },
    #[default]
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Move {
    location: Location,
    spin: Spin,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    r#type: Shape,
    orientation: Facing,
    x: i8,
    y: i8,
}

impl Move {
    fn of(Placement { piece, spin }: Placement) -> Self {
        let Piece { shape, facing, centre: Block { x, y } } = piece;
        Self { location: Location { r#type: shape, orientation: facing, x, y }, spin }
    }

    /// `None` if it is not within the matrix.
    fn placement(self) -> Option<Placement> {
        let Location { r#type: shape, orientation: facing, x, y } = self.location;
        let piece = Piece { shape, facing, centre: Block { x, y } };
        let fits = (0..100).contains(&x)
            && (0..100).contains(&y)
            && super::rules::Matrix::default().fits(piece);
        fits.then_some(Placement { piece, spin: self.spin })
    }
}

fn send(link: &mut dyn Link, message: impl Serialize) -> Result<(), EngineFault> {
    link.send(&serde_json::to_string(&message).expect("messages are plain data"))
}
