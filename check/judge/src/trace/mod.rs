//! What a recorder saw of a run: calls, lines and variables. Nothing here is about queens.
//!
//! A recorder sends lists of `Event` in JSON. Calls are numbered from 0 as they are entered, and
//! only the functions that can lead to a recursion are recorded.

pub mod stack;
mod value;

use serde::Deserialize;
use std::collections::BTreeMap;
pub use value::Value;

/// The number of a moment: the order in which things were seen.
pub type Time = usize;

type Changes = BTreeMap<String, Value>;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Event {
    /// The caller, the function's name, whether it can call itself, and its parameters.
    Enter(Option<usize>, String, bool, Vec<String>),
    /// A call is about to run a line, or to return from it. Some variables have changed.
    At(usize, u32, Changes),
    Print(String),
}

pub struct Moment {
    pub call: usize,
    pub line: u32,
    /// How many bytes had been printed.
    pub printed: usize,
}

/// A value that a variable took, and when.
pub struct Change {
    pub time: Time,
    pub value: Value,
}

pub struct Call {
    pub caller: Option<usize>,
    pub name: String,
    pub recursive: bool,
    pub parameters: Vec<String>,
    /// Its own moments. The first has all its variables, and the last is its return.
    pub moments: Vec<Time>,
    pub start: Time,
    /// Each variable in its scope, with every value that the variable took and when.
    pub variables: BTreeMap<String, Vec<Change>>,
}

impl Call {
    pub fn end(&self) -> Time {
        self.moments.last().copied().unwrap_or(self.start)
    }

    pub fn value(&self, name: &str, time: Time) -> Option<&Value> {
        let history = self.variables.get(name)?;
        let latest = history.partition_point(|change| change.time <= time).checked_sub(1)?;
        Some(&history[latest].value)
    }

    pub fn values(&self, time: Time) -> impl Iterator<Item = (&str, &Value)> + Clone {
        self.variables.keys().filter_map(move |name| Some((name.as_str(), self.value(name, time)?)))
    }

    pub fn takes(&self, name: &str) -> bool {
        self.parameters.iter().any(|parameter| parameter == name)
    }

    /// Its last moment before `time`.
    pub fn before(&self, time: Time) -> Time {
        let earlier = self.moments.partition_point(|&moment| moment < time);
        earlier.checked_sub(1).map_or(self.start, |at| self.moments[at])
    }

    /// Its first moment after `time`, or its last.
    pub fn after(&self, time: Time) -> Time {
        let later = self.moments.get(self.moments.partition_point(|&moment| moment <= time));
        later.copied().unwrap_or(self.end())
    }
}

#[derive(Default)]
pub struct Trace {
    pub calls: Vec<Call>,
    pub moments: Vec<Moment>,
    pub output: String,
}

impl Trace {
    /// Adds a list of events in JSON. A program can forge them, so this returns `None` if one is
    /// invalid.
    pub fn feed(&mut self, json: &str) -> Option<()> {
        for event in serde_json::from_str::<Vec<Event>>(json).ok()? {
            let now = self.moments.len();
            match event {
                Event::Enter(caller, name, recursive, parameters) => self.calls.push(Call {
                    caller: caller.filter(|&caller| caller < self.calls.len()),
                    name,
                    recursive,
                    parameters,
                    moments: Vec::new(),
                    start: now,
                    variables: BTreeMap::new(),
                }),
                Event::At(index, line, changes) => {
                    let call = self.calls.get_mut(index)?;
                    call.moments.push(now);
                    for (name, value) in changes {
                        call.variables.entry(name).or_default().push(Change { time: now, value });
                    }
                    self.moments.push(Moment { call: index, line, printed: self.output.len() });
                }
                Event::Print(text) => self.output.push_str(&text),
            }
        }
        Some(())
    }

    pub fn has_recursion(&self) -> bool {
        self.calls.iter().any(|call| call.recursive)
    }

    pub fn line(&self, time: Time) -> u32 {
        self.moments.get(time).map_or(0, |moment| moment.line)
    }

    pub fn printed(&self, time: Time) -> usize {
        self.moments.get(time).map_or(self.output.len(), |moment| moment.printed)
    }

    /// A call and its callers, innermost first.
    pub fn stack(&self, call: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(call), |&call| self.calls[call].caller)
    }

    /// The line that a call was made from.
    pub fn site(&self, call: &Call) -> u32 {
        call.caller.map_or(0, |caller| self.line(self.calls[caller].before(call.start)))
    }
}
