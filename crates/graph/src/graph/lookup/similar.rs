//! Finding the names that are nearest to a mistyped one, without looking at all of them.
//!
//! A slip leaves the start of a name as it was, or else its end. So the names are sorted twice, from
//! the front and from the back, and a mistyped name is compared only with the few that stand around
//! its place in each order.

use std::cmp::Ordering;

use super::spelling::folded;
use crate::graph::Texts;

/// Only so many names are sorted, which bounds the time and the memory.
const MAX_NAMES: usize = 500_000;
/// How many names on each side of its place a name is compared with.
const REACH: usize = 8;
const MAX_EDITS: usize = 2;
/// From this length on, a name that begins or ends another is near it.
const MIN_PART_LEN: usize = 3;

#[derive(Clone, Debug)]
pub struct SimilarNames {
    /// Each text in its folded form, by its number.
    folded: Vec<Box<str>>,
    by_start: Vec<u32>,
    by_end: Vec<u32>,
}

impl SimilarNames {
    pub fn of(texts: &Texts) -> Self {
        let names = texts.iter().take(MAX_NAMES);
        let folded: Vec<Box<str>> = names.map(|name| folded(name).into()).collect();
        let name = |&text: &u32| &*folded[text as usize];
        let mut by_start: Vec<u32> = (0..folded.len() as u32).collect();
        let mut by_end = by_start.clone();
        by_start.sort_by_key(name);
        by_end.sort_by(|one, other| compare_from_end(name(one), name(other)));
        Self {
            folded,
            by_start,
            by_end,
        }
    }

    /// The numbers of the texts that are nearest to `name`, if any is near. They are equally near.
    pub fn nearest(&self, name: &str) -> Vec<u32> {
        let wanted = folded(name);
        let name = |&text: &u32| &*self.folded[text as usize];
        let from_start = around(&self.by_start, |text| name(text) < &*wanted);
        let from_end = around(&self.by_end, |text| {
            compare_from_end(name(text), &wanted).is_lt()
        });

        let mut near = Vec::new();
        for text in from_start.iter().chain(from_end) {
            if let Some(distance) = distance(&wanted, name(text)) {
                near.push((distance, *text));
            }
        }
        near.sort_unstable();
        near.dedup();
        let nearest = near
            .iter()
            .take_while(|(distance, _)| *distance == near[0].0);
        nearest.map(|&(_, text)| text).collect()
    }
}

fn compare_from_end(one: &str, other: &str) -> Ordering {
    one.bytes().rev().cmp(other.bytes().rev())
}

/// The part of `sorted` around the place where `is_before` stops holding.
fn around(sorted: &[u32], is_before: impl Fn(&u32) -> bool) -> &[u32] {
    let place = sorted.partition_point(is_before);
    &sorted[place.saturating_sub(REACH)..sorted.len().min(place + REACH)]
}

/// How many edits lead from `wanted` to `name`, if that is few for its length. Failing that, a name
/// that begins or ends with `wanted` counts as a little farther.
fn distance(wanted: &str, name: &str) -> Option<usize> {
    let len = wanted.chars().count();
    let allowed = ((len + 1) / 3).min(MAX_EDITS);
    let (left, right) = without_common_ends(wanted, name);
    if left.chars().count().abs_diff(right.chars().count()) <= allowed {
        let edits = strsim::osa_distance(left, right);
        if edits <= allowed {
            return Some(edits);
        }
    }
    let is_part = name.starts_with(wanted) || name.ends_with(wanted);
    (is_part && wanted.len() >= MIN_PART_LEN).then_some(MAX_EDITS + 1)
}

/// What two names have in common at either end takes no edits, and is most of a near name.
fn without_common_ends<'a>(mut one: &'a str, mut other: &'a str) -> (&'a str, &'a str) {
    let is_same = |(one, other): &(char, char)| one == other;
    let len = |(character, _): (char, char)| character.len_utf8();
    let start: usize = one
        .chars()
        .zip(other.chars())
        .take_while(is_same)
        .map(len)
        .sum();
    one = &one[start..];
    other = &other[start..];
    let pairs = one.chars().rev().zip(other.chars().rev());
    let end: usize = pairs.take_while(is_same).map(len).sum();
    (&one[..one.len() - end], &other[..other.len() - end])
}
