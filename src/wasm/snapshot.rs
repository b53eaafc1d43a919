//! The shapes that JavaScript sees. `www/engine/shapes.d.ts` types them.

use super::json::{Json, object};
use crate::board::{Mask, Square};
use crate::explain::gallery::Entry;
use crate::explain::registers::Register;
use crate::explain::scene::{self, Threat};
use crate::explain::tree::{Node, Status, Tree};
use crate::search::{Event, Search, Stats};

impl Json for Square {
    fn write(&self, out: &mut String) {
        object! { "row": self.row, "col": self.col }.write(out);
    }
}

impl Json for Mask {
    fn write(&self, out: &mut String) {
        self.0.write(out);
    }
}

impl Json for Event {
    fn write(&self, out: &mut String) {
        match *self {
            Self::Place(Square { row, col }) => {
                object! { "type": "place", "row": row, "col": col }.write(out);
            }
            Self::Reject { square: Square { row, col }, by } => {
                object! { "type": "reject", "row": row, "col": col, "by": by }.write(out);
            }
            Self::Solution => object! { "type": "solution" }.write(out),
            Self::Backtrack(Square { row, col }) => {
                object! { "type": "backtrack", "row": row, "col": col }.write(out);
            }
        }
    }
}

impl Json for Stats {
    fn write(&self, out: &mut String) {
        object! {
            "tries": self.tries,
            "placements": self.placements,
            "backtracks": self.backtracks,
            "solutions": self.solutions,
            "checks": self.checks,
        }
        .write(out);
    }
}

/// The public `state`.
impl Json for Search {
    fn write(&self, out: &mut String) {
        object! {
            "n": self.pins().size().get(),
            "step": self.step(),
            "done": self.is_done(),
            "event": self.event(),
            "pins": self.pins().queens(),
            "path": self.path(),
            "queens": self.position().queens(),
            "stats": self.stats(),
        }
        .write(out);
    }
}

/// What the views know of a step beyond the public state.
pub struct Scene<'a>(pub &'a Search);

impl Json for Scene<'_> {
    fn write(&self, out: &mut String) {
        let search = self.0;
        object! {
            "line": search.walk.row(),
            "solved": search.walk.is_solved(),
            "exhausted": search.walk.is_exhausted(),
            "deadEnd": search.walk.is_dead_end(),
            "attacked": scene::attacked(search),
            "tried": scene::tried(search),
            "threats": scene::threats(search),
            "conflicts": scene::conflicts(search),
            "furthest": search.history.furthest,
            "total": search.history.complete.then_some(search.history.furthest),
            "marks": search.history.solutions.len(),
        }
        .write(out);
    }
}

impl Json for Threat {
    fn write(&self, out: &mut String) {
        object! { "square": self.square, "by": self.by, "along": self.along.name() }.write(out);
    }
}

impl Json for Tree {
    fn write(&self, out: &mut String) {
        object! { "nodes": self.nodes, "whole": self.whole, "pending": self.pending }.write(out);
    }
}

impl Json for Node {
    fn write(&self, out: &mut String) {
        object! {
            "parent": self.parent,
            "square": self.square,
            "status": match self.status {
                Status::Ahead => "ahead",
                Status::OnPath => "path",
                Status::Finished => "finished",
            },
            "size": self.subtree.map(|subtree| subtree.nodes),
            "solutions": self.subtree.map(|subtree| subtree.solutions),
        }
        .write(out);
    }
}

impl Json for Register {
    fn write(&self, out: &mut String) {
        object! {
            "name": self.name,
            "cells": self.cells,
            "active": self.active,
            "origin": self.origin.as_slice(),
            "stride": self.stride.as_slice(),
            "direction": self.direction.as_slice(),
        }
        .write(out);
    }
}

impl Json for Entry {
    fn write(&self, out: &mut String) {
        object! {
            "number": self.number,
            "step": self.step,
            "queens": self.queens,
            "members": self.members,
        }
        .write(out);
    }
}
