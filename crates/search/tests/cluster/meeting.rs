//! Who is let into a census.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use breadth::{CensusError, Cluster, Limits};

use crate::common::census::{Switches, binomials};
use crate::team::{SECRET, Team};

const ONE_SECOND: Duration = Duration::from_secs(1);

fn connect(host: &str) -> TcpStream {
    loop {
        match TcpStream::connect(host) {
            Ok(socket) => return socket,
            Err(_) => thread::sleep(Duration::from_millis(5)),
        }
    }
}

#[test]
fn a_peer_with_other_terms_is_refused_by_all_before_a_folder_is_made() {
    for case in 0..5 {
        let team = Team::of(3);
        let endings = team.run(|process| {
            let census = team.census(process);
            let mut hosts = team.hosts.clone();
            hosts.push("127.0.0.1:9".into());
            match (process, case) {
                (1, 0) => census.count(&Switches(7), &[0]),
                (1, 1) => census.count(&Switches(6), &[1]),
                (1, 2) => census.reversible(true).count(&Switches(6), &[0]),
                (1, 3) => census
                    .limits(Limits::new().depth(3))
                    .count(&Switches(6), &[0]),
                (1, _) => census
                    .cluster(Cluster::new(hosts, 1, SECRET).unwrap())
                    .count(&Switches(6), &[0]),
                _ => census.count(&Switches(6), &[0]),
            }
        });
        let words = ["another job", "another list of hosts"][case / 4];
        for (process, ending) in endings.iter().enumerate() {
            let is_refused = matches!(ending, Err(CensusError::Refused(it)) if it.contains(words));
            assert!(is_refused, "{ending:?}");
            assert!(!team.folder(process).exists());
        }
    }
}

#[test]
fn strangers_are_dropped_and_the_census_goes_on() {
    let team = Team::of(2);
    let tallies = team.run(|process| {
        let mut silent = Vec::new();
        if process == 1 {
            silent.extend((0..100).map(|_| connect(&team.hosts[0])));
            let mut talker = connect(&team.hosts[0]);
            talker.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
            assert_eq!(talker.read(&mut [0]).unwrap_or(0), 0);

            let impostor = Cluster::new(&team.hosts, 1, "another secret").unwrap();
            let refused = team.census(1).cluster(impostor).count(&Switches(6), &[0]);
            let expected = format!("process 0 ({}) has another secret", team.hosts[0]);
            assert_eq!(refused.unwrap_err().to_string(), expected);
        }
        team.census(process).count(&Switches(6), &[0]).unwrap()
    });
    assert_eq!(tallies[0].layers, binomials(6));
}

#[test]
fn a_listener_without_the_secret_is_not_sent_it_and_cannot_send_the_proof_back() {
    let team = Team::of(2);
    let listener = TcpListener::bind(&team.hosts[0]).unwrap();
    team.run(|process| {
        if process == 1 {
            let error = team.census(1).count(&Switches(6), &[0]).unwrap_err();
            return assert!(error.to_string().ends_with("has another secret"), "{error}");
        }
        let (mut socket, _) = listener.accept().unwrap();
        let mut greeting = [0; 48];
        socket.read_exact(&mut greeting).unwrap();
        socket.write_all(&greeting).unwrap();
        let mut len = [0; 2];
        socket.read_exact(&mut len).unwrap();
        let mut proven = vec![0; usize::from(u16::from_le_bytes(len)) + 32];
        socket.read_exact(&mut proven).unwrap();
        assert!(!String::from_utf8_lossy(&proven).contains(SECRET));
        socket
            .write_all(&[&[1][..], &len, &proven].concat())
            .unwrap();
        assert_eq!(socket.read(&mut [0]).unwrap_or(0), 0);
    });
}

#[test]
fn a_peer_that_never_comes_is_named() {
    let team = Team::of(3);
    team.run(|process| {
        if process != 1 {
            let census = team.census(process);
            let census = census.cluster(team.cluster(process).timeout(ONE_SECOND));
            let error = census.count(&Switches(6), &[0]).unwrap_err();
            let words = format!("process 1 ({}) did not come within 2 s", team.hosts[1]);
            assert!(
                matches!(&error, CensusError::Lost(it) if it.contains(&words)),
                "{error}"
            );
        }
    });
}

#[test]
fn a_peer_that_leaves_while_another_is_awaited_is_named() {
    let team = Team::of(3);
    team.run(|process| {
        let census = team.census(process);
        if process == 1 {
            let impatient = census.limits(Limits::new().time(2 * ONE_SECOND));
            impatient.count(&Switches(6), &[0]).unwrap_err();
        } else if process == 0 {
            let error = census.count(&Switches(6), &[0]).unwrap_err().to_string();
            let words = format!("process 1 ({}) gave up", team.hosts[1]);
            assert!(error.starts_with(&words), "{error}");
        }
    });
}

#[test]
fn a_name_that_means_the_loopback_address_is_pointed_out() {
    let team = Team::of(2);
    let hosts = team
        .hosts
        .iter()
        .map(|it| it.replace("127.0.0.1", "localhost"));
    let cluster = Cluster::new(hosts, 0, SECRET).unwrap().timeout(ONE_SECOND);
    let ending = team.census(0).cluster(cluster).count(&Switches(6), &[0]);
    let error = ending.unwrap_err().to_string();
    assert!(error.ends_with("which no other machine reaches"), "{error}");
}

#[test]
fn bad_settings_are_refused() {
    let fault = |hosts: &[&str], process, secret| {
        let refused = Cluster::new(hosts.iter().copied(), process, secret);
        refused.unwrap_err().to_string()
    };
    assert!(fault(&[], 0, "s").contains("empty"));
    assert!(fault(&["a:1"], 0, "").contains("secret"));
    assert!(fault(&["a:1", "b:1"], 2, "s").contains("from 0 to 1"));
    assert!(fault(&["a:1", "a:1"], 0, "s").contains("twice"));
    assert!(fault(&["a:1"; 2000], 0, "s").contains("up to 1024"));
    for host in [
        "a",
        "a:",
        ":1",
        "a:0",
        "a:65536",
        "::1:7",
        "a b:1",
        "http://a:1",
    ] {
        assert!(
            fault(&["b:1", host], 0, "s").contains("process 1"),
            "{host}"
        );
    }
    let cluster = Cluster::new(["[::1]:7000", "node-1.example:7000"], 1, SECRET).unwrap();
    assert!(!format!("{cluster:?}").contains(SECRET));
}
