//! A tree of variations with comments. What a step means is its game's business.

use serde::{Deserialize, Serialize};

pub const MOST_NODES: usize = 1_000_000;
pub const LONGEST_LINE: usize = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeId(usize);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub parent: Option<NodeId>,
    /// The first is the main line.
    pub children: Vec<NodeId>,
    /// A move or a whole position, in its game's notation.
    pub step: String,
    pub comment: String,
    depth: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    pub game: String,
    pub name: String,
    /// The node that shows.
    pub at: NodeId,
    /// One that is deleted only leaves its parent's children, so that it can come back.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is past the limit of a million moves, or of 20,000 in one line")]
pub struct TreeTooLarge;

impl Study {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(game: &str, step: String) -> Self {
        Self {
            game: game.into(),
            name: String::new(),
            at: Self::ROOT,
            nodes: vec![Node { step, ..Node::default() }],
        }
    }

    /// One line, shown at its end. It stops at the limit.
    pub fn of_line(game: &str, root: String, steps: impl IntoIterator<Item = String>) -> Self {
        let mut study = Self::new(game, root);
        for step in steps {
            study.at = study.add(study.at, step).unwrap_or(study.at);
        }
        study
    }

    pub fn add(&mut self, parent: NodeId, step: String) -> Result<NodeId, TreeTooLarge> {
        let (id, depth) = (NodeId(self.nodes.len()), self.depth(parent) + 1);
        if id.0 >= MOST_NODES || depth >= LONGEST_LINE {
            return Err(TreeTooLarge);
        }
        self.nodes.push(Node { parent: Some(parent), step, depth, ..Node::default() });
        self[parent].children.push(id);
        Ok(id)
    }

    pub fn depth(&self, id: NodeId) -> usize {
        self[id].depth
    }

    pub fn present(&self) -> &Node {
        &self[self.at]
    }

    /// From the root to the present node.
    pub fn path(&self) -> Vec<NodeId> {
        let mut path: Vec<_> =
            std::iter::successors(Some(self.at), |&id| self[id].parent).collect();
        path.reverse();
        path
    }

    /// The main line after the present node.
    pub fn ahead(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(self.at), |&id| self[id].children.first().copied()).skip(1)
    }

    /// Through the present node, from end to end.
    pub fn line(&self) -> Vec<NodeId> {
        self.path().into_iter().chain(self.ahead()).collect()
    }

    /// With `id` itself.
    pub fn siblings(&self, id: NodeId) -> &[NodeId] {
        self[id].parent.map_or(&[Self::ROOT], |parent| &self[parent].children)
    }

    /// Each node before its children.
    pub fn walk(&self) -> impl Iterator<Item = NodeId> {
        let mut open = vec![Self::ROOT];
        std::iter::from_fn(move || {
            open.pop().inspect(|&id| open.extend(self[id].children.iter().rev()))
        })
    }

    /// How many lines there are besides the main one.
    pub fn variations(&self) -> usize {
        self.walk().filter(|&id| self[id].children.is_empty()).count() - 1
    }
}

impl std::ops::Index<NodeId> for Study {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl std::ops::IndexMut<NodeId> for Study {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0]
    }
}
