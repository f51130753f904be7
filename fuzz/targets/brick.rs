//! Whatever is read as a game can be played and saved, and whatever is read as weights can be used.
#![no_main]

use breadth_brick::{GameFile, Network, Observation};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(file) = GameFile::read(bytes).map_err(|error| format!("{error:#}")) {
        let mut game = file.game();
        for &action in &file.actions {
            game.step(action);
        }
        assert_eq!(
            GameFile::read(file.to_json().as_bytes()).unwrap().level,
            file.level
        );
    }
    if let Ok(network) = Network::read(bytes) {
        network.best_action(&Observation([1.0; Observation::LEN]));
    }
});
