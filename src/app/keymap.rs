//! Which keys work which controls.

use crate::games::GameId;
use crate::play::{CONFIRM, Control, HINT, Key, KeyFinder, MENU, REPLAY};
use crate::text::Text;

pub const RESTART: Control = Control::new("restart", Text("keys.restart"), &[Key::named("R")]);
pub const MUTE: Control = Control::new("mute", Text("keys.mute"), &[Key::named("M")]);
pub const CLIP: Control = Control::new("gif", Text("keys.gif"), &[Key::named("F9")]);
pub const GAUGES: Control = Control::new("gauges", Text("keys.gauges"), &[Key::named("F10")]);
pub const FULL_SCREEN: Control =
    Control::new("full-screen", Text("settings.full-screen"), &[Key::named("F11")]);
pub const SCREENSHOT: Control =
    Control::new("screenshot", Text("keys.screenshot"), &[Key::named("F12")]);

/// The control that switches to `game`.
pub fn switch_to(game: GameId) -> Control {
    static KEYS: [Key; 8] = {
        let key = Key::named;
        [key("F1"), key("F2"), key("F3"), key("F4"), key("F5"), key("F6"), key("F7"), key("F8")]
    };
    Control::new(game.name(), game.any().info().title, &KEYS[game.index()..][..1])
}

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
            Self::Viewer => super::viewer::CONTROLS,
            Self::Everywhere => {
                &[MENU, CONFIRM, RESTART, HINT, REPLAY, MUTE, CLIP, GAUGES, FULL_SCREEN, SCREENSHOT]
            }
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

    /// What `key` does in `scope`. The scope's own controls come before those of everywhere.
    pub fn lookup(&self, scope: Scope, key: Key) -> Option<Binding> {
        let mut bindings = scope.bindings().chain(Scope::Everywhere.bindings());
        bindings.find(|&binding| self.keys(binding).contains(&key))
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

impl KeyFinder for ScopedKeys<'_> {
    fn key(&self, control: Control) -> Option<Key> {
        let mut bindings = self.scope.bindings().chain(Scope::Everywhere.bindings());
        let binding = bindings.find(|binding| binding.control.name == control.name)?;
        self.keymap.keys(binding).first().copied()
    }
}

#[test]
fn the_default_keys_never_clash_and_a_shared_key_is_seen_from_both_sides() {
    let mut keymap = Keymap::default();
    for binding in Scope::all().flat_map(Scope::bindings) {
        assert_eq!(keymap.clash(binding), None, "{binding:?}");
    }
    let scope = Scope::Game(GameId::default());
    let own = scope.bindings().next().unwrap();
    let mute = Binding { scope: Scope::Everywhere, control: MUTE };
    keymap.bind(own, vec![Key::named("M")]);
    assert_eq!([keymap.clash(own), keymap.clash(mute)], [Some(mute), Some(own)]);
    assert_eq!(keymap.lookup(scope, Key::named("M")), Some(own));
    assert_eq!(keymap.lookup(Scope::Viewer, Key::named("M")), Some(mute));
}
