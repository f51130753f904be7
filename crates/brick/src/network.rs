//! The DQN pilot's network, and its file.

use breadth_text::{TextError, excerpt};
use safetensors::{Dtype, SafeTensors};
use serde_json::json;

use crate::{Action, Observation, ReadError};

const FORMAT: &str = "breadth-brick-dqn";
const VERSION: &str = "1";
const MAX_BYTES: usize = 64 << 20;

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
/// Its file is safetensors, with the `F32` tensors `layer0.weight` (outputs × inputs), `layer0.bias` and so on. The
/// metadata holds `format`, `version`, `observation` (the [layout](Observation::LAYOUT)) and, optionally, `crc32` of
/// the tensors' bytes.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    layers: Vec<Layer>,
}

fn invalid<T>(message: impl Into<String>) -> Result<T, ReadError> {
    Err(ReadError(TextError::new(message)))
}

impl Network {
    /// A network of `layers`, if their sizes fit each other, the observation and the actions, and all numbers are finite.
    pub fn new(layers: Vec<Layer>) -> Result<Self, ReadError> {
        let mut inputs = Observation::LEN;
        for (number, Layer { weights, biases }) in layers.iter().enumerate() {
            if biases.is_empty() || weights.len() != inputs * biases.len() {
                return invalid(format!(
                    "the weights of layer {number} do not fit its {inputs} inputs and {} outputs",
                    biases.len()
                ));
            } else if !weights
                .iter()
                .chain(biases)
                .all(|number| number.is_finite())
            {
                return invalid(format!("layer {number} holds a number that is not finite"));
            }
            inputs = biases.len();
        }
        if inputs != Action::ALL.len() {
            return invalid(
                "the network's last layer must have one output for each of the three actions",
            );
        }
        Ok(Self { layers })
    }

    /// The trained network that comes with this crate, for classic physics.
    pub fn shipped() -> Self {
        Self::read(include_bytes!("../assets/dqn.safetensors"))
            .expect("the shipped weights are tested")
    }

    /// The layers, from the input on.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The value of each of [`Action::ALL`].
    pub fn values(&self, observation: &Observation) -> [f32; 3] {
        let mut signals = observation.0.to_vec();
        for (number, layer) in self.layers.iter().enumerate() {
            let floor = if number + 1 < self.layers.len() {
                0.0
            } else {
                f32::NEG_INFINITY
            };
            let rows = layer.weights.chunks_exact(signals.len()).zip(&layer.biases);
            signals = rows
                .map(|(row, bias)| (dot(row, &signals) + bias).max(floor))
                .collect();
        }
        [signals[0], signals[1], signals[2]]
    }

    /// The action of the highest value; the first of equals.
    pub fn best_action(&self, observation: &Observation) -> Action {
        let values = self.values(observation);
        Action::ALL[(1..values.len()).fold(0, |best, other| {
            if values[other] > values[best] {
                other
            } else {
                best
            }
        })]
    }

    /// Reads a file of at most 64 MiB.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return invalid("the weights file is larger than the limit of 64 MiB");
        }
        let opened = SafeTensors::read_metadata(bytes)
            .and_then(|header| Ok((header, SafeTensors::deserialize(bytes)?)));
        let ((header_len, header), tensors) = match opened {
            Ok(opened) => opened,
            Err(error) => {
                return invalid(format!(
                    "the weights are damaged, or not safetensors: {error}"
                ));
            }
        };
        let metadata = |key: &str| {
            header
                .metadata()
                .as_ref()
                .and_then(|metadata| metadata.get(key))
                .map(String::as_str)
        };
        for (key, expected) in [
            ("format", FORMAT),
            ("version", VERSION),
            ("observation", Observation::LAYOUT),
        ] {
            if metadata(key) != Some(expected) {
                let found =
                    metadata(key).map_or("missing".into(), |found| format!("`{}`", excerpt(found)));
                return invalid(format!(
                    "the weights do not match this pilot: their {key} is {found}, and must be `{expected}`"
                ));
            }
        }
        if metadata("crc32").is_some_and(|sum| sum != checksum(&bytes[8 + header_len..])) {
            return invalid("the weights are damaged: their checksum is wrong");
        }
        let numbers = |name: String, dimensions: usize| match tensors.tensor(&name) {
            Ok(tensor) if tensor.dtype() == Dtype::F32 && tensor.shape().len() == dimensions => {
                Ok((
                    tensor.shape()[0],
                    tensor
                        .data()
                        .as_chunks()
                        .0
                        .iter()
                        .map(|&bytes| f32::from_le_bytes(bytes))
                        .collect(),
                ))
            }
            _ => invalid(format!(
                "the weights have no F32 tensor `{name}` of {dimensions} dimensions"
            )),
        };
        let layer = |number| match (
            numbers(format!("layer{number}.weight"), 2)?,
            numbers(format!("layer{number}.bias"), 1)?,
        ) {
            ((rows, weights), (outputs, biases)) if rows == outputs => {
                Ok(Layer { weights, biases })
            }
            _ => invalid(format!(
                "the weights of layer {number} must have a row for each bias"
            )),
        };
        Self::new(
            (0..tensors.len().div_ceil(2))
                .map(layer)
                .collect::<Result<_, _>>()?,
        )
    }

    /// The file. The same network always gives the same bytes, which the safetensors crate's own writer does not promise.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut header, mut data) = (serde_json::Map::new(), Vec::new());
        for (number, Layer { weights, biases }) in self.layers.iter().enumerate() {
            let outputs = biases.len();
            for (name, numbers, shape) in [
                ("weight", weights, vec![outputs, weights.len() / outputs]),
                ("bias", biases, vec![outputs]),
            ] {
                let start = data.len();
                data.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
                header.insert(
                    format!("layer{number}.{name}"),
                    json!({"dtype": "F32", "shape": shape, "data_offsets": [start, data.len()]}),
                );
            }
        }
        let metadata = json!({"format": FORMAT, "version": VERSION, "observation": Observation::LAYOUT, "crc32": checksum(&data)});
        header.insert("__metadata__".into(), metadata);
        let mut header = serde_json::Value::Object(header).to_string().into_bytes();
        header.resize(header.len().next_multiple_of(8), b' ');
        [&(header.len() as u64).to_le_bytes()[..], &header, &data].concat()
    }
}

fn checksum(data: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(data))
}

/// Sums in eight lanes, in a fixed order, so that it is quick and the same on every machine.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a_chunks, a_rest), (b_chunks, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let lanes = a_chunks
        .iter()
        .zip(b_chunks)
        .fold([0.0; 8], |sums, (a, b)| {
            std::array::from_fn(|at| sums[at] + a[at] * b[at])
        });
    lanes
        .into_iter()
        .chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b))
        .sum()
}
