//! Usage: `bindgen MODULE.wasm OUT_DIR`. It stands in for `wasm-bindgen-cli`, whose version would
//! have to be installed by hand to match the library's.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, out_dir] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE.wasm OUT_DIR".into());
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // A panic names its file and line, so the functions' names would only add size.
        .remove_name_section(true)
        .generate(out_dir)?;
    Ok(())
}
