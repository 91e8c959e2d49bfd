//! Gamepads, read on threads of their own. They may come and go at any time.

#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gilrs.rs")]
mod system;

use super::events::EventSender;
use crate::app::HostEvent;
use crate::app::input::pads::Pads;

pub fn start(events: EventSender) {
    let pads = Pads::new(move |input| events.deliver(HostEvent::Input(input)));
    std::thread::spawn(move || system::watch(&pads));
}
