//! A variable's value, whatever the language.

use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Json")]
pub enum Value {
    Int(i64),
    Flag(bool),
    Text(String),
    List(Vec<Value>),
    /// A dictionary or an object, written `{"keys": […], "values": […]}`. A set has no values.
    Map {
        keys: Vec<Value>,
        values: Vec<Value>,
    },
    Other,
}

impl From<Json> for Value {
    fn from(json: Json) -> Self {
        let list = |json: Option<Json>| match json {
            Some(Json::Array(items)) => items.into_iter().map(Self::from).collect(),
            _ => Vec::new(),
        };
        match json {
            Json::Number(number) => number.as_i64().map_or(Self::Other, Self::Int),
            Json::Bool(flag) => Self::Flag(flag),
            Json::String(text) => Self::Text(text),
            Json::Array(_) => Self::List(list(Some(json))),
            Json::Object(mut map) => {
                Self::Map { keys: list(map.remove("keys")), values: list(map.remove("values")) }
            }
            Json::Null => Self::Other,
        }
    }
}

impl Value {
    pub fn int(&self) -> Option<i64> {
        if let Self::Int(value) = self { Some(*value) } else { None }
    }

    fn flag(&self) -> Option<i64> {
        if let Self::Flag(flag) = self { Some((*flag).into()) } else { None }
    }

    pub fn is_container(&self) -> bool {
        matches!(self, Self::List(_) | Self::Map { .. })
    }

    /// A list's items, or a dictionary's or an object's values.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(values) | Self::Map { values, .. } => values,
            _ => &[],
        }
    }

    /// The entry at an index, or under a number.
    pub fn entry(&self, at: i64) -> Option<&Self> {
        match self {
            Self::Map { keys, values } => {
                values.get(keys.iter().position(|key| key.int() == Some(at))?)
            }
            _ => self.items().get(usize::try_from(at).ok()?),
        }
    }

    /// As a set of small numbers: a mask's bits, a set's members, or the flags that are set.
    pub fn members(&self) -> Option<u64> {
        let bit = |at: i64| (0..64).contains(&at).then(|| 1_u64 << at);
        let flag = |(at, flag): (i64, &Self)| match flag {
            Self::Flag(true) | Self::Int(1) => bit(at),
            Self::Flag(false) | Self::Int(0) => Some(0),
            _ => None,
        };
        match self {
            Self::Int(mask) => u64::try_from(*mask).ok(),
            Self::List(flags) => (0..).zip(flags).try_fold(0, |all, it| Some(all | flag(it)?)),
            Self::Map { keys, .. } => {
                keys.iter().try_fold(0, |all, it| Some(all | bit(it.int()?)?))
            }
            _ => None,
        }
    }

    /// The row and column of the one cell in which two matrices differ.
    pub fn changed_cell(&self, before: &Self) -> Option<[i64; 2]> {
        fn only<T: PartialEq>(
            a: impl Iterator<Item = T>,
            b: impl Iterator<Item = T>,
        ) -> Option<usize> {
            let mut changes = a.zip(b).enumerate().filter(|(_, (a, b))| a != b);
            changes.next().filter(|_| changes.next().is_none()).map(|(index, _)| index)
        }
        let row = only(self.items().iter(), before.items().iter())?;
        let col = match (&self.items()[row], &before.items()[row]) {
            (Self::Text(now), Self::Text(before)) => only(now.chars(), before.chars()),
            (now, before) => only(now.items().iter(), before.items().iter()),
        }?;
        Some([row as i64, col as i64])
    }

    /// As it is shown in the stack, if it is small and flat.
    pub fn brief(&self) -> Option<String> {
        let list = |items: &[Self]| {
            let numbers = items.iter().map(|item| Some(item.int().or(item.flag())?.to_string()));
            numbers.collect::<Option<Vec<_>>>().filter(|it| it.len() <= 17).map(|it| it.join(", "))
        };
        match self {
            Self::Int(value) => Some(value.to_string()),
            Self::List(items) => Some(format!("[{}]", list(items)?)),
            Self::Map { keys, values } if values.is_empty() => Some(format!("{{{}}}", list(keys)?)),
            _ => None,
        }
    }
}
