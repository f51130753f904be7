//! What decoding a picture will take.

/// It is told from a picture's header, before any memory is spent.
pub struct Footprint {
    pub pixels: u64,
    pub decoded_bytes: u64,
}
