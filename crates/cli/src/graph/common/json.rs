//! Names and weights as JSON values.

use breadth_graph::{Name, Weight};
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// A name is a string, even if it looks like a number.
pub struct NameJson<'a>(pub Name<'a>);

impl Serialize for NameJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A number with all its digits. It must be written straight out: a `Value` would round it.
pub struct WeightJson(pub Weight);

impl Serialize for WeightJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits = RawValue::from_string(self.0.to_string());
        digits.map_err(S::Error::custom)?.serialize(serializer)
    }
}
