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

/// So few layers can lie far enough apart for headings in words.
const FEW_LAYERS: usize = 12;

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
        if layers.len() > FEW_LAYERS {
            return if widest <= 26 {
                Self::MIDDLING
            } else {
                Self::TIGHT
            };
        }
        let layer_gap = Self::ROOMY.layer_gap;
        match widest {
            ..=10 => Self::ROOMY,
            11..=26 => Self {
                layer_gap,
                ..Self::MIDDLING
            },
            _ => Self {
                layer_gap,
                ..Self::TIGHT
            },
        }
    }

    /// How far the ground of a layer reaches beyond its nodes.
    pub(super) fn ground_margin(self) -> f32 {
        (self.layer_gap * 0.39).round()
    }
}
