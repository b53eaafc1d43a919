//! The wasm module that turns a file's bytes into text, with Firefox's detector of encodings.
//! The JavaScript detectors misread short texts in UTF-8, or programs with a little Chinese in GBK.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use wasm_bindgen::prelude::*;

/// Where the bytes suit several code pages, `country` favours its own. It is a code such as `cn`.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], country: &str) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(Some(country.as_bytes()), Utf8Detection::Allow);
    let (text, ..) = encoding.decode(bytes);
    text.into_owned()
}
