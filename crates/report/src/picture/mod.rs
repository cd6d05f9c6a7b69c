//! Pictures of a melt: text for a terminal, a PNG strip, and a GIF animation.
//!
//! ```
//! use meltgrid_report::picture::History;
//! use meltgrid_report::{InWords, Locale};
//! use meltgrid_verify::Swans;
//!
//! let lake = "LXXXL".parse()?;
//! let history = History::<Swans>::new(&lake);
//! assert!(history.text(None, 80, Locale::English).contains("day 2: they meet"));
//! assert!(history.png(None)?.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod canvas;
mod cheese;
mod frame;
mod history;
mod iceberg;
mod image;
mod ink;
mod pieces;
mod swans;
mod text;
mod work;

use self::history::{Paint, Scene, Still};
use self::ink::Ink;
use self::pieces::Pieces;

pub use self::board::{BoardPicture, board_text};
pub use self::frame::Frame;
pub use self::history::{Drawable, History};
pub use self::image::EncodingError;
pub use self::work::Work;
