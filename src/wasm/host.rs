//! What the solvers ask of JavaScript: the time, and someone to tell.

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    // Windows, workers and Node all have this global, and web-sys has no one way to reach it.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

thread_local! {
    static LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

pub(crate) fn now_ms() -> f64 {
    CLOCK.with(Performance::now)
}

/// Tells whoever waits how much of the work is done, from 0 to 1.
pub(crate) fn progress(fraction: f32) {
    LISTENER.with_borrow(|listener| {
        if let Some(listener) = listener {
            // A listener that throws must not stop the solver.
            drop(listener.call1(&JsValue::NULL, &fraction.into()));
        }
    });
}

#[wasm_bindgen(js_name = onProgress)]
pub fn on_progress(
    #[wasm_bindgen(unchecked_param_type = "(fraction: number) => void")] listener: Function,
) {
    LISTENER.set(Some(listener));
}

/// A trap carries no message, so the console gets the place for a bug report. Only a quick build
/// gets this far: the full one leaves the places out.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        if let Some(place) = panic.location() {
            web_sys::console::error_2(&place.file().into(), &place.line().into());
        }
    }));
}
