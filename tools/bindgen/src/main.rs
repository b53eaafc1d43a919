//! Usage: `bindgen MODULE.wasm OUT_DIR [--short-names] [--silent-panics]`. Stands in for `wasm-bindgen-cli`,
//! whose version would have to be installed by hand to match the library's.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, out_dir, flags @ ..] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE.wasm OUT_DIR [--short-names] [--silent-panics]".into());
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_name_section(flags.is_empty())
        .omit_default_module_path(true)
        .generate_output()?;
    if flags.iter().any(|flag| flag == "--silent-panics") {
        silence_panics(output.wasm_mut());
        blank_locations(output.wasm_mut());
    }
    if flags.iter().any(|flag| flag == "--short-names") {
        shorten_names(output.wasm_mut());
    }
    Ok(output.emit(out_dir)?)
}

/// Renames the imports and exports, but for the memory, and prints each old name with its new one.
fn shorten_names(module: &mut Module) {
    let exported =
        module.exports.iter_mut().filter(|it| it.name != "memory").map(|it| &mut it.name);
    let imported = module.imports.iter_mut().map(|it| &mut it.name);
    for (at, name) in exported.chain(imported).enumerate() {
        let short = format!("{}{}", char::from(b'a' + (at % 26) as u8), "_".repeat(at / 26));
        println!("{name} {short}");
        *name = short;
    }
}

/// Makes every panic a bare trap, as nightly Rust's `panic = "immediate-abort"` does. All
/// checks stay; the code that would word their messages is left for wasm-opt to drop.
fn silence_panics(module: &mut Module) {
    let panics = ["::panicking::", "_fail", "::capacity_overflow", "::handle_alloc_error"];
    // Nothing calls these, but wasm-opt can't tell, since the table of functions lists them.
    let unused = [
        "::fmt::Display>",
        "::fmt::Debug>",
        "::fmt::Write>",
        "PanicPayload>",
        "js_sys::futures",
        "::convert::closures",
    ];
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let standard = ["core", "alloc", "std"].iter().any(|krate| name.starts_with(krate));
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        if let (true, walrus::FunctionKind::Local(local)) =
            (standard && has(&panics) || has(&unused), &mut function.kind)
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Zeroes what only panics read: each `Location`, which is four words, and the file name that its
/// first two point to.
fn blank_locations(module: &mut Module) {
    for id in module.data.iter().map(walrus::Data::id).collect::<Vec<_>>() {
        let walrus::Data { kind, value, .. } = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = *kind else {
            continue;
        };
        let before = value.clone();
        let words = before.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) as usize);
        for (at, location) in words.collect::<Vec<_>>().windows(4).enumerate() {
            let start = location[0].wrapping_sub(base as usize);
            let name = start..start.wrapping_add(location[1]);
            let is_path =
                |text: &[u8]| text.ends_with(b".rs") && text.iter().all(u8::is_ascii_graphic);
            if before.get(name.clone()).is_some_and(is_path) {
                value[name].fill(0);
                value[4 * at..4 * at + 16].fill(0);
            }
        }
    }
}
