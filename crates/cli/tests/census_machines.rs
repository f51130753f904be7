//! `breadth puzzle census --hosts`: whole processes that are killed, frozen or started wrongly.

mod common;

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use common::machines::{Machines, Running};
use common::{Finished, finished_layers, run};
use serde_json::json;

/// The 15-puzzle never ends, so every signal hits a running census, however fast the machine is.
const ENDLESS: &str = "4x4 --memory-limit 1M --threads 1";

fn wait_for_layers(machines: &Machines, running: &mut [Running], layers: usize) {
    while finished_layers(&machines.folder, "work-0") < layers {
        assert!(running[0].child().try_wait().unwrap().is_none());
        sleep(Duration::from_millis(1));
    }
}

#[track_caller]
fn assert_lost(survivor: Finished, machines: &Machines, lost: usize, how: &str) {
    let words = format!("process {lost} ({}) {how}", machines.hosts[lost]);
    let survivor = survivor.fails(1, &words);
    let errors = survivor.err.lines().filter(|it| !it.starts_with("note:"));
    assert_eq!((errors.count(), &*survivor.out), (1, ""), "{survivor:?}");
}

#[test]
fn any_number_of_processes_print_what_one_does() {
    for size in ["2x4", "5x5 --max-depth 8"] {
        let arguments = format!("{size} --format json");
        let alone = run(&format!("puzzle census {arguments} --work-dir work"), "").json();
        for processes in [1, 2, 3, 5] {
            let shared = Machines::new(processes).run(&arguments).json();
            for key in ["layers", "total", "complete", "farthest"] {
                assert_eq!(shared[key], alone[key]);
            }
        }
    }
}

#[test]
#[cfg(unix)]
fn the_first_example_of_the_docs_works() {
    let page = include_str!("../../../docs/census.md");
    let (_, from_example) = page.split_once("```sh\n").unwrap();
    let (example, _) = from_example.split_once("```").unwrap();
    let machines = Machines::new(2);
    let example = example.replace("127.0.0.1:7700", &machines.hosts[0]);
    let example = example.replace("127.0.0.1:7701", &machines.hosts[1]);
    let output = machines.folder.shell(&example).ok();
    assert!(output.ends_with("Total: 181,440 states. The greatest distance is 31.\n"));
}

#[test]
fn whichever_is_killed_the_others_name_it_and_all_go_on() {
    let machines = Machines::new(3);
    let mut kept_layers = 0;
    for attempt in 0..12 {
        let mut running = machines.start_all(ENDLESS);
        // A new layer shows that they have met. The delay varies what they are in the middle of.
        wait_for_layers(&machines, &mut running, kept_layers + 2);
        sleep(Duration::from_micros(attempt as u64 * 377));
        let victim = attempt % 3;
        drop(running.remove(victim));
        for survivor in running {
            assert_lost(survivor.wait(), &machines, victim, "is lost");
        }
        kept_layers = finished_layers(&machines.folder, "work-0");
        if kept_layers >= 16 {
            break;
        }
    }

    let flags = format!("--max-depth {} --format json", kept_layers + 1);
    let resumed = machines.run(&format!("{ENDLESS} {flags}")).json();
    let fresh = run(&format!("puzzle census 4x4 {flags}"), "").json();
    assert!(resumed["resumed_layers"].as_u64().unwrap() >= kept_layers as u64);
    assert_eq!(resumed["layers"], fresh["layers"]);
}

#[test]
fn all_killed_at_any_moment_they_go_on() {
    // Each of its 100 layers has one state, so it spends its time on checkpoints.
    const LINE: &str = "1x100 --threads 1 --format judge";
    let machines = Machines::new(3);
    for attempt in 0..40 {
        let mut running = machines.start_all(LINE);
        let kept_layers = finished_layers(&machines.folder, "work-0");
        if attempt >= 10 && kept_layers < 60 {
            wait_for_layers(&machines, &mut running, kept_layers + 1);
        }
        sleep(Duration::from_micros(attempt * 1777 % 9000));
    }
    assert_eq!(machines.run(LINE).ok(), "1\n".repeat(100));
}

#[test]
#[cfg(unix)]
fn a_frozen_or_interrupted_process_is_named() {
    for (signal, how) in [
        ("STOP", "is lost: it was silent for 3 s"),
        ("INT", "gave up"),
    ] {
        let machines = Machines::new(3);
        let mut running = machines.start_all(&format!("{ENDLESS} --peer-timeout 3"));
        wait_for_layers(&machines, &mut running, 12);
        let mut victim = running.remove(1);
        let id = victim.child().id();
        machines.folder.shell(&format!("kill -{signal} {id}")).ok();
        for survivor in running {
            assert_lost(survivor.wait(), &machines, 1, how);
        }
        if signal == "STOP" {
            machines.folder.shell(&format!("kill -CONT {id}")).ok();
            victim.wait().fails(1, "is lost");
        } else {
            victim.wait().fails(130, "interrupted");
        }
    }
}

#[test]
fn another_job_is_refused_and_leaves_no_trace() {
    let machines = Machines::new(2);
    let running = [machines.start(0, "2x3"), machines.start(1, "3x2")];
    for process in running {
        assert_eq!(process.wait().fails(2, "has another job").out, "");
    }
    assert_eq!(machines.run("2x3 --format json").json()["total"], 360);
}

#[test]
fn another_secret_is_refused_and_the_census_waits_for_the_right_one() {
    let machines = Machines::new(2);
    let first = machines.start(0, "2x3 --format json");
    let mut impostor = machines.command(1, "2x3");
    let impostor = Running::of(impostor.env("BREADTH_SECRET", "a guess"));
    impostor.wait().fails(2, "has another secret");
    machines.start(1, "2x3").wait().ok();
    assert_eq!(first.wait().json()["total"], 360);
}

#[test]
fn a_process_that_never_comes_is_named() {
    let machines = Machines::new(2);
    let alone = machines.start(0, "2x3 --peer-timeout 1s").wait();
    assert_lost(alone, &machines, 1, "did not come within 2 s");
}

#[test]
fn a_memory_limit_too_small_for_the_network_gets_a_note() {
    let machines = Machines::new(3);
    let short = machines.run("2x2 --memory-limit 37M");
    assert!(short.err.contains("may take up to 38"), "{short:?}");
    assert_eq!(machines.run("2x2 --memory-limit 38M").err, "");
}

#[test]
fn a_limit_stops_all_and_process_0_has_the_finished_layers() {
    let stopped = Machines::new(2).run("3x3 --max-states 1000 --format json");
    let answer = &stopped.fails(3, "The same commands resume").json_lines()[0];
    assert_eq!(
        json!([answer["status"], answer["layers"][5]]),
        json!(["stopped", 20])
    );
}

#[test]
fn folders_of_format_version_2_go_on() {
    let machines = Machines::new(2);
    for work in ["work-0", "work-1"] {
        machines
            .folder
            .copy(format!("tests/data/census-v2/{work}"), work);
    }
    let alone = machines
        .folder
        .run("puzzle census 2x3 --work-dir work-1", "");
    alone.fails(
        2,
        "was written by process 1 of 2, and this is a single process",
    );
    let answer = machines.run("2x3 --format json").json();
    assert_eq!(
        json!([
            answer["resumed_layers"],
            answer["total"],
            answer["farthest"]
        ]),
        json!([7, 360, ["4 5 0/1 2 3"]])
    );
}

#[test]
fn one_host_goes_on_from_a_folder_of_format_version_1() {
    let machines = Machines::new(1);
    machines.folder.copy("tests/data/census-v1", "work-0");
    let answer = machines.run("2x3 --format json").json();
    assert_eq!(
        json!([answer["resumed_layers"], answer["total"]]),
        json!([7, 360])
    );
}

#[test]
fn the_hosts_file_and_the_secret_are_checked() {
    let machines = Machines::new(1);
    let with_hosts = |text: &str| {
        fs::write(machines.folder.path("hosts"), text).unwrap();
        machines.start(0, "2x2").wait()
    };
    let host = &machines.hosts[0];
    with_hosts(&format!("\u{feff}# ours\r\n\r\n  {host}  # the first\r\n")).ok();
    with_hosts("").fails(2, "hosts: the list of hosts is empty");
    with_hosts("node1\nnode2\n").fails(2, "process 0 is 'node1': expected a host and a port");

    let _taken = std::net::TcpListener::bind(host).unwrap();
    with_hosts(host).fails(1, "cannot listen");
    let without_secret = Running::of(machines.command(0, "2x2").env_remove("BREADTH_SECRET"));
    without_secret.wait().fails(2, "BREADTH_SECRET");
    run("puzzle census 2x2 --hosts hosts --work-dir work", "").fails(2, "--process");
    run("puzzle census 2x2 --process 0", "").fails(2, "--hosts");
}
