//! How large nodes are, and how far apart. A small graph gets more room than a large one.

/// Lengths in pixels.
#[derive(Clone, Copy)]
pub(in crate::graph) struct Spacing {
    pub text_size: f32,
    pub node_height: f32,
    /// Between two nodes of a layer.
    pub row_gap: f32,
    /// The least between two layers.
    pub layer_gap: f32,
}

impl Spacing {
    const ROOMY: Self = Self {
        text_size: 14.0,
        node_height: 32.0,
        row_gap: 38.0,
        layer_gap: 68.0,
    };
    const MIDDLING: Self = Self {
        text_size: 12.0,
        node_height: 24.0,
        row_gap: 16.0,
        layer_gap: 34.0,
    };
    pub const TIGHT: Self = Self {
        text_size: 11.0,
        node_height: 19.0,
        row_gap: 9.0,
        layer_gap: 34.0,
    };

    pub(super) fn for_layers(layers: &[Vec<usize>]) -> Self {
        let widest = layers.iter().map(Vec::len).max().unwrap_or(0);
        match (widest, layers.len()) {
            (..=10, ..=12) => Self::ROOMY,
            (..=26, _) => Self::MIDDLING,
            _ => Self::TIGHT,
        }
    }
}
