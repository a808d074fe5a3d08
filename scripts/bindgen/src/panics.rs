//! Turns every panic into a bare trap, as nightly Rust's `panic = "immediate-abort"` does.
//!
//! Every check stays. What goes is the text that a wasm module has nowhere to print, the code
//! that would format it, and each check's file and line.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Parts of the names of the standard library's functions that only a panic calls. One that a new
/// Rust renames is merely kept.
const PANIC_ONLY: [&str; 11] = [
    "::panicking::panic",
    "::panicking::assert_failed",
    "::option::expect_failed",
    "::option::unwrap_failed",
    "::result::unwrap_failed",
    "::slice::index::slice_index_fail",
    "::len_mismatch_fail",
    "::str::slice_error_fail",
    "::raw_vec::handle_error",
    "::raw_vec::capacity_overflow",
    "::fmt::Debug>::fmt",
];

/// A `core::panic::Location` is four words: its file's address and length, a line and a column.
const LOCATION_BYTES: usize = 16;

pub fn strip(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANIC_ONLY.iter().any(|part| name.contains(part))
            && !name.contains("::panic_count::")
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    let segments: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active {
            offset: ConstExpr::Value(Value::I32(address)),
            ..
        } = segment.kind
        {
            erase_locations(&mut segment.value, address as usize);
        }
    }
}

/// Zeroes them, and the names of their files, so that no other data has to move.
fn erase_locations(data: &mut [u8], address: usize) {
    let original = data.to_vec();
    for (place, record) in original.windows(LOCATION_BYTES).enumerate() {
        let word = |index: usize| u32::from_le_bytes(record.as_chunks().0[index]) as usize;
        let Some(start) = word(0).checked_sub(address) else {
            continue;
        };
        let file = start..start + word(1);
        let terminated = original.get(file.start..=file.end);
        if (address + place).is_multiple_of(4)
            && terminated.is_some_and(|name| name.is_ascii() && name.ends_with(b".rs\0"))
        {
            data[file].fill(0);
            data[place..][..LOCATION_BYTES].fill(0);
        }
    }
}
