//! A network's file, in the safetensors format:
//!
//! ```text
//! [ the header's length, a u64 | the header, JSON padded with spaces | the tensors' numbers ]
//! ```

use safetensors::{Dtype, SafeTensorError, SafeTensors};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::metadata::{Metadata, Version, WrittenMetadata};
use super::network::{Layer, Network};
use crate::error::ReadError;

const MAX_BYTES: usize = 64 << 20;
/// The header is padded to a multiple of this, so that the numbers after it are aligned.
const HEADER_ALIGNMENT: usize = 8;

impl Network {
    /// The trained network that comes with this crate, for classic physics with no tap gap.
    pub fn shipped() -> Self {
        let bytes = include_bytes!("../../assets/dqn.safetensors");
        Self::read(bytes).expect("the shipped weights are tested")
    }

    /// Reads a file of format version 1 or 2, and of at most 64 MiB.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::new(
                "the weights file is larger than the limit of 64 MiB",
            ));
        }
        let (header_len, header) = SafeTensors::read_metadata(bytes).map_err(damaged)?;
        let tensors = SafeTensors::deserialize(bytes).map_err(damaged)?;
        let table = header.metadata().clone().unwrap_or_default();
        let metadata = Metadata::read(&table)?;

        // A layer has two tensors. Rounding up makes a missing one an error.
        let mut layers = Vec::new();
        for number in 0..tensors.len().div_ceil(2) {
            layers.push(read_layer(&tensors, number)?);
        }
        let data = &bytes[size_of::<u64>() + header_len..];
        check_whole(&metadata, &layers, data)?;
        Ok(Self::new(layers)?.trained_for(metadata.setting))
    }

    /// The file, in format version 2. The same network always gives the same bytes, which the
    /// safetensors crate's own writer does not promise.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut data = Vec::new();
        let mut tensors = Vec::new();
        for (number, Layer { weights, biases }) in self.layers().iter().enumerate() {
            let outputs = biases.len();
            let inputs = weights.len() / outputs;
            let weight = append_tensor(&mut data, weights, vec![outputs, inputs]);
            let bias = append_tensor(&mut data, biases, vec![outputs]);
            tensors.push((weight_name(number), weight));
            tensors.push((bias_name(number), bias));
        }
        let metadata = WrittenMetadata::new(self.setting(), Some(checksum(self.layers())));

        let header = Header { tensors, metadata };
        let mut json = serde_json::to_vec(&header).expect("every key is a string");
        json.resize(json.len().next_multiple_of(HEADER_ALIGNMENT), b' ');
        let length = (json.len() as u64).to_le_bytes();
        [&length[..], &json, &data].concat()
    }
}

fn weight_name(layer: usize) -> String {
    format!("layer{layer}.weight")
}

fn bias_name(layer: usize) -> String {
    format!("layer{layer}.bias")
}

/// The CRC-32 of the numbers, layer by layer with the weights first. It does not depend on where
/// they lie in a file, since each writer of safetensors has an order of its own.
fn checksum(layers: &[Layer]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for Layer { weights, biases } in layers {
        for number in weights.iter().chain(biases) {
            hasher.update(&number.to_le_bytes());
        }
    }
    hasher.finalize()
}

fn damaged(error: SafeTensorError) -> ReadError {
    ReadError::new(format!(
        "the weights are damaged, or not safetensors: {error}"
    ))
}

/// Makes sure that the `layers`, which were read from `data`, are those that were saved.
fn check_whole(metadata: &Metadata, layers: &[Layer], data: &[u8]) -> Result<(), ReadError> {
    let Some(stored) = metadata.checksum else {
        return Ok(());
    };
    if stored == checksum(layers) {
        return Ok(());
    }
    // Version 1 takes the bytes in the order of the file. For a file that this crate wrote the two
    // are the same, but not for one from another writer.
    if metadata.version == Version::One && stored == crc32fast::hash(data) {
        return Ok(());
    }
    Err(ReadError::new(
        "the weights are damaged: their checksum is wrong. \
         If they were changed on purpose, leave `crc32` out of their metadata",
    ))
}

fn read_layer(tensors: &SafeTensors, number: usize) -> Result<Layer, ReadError> {
    let (rows, weights) = read_tensor(tensors, &weight_name(number), 2)?;
    let (outputs, biases) = read_tensor(tensors, &bias_name(number), 1)?;
    if rows != outputs {
        return Err(ReadError::new(format!(
            "the weights of layer {number} must have a row for each bias"
        )));
    }
    Ok(Layer { weights, biases })
}

/// The length of a tensor's first dimension, and all its numbers.
fn read_tensor(
    tensors: &SafeTensors,
    name: &str,
    dimensions: usize,
) -> Result<(usize, Vec<f32>), ReadError> {
    match tensors.tensor(name) {
        Ok(tensor) if tensor.dtype() == Dtype::F32 && tensor.shape().len() == dimensions => {
            let (chunks, _) = tensor.data().as_chunks();
            let numbers = chunks.iter().copied().map(f32::from_le_bytes).collect();
            Ok((tensor.shape()[0], numbers))
        }
        _ => Err(ReadError::new(format!(
            "the weights have no F32 tensor `{name}` of {dimensions} dimensions"
        ))),
    }
}

/// The header as it is written.
///
/// It is serialized directly. In a `serde_json::Value` the order of the keys would depend on
/// whether some other crate in the build turns on serde_json's `preserve_order`.
struct Header {
    tensors: Vec<(String, TensorEntry)>,
    metadata: WrittenMetadata,
}

#[derive(Serialize)]
struct TensorEntry {
    dtype: &'static str,
    shape: Vec<usize>,
    data_offsets: [usize; 2],
}

impl Serialize for Header {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (name, tensor) in &self.tensors {
            map.serialize_entry(name, tensor)?;
        }
        map.serialize_entry("__metadata__", &self.metadata)?;
        map.end()
    }
}

/// Appends `numbers` to `data`, and gives their entry for the header.
fn append_tensor(data: &mut Vec<u8>, numbers: &[f32], shape: Vec<usize>) -> TensorEntry {
    let start = data.len();
    for number in numbers {
        data.extend(number.to_le_bytes());
    }
    TensorEntry {
        dtype: "F32",
        shape,
        data_offsets: [start, data.len()],
    }
}
