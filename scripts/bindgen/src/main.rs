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
        return Err("usage: knight-errant-bindgen INPUT.wasm OUTPUT_FOLDER [--minify]".into());
    };
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name("solver")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate_output()?;
    if !arguments.any(|flag| flag == "--minify") {
        return Ok(output.emit(folder)?);
    }
    panics::strip(output.wasm_mut());
    let names = imports::number(output.wasm_mut());
    output.emit(&folder)?;
    let glue = Path::new(&folder).join("solver.js");
    let numbered = imports::number_in_glue(fs::read_to_string(&glue)?, &names)?;
    Ok(fs::write(glue, numbered)?)
}
