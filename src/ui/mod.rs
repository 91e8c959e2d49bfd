//! The look that the games and the app share: palette, art, lettering and widgets.

mod art;
mod caps;
mod copier;
mod lettering;
mod painter;
mod palette;
mod widgets;

pub use art::Art;
pub use caps::Cap;
pub use copier::Copier;
pub use lettering::Style;
pub use painter::{Look, Painter};
pub use palette::{Colour, Theme};
pub use widgets::Icon;
