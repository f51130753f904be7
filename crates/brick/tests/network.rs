//! The DQN pilot and its weights.

use breadth_brick::{
    Action, Environment, Game, Layer, Level, Network, Observation, Physics, Pilot, Setting,
};

const SAMPLE: &[u8] = include_bytes!("data/weights-v1.safetensors");
const SAMPLE_V2: &[u8] = include_bytes!("data/weights-v2.safetensors");
// These went through Python's safetensors, which puts each layer's biases before its weights.
const V1_SAVED_AGAIN: &[u8] = include_bytes!("data/weights-v1-saved-again.safetensors");
const V2_SAVED_AGAIN: &[u8] = include_bytes!("data/weights-v2-saved-again.safetensors");
const V1_FILE_ORDER: &[u8] = include_bytes!("data/weights-v1-file-order.safetensors");
const NO_METADATA: &[u8] = include_bytes!("data/weights-no-metadata.safetensors");

/// The layers of every sample but the first.
fn small_network() -> Network {
    let layer = |inputs: u8, outputs: u8| Layer {
        weights: (0..inputs * outputs).map(|n| f32::from(n) / 8.0).collect(),
        biases: (1..=outputs).map(|n| -f32::from(n)).collect(),
    };
    Network::new(vec![layer(13, 2), layer(2, 3)]).unwrap()
}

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
    assert_eq!(network.setting(), Setting::default());
    let lost = (0..50).filter(|&seed| score(&network, seed, 500) < 500);
    assert!(lost.count() <= 1);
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
    assert_eq!(network.setting(), Setting::new(Physics::Classic, 0));
    assert_eq!(Network::read(&network.to_bytes()), Ok(network));
}

#[test]
fn weights_of_format_version_2_are_read_and_written_byte_for_byte() {
    let network = small_network().trained_for(Setting::new(Physics::Boosted, 2));
    assert!(network.to_bytes() == SAMPLE_V2);
    assert_eq!(Network::read(SAMPLE_V2), Ok(network));
}

#[test]
fn the_order_of_the_tensors_does_not_matter() {
    assert_eq!(Network::read(V1_SAVED_AGAIN), Ok(small_network()));
    assert_eq!(Network::read(V2_SAVED_AGAIN), Network::read(SAMPLE_V2));
}

#[test]
fn a_checksum_of_version_1_may_follow_the_order_of_its_file() {
    assert_eq!(Network::read(V1_FILE_ORDER), Ok(small_network()));
}

#[test]
fn a_change_to_any_number_is_noticed() {
    const DATA_BYTES: usize = (13 * 2 + 2 + 2 * 3 + 3) * size_of::<f32>();
    for sample in [SAMPLE_V2, V1_SAVED_AGAIN, V2_SAVED_AGAIN, V1_FILE_ORDER] {
        for at in sample.len() - DATA_BYTES..sample.len() {
            let mut flipped = sample.to_vec();
            flipped[at] ^= 1;
            let error = Network::read(&flipped).unwrap_err();
            assert!(error.message().contains("checksum"), "{at}: {error}");
        }
    }
}

/// `sample` with `new` in place of the last byte of `old`.
fn changed(sample: &[u8], old: &str, new: u8) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    let at = sample
        .windows(old.len())
        .position(|found| found == old.as_bytes())
        .unwrap();
    bytes[at + old.len() - 1] = new;
    bytes
}

#[test]
fn damaged_or_mismatched_weights_are_refused() {
    let mut flipped = SAMPLE.to_vec();
    flipped[5000] ^= 1;
    for (bytes, cause) in [
        (Vec::new(), "damaged"),
        (SAMPLE[..SAMPLE.len() - 1].to_vec(), "damaged"),
        (flipped, "checksum"),
        (changed(SAMPLE, r#""version":"1"#, b'3'), "version is `3`"),
        (
            changed(SAMPLE, r#""version":"1"#, b'2'),
            "physics is missing",
        ),
        (changed(SAMPLE, Observation::LAYOUT, b'3'), "observation"),
        (changed(SAMPLE, "layer2.bias", b'z'), "layer2.bias"),
        (changed(SAMPLE_V2, "boosted", b'r'), "physics is `booster`"),
        (changed(SAMPLE_V2, r#"gap":"2"#, b'x'), "tap_gap is `x`"),
        (NO_METADATA.to_vec(), r#"metadata={"format":"#),
    ] {
        let error = Network::read(&bytes).unwrap_err();
        assert!(error.message().contains(cause), "{cause}: {error}");
    }
}

#[test]
fn the_environment_keeps_a_tap_gap_as_the_pilot_does() {
    let network = Network::shipped();
    for (physics, tap_gap) in [(Physics::Classic, 1), (Physics::Boosted, 4)] {
        let mut environment = Environment::new(physics, 20).tap_gap(tap_gap);
        for seed in 0..5 {
            // A wait must not outlast its episode.
            environment.reset(seed);
            environment.step(Action::Left);
            assert!(!environment.can_tap());

            let mut observation = environment.reset(seed);
            let mut game = Game::new(physics, Level::from_seed(seed));
            let mut pilot = Pilot::dqn(network.clone()).tap_gap(tap_gap);
            for _ in 0..500 {
                observation = environment
                    .step(network.best_action(&observation))
                    .observation;
                game.step(pilot.act(&game.screen()).unwrap());
                assert_eq!(environment.game().player(), game.player());
            }
        }
    }
}

/// The speed downward after a tap and its gap, from rest.
fn speed_after_one_tap(setting: Setting) -> i32 {
    let mut environment = Environment::new(setting.physics, 1).tap_gap(setting.tap_gap);
    for _ in 0..=setting.tap_gap {
        environment.step(Action::Left);
    }
    environment.game().player().vy
}

#[test]
fn the_warning_begins_where_a_tap_no_longer_outdoes_gravity() {
    for (physics, first) in [(Physics::Classic, 7), (Physics::Boosted, 14)] {
        let climbing = Setting::new(physics, first - 1);
        assert!(speed_after_one_tap(climbing) < 0);
        assert_eq!(climbing.gravity_warning(), None);

        let falling = Setting::new(physics, first);
        assert!(speed_after_one_tap(falling) >= 0);
        assert!(falling.gravity_warning().is_some());
    }
}

#[test]
fn a_pilot_asked_about_an_environment_goes_by_its_gap_and_not_by_what_it_said() {
    let network = Network::shipped();
    let mut environment = Environment::new(Physics::Classic, 20).tap_gap(2);
    let mut observation = environment.reset(1);
    let mut pilot = Pilot::dqn(network.clone());
    let mut taps_advised = 0;
    for frame in 0..40 {
        let expected = match environment.can_tap() {
            true => network.best_action(&observation),
            false => Action::Idle,
        };
        assert_eq!(pilot.act_in(&environment), Ok(expected));
        taps_advised += u32::from(expected != Action::Idle);
        let played = [
            Action::Left,
            Action::Idle,
            Action::Idle,
            Action::Idle,
            Action::Right,
        ][frame % 5];
        observation = environment.step(played).observation;
    }
    assert!(taps_advised > 0);
}
