//! Usage: `bindgen MODULE.wasm OUT_DIR [--silent-panics]`. Stands in for `wasm-bindgen-cli`,
//! whose version would have to be installed by hand to match the library's.

use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, out_dir, flags @ ..] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE.wasm OUT_DIR [--silent-panics]".into());
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    if flags.iter().any(|flag| flag == "--silent-panics") {
        silence_panics(output.wasm_mut());
    }
    Ok(output.emit(out_dir)?)
}

/// Makes every panic a bare trap, as nightly Rust's `panic = "immediate-abort"` does. All
/// checks stay; the code that would word their messages is left for wasm-opt to drop.
fn silence_panics(module: &mut Module) {
    let panics = ["::panicking::", "_fail", "::capacity_overflow", "::handle_alloc_error"];
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let standard = ["core", "alloc", "std"].iter().any(|krate| name.starts_with(krate));
        let is_panic = standard && panics.iter().any(|part| name.contains(part));
        if let (true, walrus::FunctionKind::Local(local)) = (is_panic, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
