//! Why a shared census cannot go on, as the processes tell each other.

use std::sync::{Arc, OnceLock};

use super::settings::Cluster;
use crate::census::context::Context;
use crate::census::error::{CensusError, Result};
use crate::{Limits, Stop};

const MAX_MESSAGE_CHARS: usize = 2000;

#[derive(Clone)]
pub struct Loss {
    cause: Cause,
    /// How high the limit is, if one is the cause.
    limit: u64,
    /// It names the process that is to blame, so it can be passed on as it is.
    message: String,
}

/// The causes that the other processes report as their own.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Other = 0,
    Refusal = 1,
    TimeLimit = 2,
    StateLimit = 3,
}

impl Cause {
    /// How high this kind of limit is in `limits`. Other causes have none.
    fn limit_in(self, limits: &Limits) -> u64 {
        match self {
            Self::TimeLimit => limits.time.as_nanos().try_into().unwrap_or(u64::MAX),
            Self::StateLimit => limits.states,
            Self::Other | Self::Refusal => 0,
        }
    }
}

impl Loss {
    pub fn of_peer(name: &str, how: &str) -> Self {
        Self {
            cause: Cause::Other,
            limit: 0,
            message: format!("{name} is lost: {how}"),
        }
    }

    /// What to tell the others when this process ends with `error`.
    pub fn of_error(error: &CensusError, cluster: &Cluster, context: &Context) -> Self {
        if let Some(earlier) = context.alarm.0.get() {
            return earlier.clone();
        }
        let cause = match error {
            CensusError::Refused(_) => Cause::Refusal,
            CensusError::Stopped(Stop::Time, _) => Cause::TimeLimit,
            CensusError::Stopped(Stop::States, _) => Cause::StateLimit,
            _ => Cause::Other,
        };
        Self {
            cause,
            limit: cause.limit_in(&context.options.limits),
            message: format!("{} gave up: {error}", cluster.own_name()),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let message: String = self.message.chars().take(MAX_MESSAGE_CHARS).collect();
        let limit = self.limit.to_le_bytes();
        [&[self.cause as u8], &limit[..], message.as_bytes()].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (&code, rest) = bytes.split_first().unwrap_or((&0, &[]));
        let (&limit, message) = rest.split_first_chunk().unwrap_or((&[0; 8], &[]));
        let causes = [Cause::Refusal, Cause::TimeLimit, Cause::StateLimit];
        let cause = causes.into_iter().find(|&cause| cause as u8 == code);
        Self {
            cause: cause.unwrap_or(Cause::Other),
            limit: u64::from_le_bytes(limit),
            message: String::from_utf8_lossy(message).replace(char::is_control, " "),
        }
    }

    /// Processes with the same limit reach it at nearly the same moment, and all should then say so,
    /// whichever was first.
    #[cold]
    fn to_error(&self, context: &Context) -> CensusError {
        let has_same_limit = self.limit == self.cause.limit_in(&context.options.limits);
        match self.cause {
            Cause::TimeLimit if has_same_limit => context.stopped(Stop::Time),
            Cause::StateLimit if has_same_limit => context.stopped(Stop::States),
            Cause::Refusal => CensusError::Refused(self.message.clone()),
            _ => CensusError::Lost(self.message.clone()),
        }
    }
}

/// Holds the first loss that any link has noticed. Later ones only follow from it.
#[derive(Clone, Default)]
pub struct Alarm(Arc<OnceLock<Loss>>);

impl Alarm {
    pub fn raise(&self, loss: Loss) {
        self.0.get_or_init(|| loss);
    }

    /// Fails once the alarm has been raised.
    #[inline]
    pub fn check(&self, context: &Context) -> Result {
        match self.0.get() {
            Some(loss) => Err(loss.to_error(context)),
            None => Ok(()),
        }
    }
}
