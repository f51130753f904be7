//! The unit of length, and the size and the pace of the screen.

/// One pixel.
pub const PIXEL: i64 = 100;
/// The width of the screen.
pub const SCREEN_WIDTH: i64 = 288 * PIXEL;
/// The height of the screen.
pub const SCREEN_HEIGHT: i64 = 490 * PIXEL;
/// The pace at which people play.
pub const FRAMES_PER_SECOND: u32 = 30;
