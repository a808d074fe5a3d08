//! The `wasm-bindgen` tool as a workspace member, so that nobody has to install it and one lock
//! file keeps it at the same version as the library.

mod panics;

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (Some(input), Some(folder)) = (arguments.next(), arguments.next()) else {
        return Err(
            "usage: knight-errant-bindgen INPUT.wasm OUTPUT_FOLDER [--strip-panics]".into(),
        );
    };
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name("solver")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate_output()?;
    if arguments.any(|flag| flag == "--strip-panics") {
        panics::strip(output.wasm_mut());
    }
    Ok(output.emit(folder)?)
}
