//! The form of a returned value, which LeetCode's problems specify.

use serde_json::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ReturnedForm {
    /// Nothing was called, or the call returned nothing.
    #[default]
    Nothing,
    /// A list of boards, each a list of n strings of `Q` and `.`.
    RowStrings,
    Number,
    Other,
}

pub fn form(returned: &str, n: usize) -> ReturnedForm {
    let is_row = |row: &Value| {
        row.as_str().is_some_and(|row| row.len() == n && row.chars().all(|c| c == 'Q' || c == '.'))
    };
    let is_board =
        |board: &Value| board.as_array().is_some_and(|it| it.len() == n && it.iter().all(is_row));
    match serde_json::from_str(&returned.replace('\'', "\"")) {
        Ok(Value::Number(_)) => ReturnedForm::Number,
        Ok(Value::Array(boards)) if boards.iter().all(is_board) => ReturnedForm::RowStrings,
        _ => ReturnedForm::Other,
    }
}
