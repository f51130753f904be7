//! Connecting every process to every other, before any state is sent.
//!
//! A process `calls` those with lower numbers, and is called by the rest. Each call begins with a
//! `handshake`, after which the two compare their `terms`. A caller that cannot prove the secret is
//! dropped, and the meeting goes on. Anything else that is wrong is the user's mistake, and ends it.

mod calls;
mod handshake;
mod terms;

use std::collections::BTreeMap;
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use super::link::Links;
use super::loss::Loss;
use super::settings::Cluster;
use crate::census::context::Context;
use crate::census::error::{CensusError, Result};
use calls::{Call, Calls, Side};
use handshake::{Identity, Verdict};
use terms::{Introduction, Terms};

/// After a refusal the meeting stays open this long, so that the other peers hear of it too.
const TIME_AFTER_REFUSAL: Duration = Duration::from_secs(2);
const MAX_NAMES_SHOWN: usize = 5;

/// The links to all other processes of the census with this description.
pub fn meet(cluster: &Cluster, description: &str, context: &Context) -> Result<Links> {
    let others = (0..cluster.hosts.len()).filter(|&process| process != cluster.process);
    let mut meeting = Meeting {
        cluster,
        context,
        terms: Terms::new(cluster, description, context.options.limits.depth),
        links: Links::none(cluster),
        awaited: others.map(|process| (process, None)).collect(),
        refusal: None,
        has_dropped_a_caller: false,
    };
    if let Err(error) = meeting.wait_for_all() {
        let loss = Loss::of_error(&error, cluster, context);
        meeting.links.abandon(&loss);
        return Err(error);
    }
    Ok(meeting.links)
}

struct Meeting<'a> {
    cluster: &'a Cluster,
    context: &'a Context<'a>,
    terms: Terms,
    links: Links,
    /// The processes that have not been met, each with why our last call to it failed.
    awaited: BTreeMap<usize, Option<String>>,
    /// The first one, and when it was.
    refusal: Option<(String, Instant)>,
    /// Whether one had another secret.
    has_dropped_a_caller: bool,
}

impl Meeting<'_> {
    fn wait_for_all(&mut self) -> Result {
        let identity = Identity {
            process: self.cluster.process,
            terms: self.terms.clone(),
            secret: self.cluster.secret.clone(),
        };
        let mut calls = Calls::start(self.cluster, identity)?;
        let time_limit = self.cluster.timeout.saturating_mul(2);
        let began = Instant::now();
        while !self.awaited.is_empty() {
            match &self.refusal {
                Some((_, when)) if when.elapsed() > TIME_AFTER_REFUSAL => break,
                Some(_) => {}
                None if began.elapsed() > time_limit => {
                    return Err(self.absence(time_limit, calls.own_address()?));
                }
                None => self.links.check_unread(),
            }
            self.context.show_progress();
            self.context.check_interruption()?;
            if let Some(call) = calls.poll() {
                self.take_in(call)?;
            }
        }
        match self.refusal.take() {
            Some((reason, _)) => Err(CensusError::Refused(reason)),
            None => Ok(()),
        }
    }

    fn take_in(&mut self, call: Call) -> Result {
        match (call.side, call.outcome) {
            (side, Ok((socket, Verdict::Proven(peer)))) => return self.admit(side, socket, &peer),
            (Side::Outgoing(process), Ok(_)) => self.refuse(process, "has another secret"),
            (Side::Outgoing(process), Err(error)) => {
                self.awaited.insert(process, Some(error.to_string()));
            }
            (Side::Incoming(_), Ok(_)) => self.has_dropped_a_caller = true,
            (Side::Incoming(_), Err(_)) => {}
        }
        Ok(())
    }

    fn admit(&mut self, side: Side, socket: TcpStream, peer: &Introduction) -> Result {
        let own = self.cluster.process;
        let (process, is_in_its_place) = match side {
            Side::Outgoing(called) => (called, peer.from == called),
            Side::Incoming(_) => {
                let callers = own + 1..self.cluster.hosts.len();
                (peer.from, peer.to == own && callers.contains(&peer.from))
            }
        };
        if let Some(difference) = self.terms.difference(&peer.terms) {
            self.refuse(process, &difference);
        } else if !is_in_its_place {
            let fault = "is mixed up with another: two of the hosts lead to one port";
            self.refuse(process, fault);
        } else {
            let alarm = &self.context.alarm;
            self.links.add(process, socket, self.cluster, alarm)?;
            self.awaited.remove(&process);
        }
        Ok(())
    }

    fn refuse(&mut self, process: usize, fault: &str) {
        self.awaited.remove(&process);
        let reason = format!("{} {fault}", self.cluster.name_of(process));
        self.refusal.get_or_insert((reason, Instant::now()));
    }

    /// The error that names the processes which have not come.
    fn absence(&self, time_limit: Duration, own_address: SocketAddr) -> CensusError {
        let shown = self.awaited.keys().take(MAX_NAMES_SHOWN);
        let names: Vec<String> = shown
            .map(|&process| self.cluster.name_of(process))
            .collect();
        let mut message = names.join(", ");
        if self.awaited.len() > MAX_NAMES_SHOWN {
            message += &format!(" and {} more", self.awaited.len() - MAX_NAMES_SHOWN);
        }
        message += &format!(" did not come within {} s", time_limit.as_secs_f64());
        if let Some(fault) = self.awaited.values().flatten().next() {
            message += &format!(": {fault}");
        }
        if self.has_dropped_a_caller {
            message += "; a caller with another secret was refused";
        }
        // A name may mean the loopback address on its own machine, and another one elsewhere.
        let own_host = &self.cluster.hosts[self.cluster.process];
        if own_address.ip().is_loopback() && own_host.parse() != Ok(own_address) {
            message +=
                &format!("; here {own_host} means {own_address}, which no other machine reaches");
        }
        CensusError::Lost(message)
    }
}
