//! The published values in `tests/data`, and a seeded set-up for property tests.
#![allow(dead_code)]

use nqueens::{Position, Size};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub fn published() -> Value {
    serde_json::from_str(include_str!("../data/published.json")).unwrap()
}

pub fn published_number(table: &str, n: u32) -> u64 {
    published()[table]["byN"][n.to_string()].as_u64().unwrap()
}

pub fn empty(n: u32) -> Position {
    Position::empty(Size::new(n).unwrap())
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1850), failure_persistence: None, ..Config::default() }
}
