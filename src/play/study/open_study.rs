//! A study that is being edited, with undo and redo.

use std::sync::Arc;

use crate::model::{Node, NodeId, Order, Study, TreeTooLarge};

/// So many changes can be undone.
const UNDO_DEPTH: usize = 500;

pub enum Edit {
    /// A line after the present node, which it goes to the end of. Steps that are there already are followed.
    Add(Vec<String>),
    Replace(String),
    ReplaceRoot(String),
    /// Of every step.
    Rewrite(Box<dyn Fn(&str) -> String>),
    Comment(String),
    /// Makes the present line the main one.
    Promote,
    /// The present node, with all after it.
    Delete,
}

/// Nodes as they were, and the one that showed.
struct Change {
    nodes: Vec<(NodeId, Node)>,
    at: NodeId,
}

pub struct OpenStudy {
    /// The store shares it while it writes.
    pub study: Arc<Study>,
    undone: Vec<Change>,
    done: Vec<Change>,
}

impl OpenStudy {
    pub fn new(study: Study) -> Self {
        Self { study: Arc::new(study), undone: Vec::new(), done: Vec::new() }
    }

    pub fn go_to(&mut self, id: NodeId) {
        Arc::make_mut(&mut self.study).at = id;
    }

    /// With `joins`, one undo takes back this and the last edit together. Returns whether anything changed.
    pub fn edit(&mut self, edit: Edit, joins: bool) -> Result<bool, TreeTooLarge> {
        let study = Arc::make_mut(&mut self.study);
        let (mut change, mut outcome) = (Change { nodes: Vec::new(), at: study.at }, Ok(()));
        let mut alter = |study: &mut Study, id: NodeId, how: &dyn Fn(&mut Node)| {
            let old = study[id].clone();
            how(&mut study[id]);
            change.nodes.extend((study[id] != old).then_some((id, old)));
        };
        match edit {
            Edit::Replace(step) => alter(study, study.at, &|node| node.step.clone_from(&step)),
            Edit::ReplaceRoot(step) => {
                alter(study, Study::ROOT, &|node| node.step.clone_from(&step))
            }
            Edit::Comment(text) => alter(study, study.at, &|node| node.comment.clone_from(&text)),
            Edit::Rewrite(rewrite) => {
                for id in study.walk().collect::<Vec<_>>() {
                    alter(study, id, &|node| node.step = rewrite(&node.step));
                }
            }
            Edit::Promote => {
                for &[parent, child] in study.path().array_windows() {
                    alter(study, parent, &|node| node.children.order_by_key(|&it| it != child));
                }
            }
            Edit::Delete => {
                let (id, parent) = (study.at, study.present().parent);
                study.at = parent.unwrap_or(id);
                alter(study, study.at, &|node| {
                    node.children.retain(|&it| parent.is_some() && it != id)
                });
            }
            Edit::Add(steps) => {
                outcome = steps.into_iter().try_for_each(|step| {
                    let (parent, old) = (study.at, study.present().clone());
                    study.at =
                        match old.children.iter().copied().find(|&child| study[child].step == step)
                        {
                            Some(child) => child,
                            None => study
                                .add(parent, step)
                                .inspect(|_| change.nodes.push((parent, old)))?,
                        };
                    Ok(())
                })
            }
        }
        if change.nodes.is_empty() {
            return outcome.map(|()| false);
        }
        self.undone.clear();
        match self.done.last_mut().filter(|_| joins) {
            Some(last) => last.nodes.extend(change.nodes),
            None => self.done.push(change),
        }
        self.done.drain(..self.done.len().saturating_sub(UNDO_DEPTH));
        outcome.map(|()| true)
    }

    /// Undoes, or else redoes. Returns whether there was a change to take.
    pub fn step(&mut self, is_undo: bool) -> bool {
        let (from, to) = if is_undo {
            (&mut self.done, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.done)
        };
        let Some(mut change) = from.pop() else { return false };
        let study = Arc::make_mut(&mut self.study);
        change.nodes.reverse();
        change.nodes.iter_mut().for_each(|(id, node)| std::mem::swap(&mut study[*id], node));
        std::mem::swap(&mut study.at, &mut change.at);
        to.push(change);
        true
    }
}

#[test]
fn any_edits_are_undone_and_redone_exactly_and_survive_their_file() {
    use crate::model::{Date, Random, StudyHeader};

    let text = |open: &OpenStudy| {
        let mut study = Study::clone(&open.study);
        assert!(study.walk().any(|id| id == study.at));
        study.at = Study::ROOT;
        study.encode(Date::default(), None)
    };
    for seed in 0..50 {
        let (mut open, mut random) =
            (OpenStudy::new(Study::new("any", "0".into())), Random::new(seed));
        let mut states = vec![text(&open)];
        for _ in 0..60 {
            open.go_to(random.pick(&open.study.walk().collect::<Vec<_>>()));
            let word = |random: &mut Random| random.pick(&["a", "b", "\"c\"\n"]).to_owned();
            let edit = match random.below(9) {
                0 => Edit::Delete,
                1 => Edit::Promote,
                2 => Edit::Comment(word(&mut random)),
                3 => Edit::Replace(word(&mut random)),
                4 => Edit::Rewrite(Box::new(|step| step.replace('a', "b"))),
                _ => Edit::Add(vec![word(&mut random), word(&mut random)]),
            };
            let joins = states.len() > 1 && random.below(4) == 0;
            if open.edit(edit, joins).unwrap() {
                states.pop_if(|_| joins);
                states.push(text(&open));
            }
        }
        let file = open.study.encode(Date::default(), None);
        let read = |text| Study::decode(text, StudyHeader::read(text)?, |_| true);
        assert_eq!(read(&file).unwrap().encode(Date::default(), None), file);
        assert!(read(&file[..file.trim_end().rfind('\n').unwrap()]).is_err());
        for state in states.iter().rev().skip(1) {
            assert!(open.step(true) && text(&open) == *state);
        }
        assert!(!open.step(true));
        for state in &states[1..] {
            assert!(open.step(false) && text(&open) == *state);
        }
    }
}
