//! Which triggers work which controls.

use super::controls::{EVERYWHERE, IN_VIEWER, switch_to};

use crate::games::GameId;
use crate::play::{Control, Key, Prompter, Trigger};

/// Where a control works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Game(GameId),
    Viewer,
    Everywhere,
}

impl Scope {
    pub fn all() -> impl Iterator<Item = Self> {
        GameId::all().map(Self::Game).chain([Self::Viewer, Self::Everywhere])
    }

    /// Its table in the settings file.
    pub fn section(self) -> String {
        match self {
            Self::Game(game) => format!("keys.{}", game.name()),
            Self::Viewer => "keys.viewer".into(),
            Self::Everywhere => "keys".into(),
        }
    }

    pub fn bindings(self) -> impl Iterator<Item = Binding> {
        let own = match self {
            Self::Game(game) => game.any().controls(),
            Self::Viewer => IN_VIEWER,
            Self::Everywhere => EVERYWHERE,
        };
        let switches = GameId::all().filter(move |_| self == Self::Everywhere).map(switch_to);
        own.iter().copied().chain(switches).map(move |control| Binding { scope: self, control })
    }
}

/// A control in its scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub scope: Scope,
    pub control: Control,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Rebinding {
    binding: Binding,
    keys: Vec<Key>,
}

/// Holds only what the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap(Vec<Rebinding>);

impl Keymap {
    pub fn keys(&self, binding: Binding) -> &[Key] {
        let changed = self.0.iter().find(|changed| changed.binding == binding);
        changed.map_or(binding.control.default_keys, |changed| &changed.keys)
    }

    pub fn bind(&mut self, binding: Binding, keys: Vec<Key>) {
        self.0.retain(|changed| changed.binding != binding);
        self.0.push(Rebinding { binding, keys });
    }

    /// What `trigger` does in `scope`. The scope's own controls come before those of everywhere.
    pub fn lookup(&self, scope: Scope, trigger: Trigger) -> Option<Binding> {
        let mut bindings = scope.bindings().chain(Scope::Everywhere.bindings());
        bindings.find(|&binding| binding.control.answers(trigger, self.keys(binding)))
    }

    /// Another control that shares a key with `binding` somewhere that both work.
    pub fn clash(&self, binding: Binding) -> Option<Binding> {
        let meets = |scope: &Scope| {
            [binding.scope, Scope::Everywhere].contains(scope) || binding.scope == Scope::Everywhere
        };
        Scope::all().filter(meets).flat_map(Scope::bindings).find(|&other| {
            other != binding && self.keys(other).iter().any(|key| self.keys(binding).contains(key))
        })
    }

    pub fn within(&self, scope: Scope) -> ScopedKeys<'_> {
        ScopedKeys { keymap: self, scope }
    }
}

pub struct ScopedKeys<'a> {
    keymap: &'a Keymap,
    scope: Scope,
}

impl Prompter for ScopedKeys<'_> {
    fn key(&self, control: Control) -> Option<Key> {
        let mut bindings = self.scope.bindings().chain(Scope::Everywhere.bindings());
        let binding = bindings.find(|binding| binding.control.name == control.name)?;
        self.keymap.keys(binding).first().copied()
    }
}

#[test]
fn the_default_keys_never_clash_and_a_shared_key_is_seen_from_both_sides() {
    use super::controls::MUTE;
    let mut keymap = Keymap::default();
    for binding in Scope::all().flat_map(Scope::bindings) {
        assert_eq!(keymap.clash(binding), None, "{binding:?}");
    }
    let scope = Scope::Game(GameId::default());
    let own = scope.bindings().next().unwrap();
    let mute = Binding { scope: Scope::Everywhere, control: MUTE };
    keymap.bind(own, vec![Key::named("M")]);
    assert_eq!([keymap.clash(own), keymap.clash(mute)], [Some(mute), Some(own)]);
    assert_eq!(keymap.lookup(scope, Trigger::Key(Key::named("M"))), Some(own));
    assert_eq!(keymap.lookup(Scope::Viewer, Trigger::Key(Key::named("M"))), Some(mute));
}
