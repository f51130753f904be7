//! What is kept from one visit to the next: the theme and the best scores. It is stored as JSON.

use breadth_brick::Physics;
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Without one, the window follows the system.
    pub theme: Option<ThemeName>,
    classic: Best,
    boosted: Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    Light,
    Dark,
}

/// The best scores with one physics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Best {
    pub by_hand: u32,
    pub with_pilot: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    #[serde(flatten)]
    preferences: Preferences,
}

/// The part that every version has.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

impl Preferences {
    /// `None` if a later version wrote the text. A damaged text gives the defaults.
    pub fn read(text: &str) -> Option<Self> {
        if serde_json::from_str(text).is_ok_and(|header: Header| header.format > FORMAT) {
            return None;
        }
        let stored = serde_json::from_str::<Stored>(text);
        Some(stored.map(|stored| stored.preferences).unwrap_or_default())
    }

    pub fn write(self) -> String {
        let stored = Stored {
            format: FORMAT,
            preferences: self,
        };
        serde_json::to_string(&stored).expect("numbers and names are JSON")
    }

    pub fn best(&mut self, physics: Physics) -> &mut Best {
        if physics == Physics::Boosted {
            &mut self.boosted
        } else {
            &mut self.classic
        }
    }

    /// Takes over the higher scores that another window has stored.
    pub fn merge(&mut self, mut other: Self) {
        for physics in [Physics::Classic, Physics::Boosted] {
            let theirs = *other.best(physics);
            let ours = self.best(physics);
            ours.by_hand = ours.by_hand.max(theirs.by_hand);
            ours.with_pilot = ours.with_pilot.max(theirs.with_pilot);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT_1: &str = r#"{"format":1,"theme":"dark","classic":{"by_hand":7,"with_pilot":120},"boosted":{"by_hand":2,"with_pilot":0}}"#;

    #[test]
    fn format_1_opens_whole() {
        let mut preferences = Preferences::read(FORMAT_1).unwrap();
        assert_eq!(preferences.theme, Some(ThemeName::Dark));
        assert_eq!(preferences.best(Physics::Classic).with_pilot, 120);
        assert_eq!(preferences.best(Physics::Boosted).by_hand, 2);
        assert_eq!(preferences.write(), FORMAT_1);
    }

    #[test]
    fn a_later_format_is_told_from_a_damaged_text() {
        assert_eq!(Preferences::read(r#"{"format":2,"theme":[]}"#), None);
        assert_eq!(Preferences::read("{\"for"), Some(Preferences::default()));
    }
}
