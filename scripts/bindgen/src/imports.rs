//! wasm-bindgen ends each import's name with a hash, which cannot be compressed.

use walrus::Module;

/// Names each import by its place instead, and returns the old names in order.
pub fn number(module: &mut Module) -> Vec<String> {
    let imports = module.imports.iter_mut().enumerate();
    imports
        .map(|(place, import)| std::mem::replace(&mut import.name, place.to_string()))
        .collect()
}

pub fn number_in_glue(mut glue: String, names: &[String]) -> Result<String, String> {
    for (place, name) in names.iter().enumerate() {
        let key = format!(" {name}: ");
        if glue.matches(&key).count() != 1 {
            return Err(format!("the glue does not define {name} once"));
        }
        glue = glue.replace(&key, &format!(" {place}: "));
    }
    Ok(glue)
}
