//! The call stack at a moment, as the page shows it.

use super::{Time, Trace};
use serde::Serialize;
use tsify::Tsify;

/// The innermost calls are shown, and no more than this.
const MAX_CALLS: usize = 40;

#[derive(Serialize, Tsify)]
pub struct ShownCall {
    /// `None` for the program itself.
    pub name: Option<String>,
    /// Each as `name=value`.
    pub arguments: Vec<String>,
    pub locals: Vec<String>,
}

impl Trace {
    /// Outermost first. The innermost also shows the variable that is `blamed`.
    pub fn shown_stack(&self, time: Time, blamed: Option<&str>) -> Vec<ShownCall> {
        let Some(moment) = self.moments.get(time) else { return Vec::new() };
        let shown = |index: usize| {
            let call = &self.calls[index];
            let written = |name: &str| Some(format!("{name}={}", call.value(name, time)?.brief()?));
            let locals = call.values(time).filter(|(name, value)| {
                let is_own_number =
                    call.variables[*name][0].time > call.start && value.int().is_some();
                let is_blamed = Some(*name) == blamed && index == moment.call;
                !call.takes(name) && (is_own_number || is_blamed)
            });
            ShownCall {
                name: Some(call.name.clone()).filter(|name| name != "<module>"),
                arguments: call.parameters.iter().filter_map(|name| written(name)).collect(),
                locals: locals.filter_map(|(name, _)| written(name)).collect(),
            }
        };
        let mut stack: Vec<_> = self.stack(moment.call).take(MAX_CALLS).map(shown).collect();
        stack.reverse();
        stack
    }
}
