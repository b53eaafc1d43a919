//! What a driver prints: a line when it starts, and a line after each call. The drivers are in
//! `check/course/code`.

use serde_json::Value;

const START: &str = "\n@course-start\n";
const REPLY: &str = "\n@course-reply ";

/// What came of one call of the learner's function.
#[derive(Clone, Default)]
pub struct Reply {
    /// `Null` if it returned nothing.
    pub value: Value,
    /// The list of queens that it was given, as the call left it.
    pub queens: Value,
    pub checks: u64,
    /// What the function itself printed.
    pub printed: String,
}

/// The replies in an output, and what was printed after the last. `None` if the driver never
/// started.
pub fn read(output: &str) -> Option<(Vec<Reply>, &str)> {
    let (_, mut rest) = output.split_once(START)?;
    let mut replies = Vec::new();
    while let Some((printed, after)) = rest.split_once(REPLY)
        && let Some((line, after)) = after.split_once('\n')
    {
        let unreadable = |_| (Value::from(line), Value::Null, 0);
        let (value, queens, checks) = serde_json::from_str(line).unwrap_or_else(unreadable);
        replies.push(Reply { value, queens, checks, printed: printed.into() });
        rest = after;
    }
    Some((replies, rest))
}

pub fn whole_number(value: &Value) -> Option<i64> {
    value.as_f64().filter(|it| it.fract() == 0.0).map(|it| it as i64)
}

pub fn numbers(value: &Value) -> Option<Vec<i64>> {
    value.as_array()?.iter().map(whole_number).collect()
}

/// Whether a value is this list of columns.
pub fn is_list(value: &Value, columns: &[u8]) -> bool {
    numbers(value).is_some_and(|it| it.into_iter().eq(columns.iter().map(|&col| i64::from(col))))
}

impl Reply {
    /// 0 and 1 stand for false and true.
    pub fn flag(&self) -> Option<bool> {
        let as_number = || whole_number(&self.value).filter(|it| matches!(it, 0 | 1));
        self.value.as_bool().or_else(|| Some(as_number()? == 1))
    }

    /// Python and JavaScript add up true as 1, so a base case may return it.
    pub fn count(&self) -> Option<i64> {
        whole_number(&self.value).or(self.value.as_bool().map(i64::from))
    }
}
