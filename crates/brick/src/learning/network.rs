//! The DQN pilot's network.

use super::observation::Observation;
use super::setting::Setting;
use crate::error::ReadError;
use crate::model::Action;

/// One fully connected layer.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// A row of weights for each output.
    pub weights: Vec<f32>,
    /// One for each output.
    pub biases: Vec<f32>,
}

/// A network from an [`Observation`] to the value of each [`Action`], with ReLU between its layers.
///
/// Its file is safetensors, with the `F32` tensors `layer0.weight` (outputs × inputs),
/// `layer0.bias` and so on. The metadata holds `format`, `version`, `observation` (the
/// [layout](Observation::LAYOUT)), the `physics` and the `tap_gap` of its [`Setting`] and,
/// optionally, `crc32` of the tensors' bytes, taken layer by layer with the weights first.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    layers: Vec<Layer>,
    setting: Setting,
}

impl Network {
    /// A network of `layers`, if their sizes fit each other, the observation and the actions, and
    /// all numbers are finite. It counts as [trained for](Self::trained_for) the default setting.
    pub fn new(layers: Vec<Layer>) -> Result<Self, ReadError> {
        let mut inputs = Observation::LEN;
        for (number, Layer { weights, biases }) in layers.iter().enumerate() {
            let outputs = biases.len();
            if outputs == 0 || weights.len() != inputs * outputs {
                return Err(ReadError::new(format!(
                    "the weights of layer {number} do not fit its {inputs} inputs \
                     and {outputs} outputs"
                )));
            }
            if !weights.iter().chain(biases).all(|value| value.is_finite()) {
                return Err(ReadError::new(format!(
                    "layer {number} holds a number that is not finite"
                )));
            }
            inputs = outputs;
        }
        if inputs != Action::ALL.len() {
            return Err(ReadError::new(
                "the network's last layer must have one output for each of the three actions",
            ));
        }
        Ok(Self {
            layers,
            setting: Setting::default(),
        })
    }

    /// Names the setting that the network has learnt. It changes nothing about how it plays.
    #[must_use]
    pub fn trained_for(self, setting: Setting) -> Self {
        Self { setting, ..self }
    }

    /// The setting that the network has learnt.
    pub fn setting(&self) -> Setting {
        self.setting
    }

    /// The layers, from the input on.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The value of each of [`Action::ALL`].
    pub fn values(&self, observation: &Observation) -> [f32; 3] {
        let mut activations = observation.0.to_vec();
        for (number, layer) in self.layers.iter().enumerate() {
            // ReLU cuts an output off at 0. The last layer has none, since values can be negative.
            let is_last = number + 1 == self.layers.len();
            let floor = if is_last { f32::NEG_INFINITY } else { 0.0 };
            let rows = layer.weights.chunks_exact(activations.len());
            activations = rows
                .zip(&layer.biases)
                .map(|(row, bias)| (dot(row, &activations) + bias).max(floor))
                .collect();
        }
        [activations[0], activations[1], activations[2]]
    }

    /// The action of the highest value; the first of equals.
    pub fn best_action(&self, observation: &Observation) -> Action {
        let values = self.values(observation);
        let mut best = 0;
        for other in 1..values.len() {
            if values[other] > values[best] {
                best = other;
            }
        }
        Action::ALL[best]
    }
}

/// The dot product of two slices of one length.
///
/// Floating-point addition depends on its order, so the compiler may not turn one running sum into
/// vector instructions. Eight independent sums allow that, and since their order is fixed here, the
/// result is still the same on every machine.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    const LANES: usize = 8;
    let (a_chunks, a_rest) = a.as_chunks::<LANES>();
    let (b_chunks, b_rest) = b.as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    let rest = a_rest.iter().zip(b_rest).map(|(a, b)| a * b);
    sums.into_iter().chain(rest).sum()
}
