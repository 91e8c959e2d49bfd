//! The minifb window. minifb keeps only the latest state of each key and button, so events are
//! read in another way on each system.

#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "pumped/mod.rs")]
mod events;
#[cfg(any(target_os = "linux", windows))]
mod icon;
mod places;
#[cfg(any(test, not(target_os = "linux")))]
mod wheel;

use std::mem::ManuallyDrop;
use std::time::Duration;

use events::Events;
pub use events::Waker;

use crate::app::input::Input;
use crate::gfx::{Canvas, Size, Viewport, WindowBuffer};
use crate::play::Mouse;

#[derive(Debug, thiserror::Error)]
#[error("cannot open a window: {0}")]
pub struct WindowError(String);

/// Returns false if the window is gone.
fn show_whole(window: &mut minifb::Window, buffer: &[u32], size: Size) -> bool {
    window.update_with_buffer(buffer, size.w as usize, size.h as usize).is_ok()
}

/// With no scale, one that suits the screen.
fn sized(scale: Option<u8>) -> Viewport {
    let suited = || events::screen_size().map(|screen| Viewport::comfortable_scale(screen) as u8);
    Viewport::exact(scale.or_else(suited).unwrap_or(3))
}

/// With places in the window's own pixels.
enum Event {
    Input(Input),
    /// The picture must be sent again.
    Exposed,
    /// The keyboard may have another layout.
    Remapped,
    /// The window or the whole display is gone, or the system asks the program to end.
    #[cfg_attr(windows, expect(dead_code, reason = "there the window itself closes"))]
    Lost,
}

pub struct Window {
    /// Never dropped: that would talk to a display which may be gone.
    window: ManuallyDrop<minifb::Window>,
    events: Events,
    viewport: Viewport,
    /// Windows repaints from the last buffer that it was given, so this one stays alive.
    buffer: WindowBuffer,
    shown: Option<Canvas>,
    lost: bool,
    knows_layout: bool,
    /// Whether the picture may take a fractional scale.
    pub fills: bool,
}

impl Window {
    pub fn open(scale: Option<u8>, fills: bool) -> Result<Self, WindowError> {
        events::prepare();
        let viewport = sized(scale);
        let Size { w, h } = viewport.window();
        // minifb's own scaling makes pixels of uneven sizes, and misplaces the mouse.
        let scale_mode = minifb::ScaleMode::UpperLeft;
        let options = minifb::WindowOptions { resize: true, scale_mode, ..Default::default() };
        let window = minifb::Window::new("arcade320", w as usize, h as usize, options);
        let mut window = window.map_err(|error| WindowError(events::explain(error)))?;
        window.set_target_fps(0);
        let events = Events::install(&mut window).map_err(WindowError)?;
        let window = ManuallyDrop::new(window);
        Ok(Self {
            window,
            events,
            viewport,
            buffer: viewport.buffer(),
            shown: None,
            lost: false,
            knows_layout: false,
            fills,
        })
    }

    pub fn waker(&self) -> Waker {
        self.events.waker()
    }

    pub fn is_open(&self) -> bool {
        !self.lost && self.window.is_open()
    }

    /// Sleeps until an event, the waker or the timeout. Returns the inputs, in order.
    pub fn wait(&mut self, timeout: Option<Duration>) -> Vec<Input> {
        let is_settled = self.fitted() == self.viewport && self.knows_layout;
        let timeout = if is_settled { timeout } else { Some(Duration::ZERO) };
        let mut inputs = Vec::new();
        for event in self.events.wait(&mut self.window, timeout) {
            match event {
                Event::Input(Input::Mouse(Mouse { at, change })) => {
                    inputs.push(Input::Mouse(Mouse { at: self.fitted().to_canvas(at), change }));
                }
                Event::Input(input) => inputs.push(input),
                Event::Exposed => self.shown = None,
                Event::Remapped => self.knows_layout = false,
                Event::Lost => self.lost = true,
            }
        }
        if !std::mem::replace(&mut self.knows_layout, true) && !self.lost {
            inputs.insert(0, Input::Layout(self.events.layout()));
        }
        inputs
    }

    /// Shows what has changed of `canvas`. Returns whether anything had.
    pub fn present(&mut self, canvas: &Canvas) -> bool {
        if self.fitted() != self.viewport {
            self.viewport = self.fitted();
            (self.buffer, self.shown) = (self.viewport.buffer(), None);
        }
        let changes = match &mut self.shown {
            Some(shown) => self.viewport.upscale_changes(canvas, shown, &mut self.buffer),
            None => {
                self.viewport.upscale(canvas, &mut self.buffer);
                self.shown = Some(canvas.clone());
                vec![self.viewport.area()]
            }
        };
        if !changes.is_empty() {
            let size = self.viewport.window();
            self.lost |= !self.events.show(&mut self.window, &self.buffer, size, &changes);
        }
        !changes.is_empty()
    }

    pub fn set_scale(&mut self, scale: Option<u8>) {
        self.events.resize(sized(scale).window());
    }

    pub fn set_full_screen(&mut self, on: bool) {
        self.events.set_full_screen(on);
    }

    /// A minimised window may have no size at all.
    fn fitted(&self) -> Viewport {
        let (w, h) = self.window.get_size();
        let size = Size::new(w.max(1) as i32, h.max(1) as i32);
        if self.fills { Viewport::fill(size) } else { Viewport::fit(size) }
    }
}
