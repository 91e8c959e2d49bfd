//! A stored replay, by name and in the list.

use crate::games::GameId;
use crate::model::{ReplayHeader, StudyHeader, StudyId};

/// The name of a stored replay. It holds no path, so a file that names one cannot lead elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct ReplayName(String);

impl TryFrom<String> for ReplayName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let plain = name.to_lowercase().ends_with(".a320") && !name.contains(['/', '\\', ':']);
        plain.then_some(Self(name)).ok_or("expected the name of an .a320 file")
    }
}

impl ReplayName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone)]
pub struct Listing {
    pub name: ReplayName,
    pub game: GameId,
    pub header: ReplayHeader,
    /// Kept for good.
    pub kept: bool,
}

/// How many replays are kept besides those kept for good.
pub const RECENT_REPLAYS: usize = 200;

#[derive(Clone)]
pub struct StudyListing {
    pub id: StudyId,
    pub header: StudyHeader,
}
