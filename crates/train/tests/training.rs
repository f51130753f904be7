//! Short runs of the trainer.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use breadth_brick::{Network, Physics, Setting};

fn trainer(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_breadth-train"));
    command
        .args(arguments.split(' '))
        .args(["--format", "judge"])
        .current_dir(folder);
    command
}

fn score(output: std::io::Result<Output>) -> f64 {
    let output = output.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout)
        .unwrap()
        .trim()
        .parse()
        .unwrap()
}

#[test]
fn a_short_run_learns_and_resuming_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let learned = score(
        trainer(
            folder.path(),
            "--out w --steps 2400 --seed 1 --curve c.csv --curve c.png",
        )
        .output(),
    );
    let curve = fs::read_to_string(folder.path().join("c.csv")).unwrap();
    assert!(
        curve.starts_with("step,mean_score,loss\n0,0.") && learned >= 10.0,
        "{curve}"
    );
    assert!(
        fs::read(folder.path().join("c.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
    assert!(score(trainer(folder.path(), "--out w --steps 2 --resume w").output()) >= learned);
}

#[test]
fn a_seed_names_the_weights() {
    let folder = tempfile::tempdir().unwrap();
    let weights = [5, 5, 6].map(|seed| {
        score(trainer(folder.path(), &format!("--out w --steps 60 --seed {seed}")).output());
        fs::read(folder.path().join("w")).unwrap()
    });
    assert!(weights[0] == weights[1] && weights[0] != weights[2]);
}

/// The setting that the weights name after a short run, and the run's notes.
fn setting_and_notes(folder: &Path, arguments: &str) -> (Setting, String) {
    let arguments = format!("--out w --steps 2 {arguments}");
    let output = trainer(folder, &arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let network = Network::read(&fs::read(folder.join("w")).unwrap()).unwrap();
    (network.setting(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn the_weights_name_their_setting_and_resuming_keeps_what_no_flag_changes() {
    let folder = tempfile::tempdir().unwrap();
    let (setting, notes) = setting_and_notes(folder.path(), "--physics Boosted --tap-gap 7");
    assert_eq!(setting, Setting::new(Physics::Boosted, 7));
    assert_eq!(notes, "");

    let (setting, notes) = setting_and_notes(folder.path(), "--resume w");
    assert_eq!(setting, Setting::new(Physics::Boosted, 7));
    assert!(notes.contains("goes on for boosted"), "{notes}");

    let (setting, notes) = setting_and_notes(folder.path(), "--resume w --physics classic");
    assert_eq!(setting, Setting::new(Physics::Classic, 7));
    assert!(notes.contains("retrained for classic"), "{notes}");
    assert!(notes.contains("cannot overcome gravity"), "{notes}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn damaged_weights_are_refused_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("w"), "mine").unwrap();
    assert_eq!(
        trainer(folder.path(), "--out w --resume w")
            .output()
            .unwrap()
            .status
            .code(),
        Some(2)
    );
    assert_eq!(fs::read(folder.path().join("w")).unwrap(), b"mine");
}

#[test]
fn a_run_that_is_through_replaces_the_old_weights() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("w"), "old").unwrap();
    score(trainer(folder.path(), "--out w --steps 2").output());
    Network::read(&fs::read(folder.path().join("w")).unwrap()).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn ctrl_c_keeps_the_best_weights_and_the_old_ones() {
    let folder = tempfile::tempdir().unwrap();
    interrupt_once_written(folder.path(), "w", "--seed 1");
    let old = fs::read(folder.path().join("w")).unwrap();
    interrupt_once_written(folder.path(), "w.partial", "--seed 2");
    interrupt_once_written(folder.path(), "w.partial-2", "--resume w --tap-gap 1");
    assert_eq!(fs::read(folder.path().join("w")).unwrap(), old);
}

#[cfg(unix)]
fn interrupt_once_written(folder: &Path, name: &str, flags: &str) {
    use std::process::Stdio;

    let weights = folder.join(name);
    let arguments = format!("--out w --steps 12000 {flags}");
    let mut training = trainer(folder, &arguments)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !weights.exists() {
        assert!(training.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", training.id())])
        .status()
        .unwrap();
    assert_eq!(training.wait().unwrap().code(), Some(130));
    Network::read(&fs::read(weights).unwrap()).unwrap();
}
