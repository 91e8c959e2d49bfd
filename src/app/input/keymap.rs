//! Which triggers work which controls.

use super::Layout;
use super::controls::{EVERYWHERE, IN_VIEWER, switch_to};
use crate::games::GameId;
use crate::model::Player;
use crate::play::{Control, Key, PadButton, Prompter, Trigger};
use crate::ui::Cap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With the mouse.
    #[default]
    Keyboard,
    Pad,
}

/// Where a control works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Game(GameId),
    /// The keys of two at one keyboard, but for those that the game has anyway.
    Pair(GameId),
    Viewer,
    Everywhere,
}

impl Scope {
    pub fn all() -> impl Iterator<Item = Self> {
        GameId::all()
            .map(Self::Game)
            .chain(GameId::all().map(Self::Pair))
            .chain([Self::Viewer, Self::Everywhere])
    }

    fn meets(self, other: Self) -> bool {
        self == other || [self, other].contains(&Self::Everywhere)
    }

    /// Its table in the settings file.
    pub fn section(self, device: Device) -> String {
        let device = if device == Device::Pad { "pad" } else { "keys" };
        match self {
            Self::Game(game) => format!("{device}.{}", game.name()),
            Self::Pair(game) => format!("{device}.{}-for-two", game.name()),
            Self::Viewer => format!("{device}.viewer"),
            Self::Everywhere => device.into(),
        }
    }

    pub fn bindings(self) -> impl Iterator<Item = Binding> {
        let own = match self {
            Self::Game(game) => game.any().controls(),
            Self::Pair(_) => &[],
            Self::Viewer => IN_VIEWER,
            Self::Everywhere => EVERYWHERE,
        };
        let switches = GameId::all().filter(move |_| self == Self::Everywhere).map(switch_to);
        let paired = if let Self::Pair(game) = self { Some(game) } else { None };
        let twins = paired
            .into_iter()
            .flat_map(Binding::twins)
            .map(|it| it.0)
            .filter(move |it| it.scope == self);
        own.iter()
            .copied()
            .chain(switches)
            .map(move |control| Binding { scope: self, control })
            .chain(twins)
    }
}

/// A control in its scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub scope: Scope,
    pub control: Control,
}

impl Binding {
    /// Those of two at one keyboard, each with the control that it works for its player.
    pub fn twins(game: GameId) -> impl Iterator<Item = (Self, Control)> {
        let sets = game.any().pairing().keys.into_iter().flatten().zip(Player::BOTH);
        sets.flat_map(move |(set, player)| {
            set.twins.iter().map(move |twin| {
                let scope = if game.any().controls().contains(&twin.key) {
                    Scope::Game(game)
                } else {
                    Scope::Pair(game)
                };
                (Self { scope, control: twin.key }, twin.does.for_player(player))
            })
        })
    }

    /// The others that work somewhere that it does.
    fn neighbours(self) -> impl Iterator<Item = Self> {
        let scopes = Scope::all().filter(move |scope| scope.meets(self.scope));
        scopes.flat_map(Scope::bindings).filter(move |&other| other != self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Rebinding<T = Key> {
    binding: Binding,
    keys: Vec<T>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    /// What the player has changed.
    chosen: Vec<Rebinding>,
    /// The defaults that the layout moves.
    moved: Vec<Rebinding>,
    pub layout: Layout,
    chosen_buttons: Vec<Rebinding<PadButton>>,
}

impl Keymap {
    pub fn keys(&self, binding: Binding) -> &[Key] {
        let changed =
            self.chosen.iter().chain(&self.moved).find(|changed| changed.binding == binding);
        changed.map_or(binding.control.default_keys, |changed| &changed.keys)
    }

    pub fn buttons(&self, binding: Binding) -> &[PadButton] {
        let changed = self.chosen_buttons.iter().find(|changed| changed.binding == binding);
        changed.map_or(binding.control.default_buttons, |changed| &changed.keys)
    }

    /// As the player's keyboard or pad shows them.
    pub fn caps(&self, binding: Binding, device: Device) -> impl Iterator<Item = Cap> {
        let keys = self.keys(binding).iter().filter(move |_| device == Device::Keyboard);
        let buttons = self.buttons(binding).iter().filter(move |_| device == Device::Pad);
        keys.map(|&key| self.layout.cap(key)).chain(buttons.map(|button| button.cap()))
    }

    pub fn bind_buttons(&mut self, binding: Binding, keys: Vec<PadButton>) {
        self.chosen_buttons.retain(|changed| changed.binding != binding);
        self.chosen_buttons.push(Rebinding { binding, keys });
    }

    pub fn bind(&mut self, binding: Binding, keys: Vec<Key>) {
        self.chosen.retain(|changed| changed.binding != binding);
        self.chosen.push(Rebinding { binding, keys });
        self.move_defaults();
    }

    pub fn set_layout(&mut self, layout: Layout) {
        self.layout = layout;
        self.move_defaults();
    }

    /// A letter whose key is taken by a control that goes by place goes by place too.
    pub fn default_keys(&self, binding: Binding) -> impl Iterator<Item = Key> {
        let is_taken = move |key: Key| {
            let placed = binding.neighbours().filter(|other| other.control.goes_by_place);
            placed
                .flat_map(|other| other.control.default_keys)
                .any(|&place| self.layout.at_place(place) == key)
        };
        binding.control.default_keys.iter().map(move |&key| {
            let by_letter =
                Some(self.layout.with_letter(key)).filter(|_| !binding.control.goes_by_place);
            by_letter
                .filter(|&name| !key.is_character() || !is_taken(name))
                .unwrap_or(self.layout.at_place(key))
        })
    }

    /// None moves onto a key that the player has chosen for something else.
    fn move_defaults(&mut self) {
        let moved = Scope::all()
            .flat_map(Scope::bindings)
            .filter(|_| !self.layout.0.is_empty())
            .filter_map(|binding| {
                let is_free = |key: &Key| {
                    let mut others = self.chosen.iter().filter(|other| other.keys.contains(key));
                    binding.control.default_keys.contains(key)
                        || !others.any(|other| other.binding.scope.meets(binding.scope))
                };
                let keys: Vec<_> = self.default_keys(binding).filter(is_free).collect();
                (keys != binding.control.default_keys).then_some(Rebinding { binding, keys })
            });
        self.moved = moved.collect();
    }

    /// What `trigger` does in `scope`. The scope's own controls come before those of everywhere.
    pub fn lookup(&self, scope: Scope, trigger: Trigger) -> Option<Binding> {
        let mut bindings = scope.bindings().chain(Scope::Everywhere.bindings());
        bindings.find(|&binding| {
            binding.control.answers(trigger, self.keys(binding), self.buttons(binding))
        })
    }

    /// Another control that shares a key with `binding` somewhere that both work. A pad has so few
    /// buttons that a game may take those of everywhere while it is played.
    pub fn clash(&self, binding: Binding, device: Device) -> Option<Binding> {
        binding.neighbours().find(|&other| match device {
            Device::Keyboard => self.keys(other).iter().any(|key| self.keys(binding).contains(key)),
            Device::Pad => {
                (other.scope, other.control.player) == (binding.scope, binding.control.player)
                    && self
                        .buttons(other)
                        .iter()
                        .any(|button| self.buttons(binding).contains(button))
            }
        })
    }

    pub fn within(&self, scope: Scope, device: Device) -> ScopedKeys<'_> {
        ScopedKeys { keymap: self, scope, device }
    }
}

pub struct ScopedKeys<'a> {
    keymap: &'a Keymap,
    scope: Scope,
    device: Device,
}

impl Prompter for ScopedKeys<'_> {
    fn cap(&self, control: Control) -> Option<Cap> {
        let paired =
            if let Scope::Game(game) = self.scope { Scope::Pair(game) } else { self.scope };
        let mut bindings =
            [self.scope, Scope::Everywhere, paired].into_iter().flat_map(Scope::bindings);
        let binding = bindings.find(|binding| binding.control.name == control.name)?;
        self.keymap.caps(binding, self.device).next()
    }

    fn is_pad(&self) -> bool {
        self.device == Device::Pad
    }
}

#[test]
fn the_default_keys_never_clash_and_a_shared_key_is_seen_from_both_sides() {
    use super::controls::MUTE;
    let mut keymap = Keymap::default();
    for binding in Scope::all().flat_map(Scope::bindings) {
        assert_eq!(
            keymap.clash(binding, Device::Keyboard).or(keymap.clash(binding, Device::Pad)),
            None,
            "{binding:?}"
        );
    }
    let scope = Scope::Game(GameId::default());
    let own = scope.bindings().next().unwrap();
    let mute = Binding { scope: Scope::Everywhere, control: MUTE };
    keymap.bind(own, vec![Key::named("M")]);
    assert_eq!(
        [own, mute].map(|binding| keymap.clash(binding, Device::Keyboard)),
        [Some(mute), Some(own)]
    );
    assert_eq!(keymap.lookup(scope, Trigger::Key(Key::named("M"))), Some(own));
    assert_eq!(keymap.lookup(Scope::Viewer, Trigger::Key(Key::named("M"))), Some(mute));
}
