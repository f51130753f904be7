//! The DQN pilot and its weights.

use breadth_brick::{Environment, Network, Observation, Physics};

const SAMPLE: &[u8] = include_bytes!("data/weights-v1.safetensors");

fn score(network: &Network, seed: u64, gates: u32) -> u32 {
    let mut environment = Environment::new(Physics::Classic, gates);
    let mut observation = environment.reset(seed);
    loop {
        let step = environment.step(network.best_action(&observation));
        if step.terminated || step.truncated {
            assert_eq!(step.truncated, environment.game().score() == gates);
            return environment.game().score();
        }
        observation = step.observation;
    }
}

#[test]
fn the_shipped_weights_play_well() {
    let network = Network::shipped();
    assert!((0..10).map(|seed| score(&network, seed, 100)).sum::<u32>() >= 900);
}

#[test]
fn weights_of_format_version_1_open_whole_and_mean_the_same() {
    let network = Network::read(SAMPLE).unwrap();
    assert_eq!(
        network
            .layers()
            .iter()
            .map(|layer| layer.biases.len())
            .collect::<Vec<_>>(),
        [64, 64, 3]
    );
    assert_eq!(score(&network, 0, 50), 50);
    assert_eq!(Network::read(&network.to_bytes()), Ok(network));
}

#[test]
fn weights_are_written_byte_for_byte_as_in_format_version_1() {
    let written = Network::read(SAMPLE).unwrap().to_bytes();
    assert!(written == SAMPLE);
}

#[test]
fn damaged_or_mismatched_weights_are_refused() {
    let changed = |old: &str, new: u8| {
        let mut bytes = SAMPLE.to_vec();
        let at = SAMPLE
            .windows(old.len())
            .position(|found| found == old.as_bytes())
            .unwrap();
        bytes[at + old.len() - 1] = new;
        bytes
    };
    let mut flipped = SAMPLE.to_vec();
    flipped[5000] ^= 1;
    for (bytes, cause) in [
        (Vec::new(), "damaged"),
        (SAMPLE[..SAMPLE.len() - 1].to_vec(), "damaged"),
        (flipped, "checksum"),
        (changed(r#""version":"1"#, b'2'), "version is `2`"),
        (changed(Observation::LAYOUT, b'3'), "observation"),
        (changed("layer2.bias", b'z'), "layer2.bias"),
    ] {
        let error = Network::read(&bytes).unwrap_err();
        assert!(error.message().contains(cause), "{cause}: {error}");
    }
}
