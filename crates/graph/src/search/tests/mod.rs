//! Building and the tuned searches, against the engine on plain lists. In unit tests the thresholds
//! for threads and for going bottom-up are so low that small graphs reach them.

mod agreement;
mod plain;
