//! Bytes as a short value in an address: the format's version, a dot, and the bytes compressed
//! with zlib and written in base64url. The checksum of zlib tells when a link was damaged.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::bytes::DAMAGED;

pub fn pack(version: u32, bytes: &[u8]) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let compressed = encoder.write_all(bytes).and_then(|()| encoder.finish());
    let compressed = compressed.expect("writing to memory does not fail");
    format!("{version}.{}", BASE64.encode(compressed))
}

/// The bytes, if there are at most `max_bytes` and they are of this `version`.
pub fn unpack(version: u32, text: &str, max_bytes: u64) -> Result<Vec<u8>, String> {
    let (written_in, digits) = text.split_once('.').ok_or(DAMAGED)?;
    match written_in.parse::<u32>() {
        Ok(same) if same == version => {}
        Ok(later) if later > version => return Err("a later version of Breadth wrote it".into()),
        _ => return Err(DAMAGED.into()),
    }
    let compressed = BASE64.decode(digits).map_err(|_| DAMAGED)?;
    let mut decoder = ZlibDecoder::new(&compressed[..]).take(max_bytes + 1);
    let mut bytes = Vec::new();
    decoder.read_to_end(&mut bytes).map_err(|_| DAMAGED)?;
    if bytes.len() as u64 > max_bytes {
        return Err("it is larger than the window takes".into());
    }
    Ok(bytes)
}
