//! Results in JSON, one object a line.

use std::io::{self, Write};

use breadth::Stats;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::stdout::Out;

pub fn write_json(out: &mut Out, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// `object` with the keys of `more` at its end.
pub fn joined(mut object: Value, more: Value) -> Value {
    if let Value::Object(entries) = more {
        for (key, value) in entries {
            object[key] = value;
        }
    }
    object
}

/// The keys that every search has, in this order: `status`, those of `answer`, `method`, `stats`.
pub fn search_json(status: &str, answer: Value, method: &str, stats: &Stats) -> Value {
    let mut object = joined(json!({"status": status}), answer);
    object["method"] = method.into();
    object["stats"] = json!(StatsJson::of(stats));
    object
}

/// The value of a search's key `stats`.
#[derive(Serialize)]
pub struct StatsJson {
    expanded: u64,
    generated: u64,
    seconds: f64,
}

impl StatsJson {
    pub fn of(stats: &Stats) -> Self {
        Self {
            expanded: stats.expanded,
            generated: stats.generated,
            seconds: stats.elapsed.as_secs_f64(),
        }
    }
}

/// A list that is written as it is made, because it may be too long to hold as JSON values. It
/// holds a function that gives the items.
pub struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(items) = self;
        serializer.collect_seq(items())
    }
}

/// An object, a key and perhaps a value. It is written as that object with the key added at its
/// end, if there is a value. So a [`Streamed`] list can be part of an object.
pub struct WithKey<'a, T>(pub &'a Value, pub &'a str, pub Option<T>);

impl<T: Serialize> Serialize for WithKey<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(object, last_key, last_value) = self;
        let mut map = serializer.serialize_map(None)?;
        if let Value::Object(entries) = object {
            for (key, value) in entries {
                map.serialize_entry(key, value)?;
            }
        }
        if let Some(value) = last_value {
            map.serialize_entry(last_key, value)?;
        }
        map.end()
    }
}
