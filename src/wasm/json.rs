//! Plain JavaScript values, by way of JSON. They are copies, so they outlive any
//! growth of the wasm memory. This does the little that is needed at a fraction of
//! serde's size in the embed.

use crate::board::push_number;
use wasm_bindgen::prelude::*;

pub trait Json {
    fn write(&self, out: &mut String);
}

pub fn to_js(value: &dyn Json) -> JsValue {
    let mut text = String::new();
    value.write(&mut text);
    js_sys::JSON::parse(&text).unwrap_throw()
}

/// An object's keys and values.
pub struct Object<'a>(pub &'a [(&'a str, &'a dyn Json)]);

/// `object! { "row": 1, "col": 2 }`
macro_rules! object {
    ($($key:literal: $value:expr),* $(,)?) => {
        $crate::wasm::json::Object(&[$(($key, &$value)),*])
    };
}
pub(super) use object;

impl Json for Object<'_> {
    fn write(&self, out: &mut String) {
        write_list(out, ['{', '}'], self.0.len(), &|at, out| {
            self.0[at].0.write(out);
            out.push(':');
            self.0[at].1.write(out);
        });
    }
}

fn write_list(out: &mut String, ends: [char; 2], len: usize, item: &dyn Fn(usize, &mut String)) {
    out.push(ends[0]);
    for at in 0..len {
        if at > 0 {
            out.push(',');
        }
        item(at, out);
    }
    out.push(ends[1]);
}

impl<T: Json> Json for &[T] {
    fn write(&self, out: &mut String) {
        write_list(out, ['[', ']'], self.len(), &|at, out| self[at].write(out));
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        self.as_slice().write(out);
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}

impl Json for bool {
    fn write(&self, out: &mut String) {
        out.push_str(if *self { "true" } else { "false" });
    }
}

impl Json for &str {
    fn write(&self, out: &mut String) {
        out.push('"');
        for c in self.chars() {
            if matches!(c, '"' | '\\') {
                out.push('\\');
            }
            out.push(if c < ' ' { ' ' } else { c });
        }
        out.push('"');
    }
}

impl Json for String {
    fn write(&self, out: &mut String) {
        self.as_str().write(out);
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Json for $number {
            fn write(&self, out: &mut String) {
                push_number(out, *self as u64);
            }
        }
    )*};
}
numbers!(u8, u32, u64, usize);
