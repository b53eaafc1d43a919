//! How to start a program that doesn't start itself.

use crate::follow::names;
use crate::protocol::{Function, Signature, Survey};
use crate::task::Goal;
use std::cmp::Reverse;

const MAX_CALLS: usize = 3;

pub struct Call {
    pub text: String,
    /// Whether nothing else calls the function, and it takes only the size or nothing.
    pub is_entry_point: bool,
    /// Whether its name says that it solves the problem.
    pub is_named_solver: bool,
}

fn is_size(parameter: &str) -> bool {
    let name = parameter.to_lowercase();
    names::is_size(&name) || name.starts_with("num") || name == "width"
}

/// The arguments, where the parameters' names leave no doubt. A guess at a board's form could
/// make a right program look wrong.
fn arguments(signature: &Signature) -> Option<Vec<&'static str>> {
    if signature.required.is_empty() {
        return Some(Vec::from_iter(
            signature.optional.first().filter(|it| is_size(it)).map(|_| "n"),
        ));
    }
    let argument = |name: &String| {
        if is_size(name) { Some("n") } else { names::is_depth(name).then_some("0") }
    };
    let arguments = signature.required.iter().map(argument).collect::<Option<Vec<_>>>()?;
    let is_unambiguous = matches!(arguments[..], [_] | ["n", "0"] | ["0", "n"]);
    is_unambiguous.then_some(arguments)
}

fn written(function: &Function, own: &[&str], owners: &[&str]) -> String {
    let call = format!("{}({})", function.signature.name, own.join(", "));
    match &function.owner {
        Some(owner) => format!("{}({}).{call}", owner.name, owners.join(", ")),
        None => call,
    }
}

fn is_named_solver(function: &Function) -> bool {
    let name = function.signature.name.to_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    has(&["queen", "solve", "count", "total", "main", "reina", "contar", "皇后", "求解"])
        && !has(&["print", "show", "draw", "display", "imprimir", "mostrar", "dibujar", "打印"])
}

/// Whether its own code starts it. If so, the judge uses what that prints and makes no call of its
/// own.
pub fn starts_itself(survey: &Survey) -> bool {
    let mut functions = survey.functions.iter();
    let is_all_called = functions.clone().all(|it| it.is_used || it.is_called_at_top);
    is_all_called || functions.any(|it| it.is_called_at_top && is_named_solver(it))
}

/// The calls that may start it, the likeliest first.
pub fn likely(survey: &Survey) -> Vec<Call> {
    let rated = |function: &Function| {
        let own = arguments(&function.signature)?;
        let owners = function.owner.as_ref().map_or(Some(Vec::new()), arguments)?;
        let takes_size = own.contains(&"n") || owners.contains(&"n");
        let takes_row = own.contains(&"0") || owners.contains(&"0");
        if function.is_used && takes_row {
            return None;
        }
        let call = Call {
            text: written(function, &own, &owners),
            is_entry_point: !function.is_used && !takes_row,
            is_named_solver: is_named_solver(function),
        };
        let names_queens = function.signature.name.to_lowercase().contains("queen");
        Some((
            (takes_size, !takes_row, !function.is_used, call.is_named_solver, names_queens),
            call,
        ))
    };
    let mut calls: Vec<_> = survey.functions.iter().filter_map(rated).collect();
    calls.sort_by_key(|(rating, _)| Reverse(*rating));
    calls.into_iter().map(|(_, call)| call).take(MAX_CALLS).collect()
}

/// The function that LeetCode would call for this goal, and that call.
pub fn leetcode(survey: &Survey, goal: Goal) -> Option<(&Function, String)> {
    let is_it = |function: &&Function| {
        Some(function.signature.name.as_str()) == goal.leetcode_name()
            && function.signature.required.len() == 1
            && function.owner.as_ref().is_none_or(|owner| owner.required.is_empty())
    };
    let function = survey.functions.iter().find(is_it)?;
    Some((function, written(function, &["n"], &[])))
}
