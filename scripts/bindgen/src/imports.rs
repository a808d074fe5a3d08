//! wasm-bindgen ends each import's name with a hash, which cannot be compressed.

use walrus::Module;

/// Numbers the imports instead, in the module and in its glue.
pub fn shorten(module: &mut Module, mut glue: String) -> Result<String, String> {
    for (number, import) in module.imports.iter_mut().enumerate() {
        let key = format!(" {}: ", import.name);
        if glue.matches(&key).count() != 1 {
            return Err(format!("the glue does not define {} once", import.name));
        }
        import.name = number.to_string();
        glue = glue.replace(&key, &format!(" {number}: "));
    }
    Ok(glue)
}
