//! The `wasm-bindgen` tool as a workspace member, so that nobody has to install it and one lock
//! file keeps it at the same version as the library.

mod imports;
mod panics;

use std::error::Error;
use std::fs;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (Some(input), Some(folder)) = (arguments.next(), arguments.next()) else {
        return Err(
            "usage: knight-errant-bindgen INPUT.wasm OUTPUT_FOLDER [--minify]".into(),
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
    let mut glue = output.js().to_owned();
    if arguments.any(|flag| flag == "--minify") {
        panics::strip(output.wasm_mut());
        glue = imports::shorten(output.wasm_mut(), glue)?;
    }
    output.emit(&folder)?;
    Ok(fs::write(Path::new(&folder).join("solver.js"), glue)?)
}
