//! Time limits and reports of progress.

#[cfg(target_arch = "wasm32")]
use crate::wasm::host::now_ms;
#[cfg(target_arch = "wasm32")]
pub(crate) use crate::wasm::host::progress;

#[cfg(not(target_arch = "wasm32"))]
fn now_ms() -> f64 {
    static START: std::sync::LazyLock<std::time::Instant> =
        std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// Tells whoever waits how much of the work is done, from 0 to 1. Only a browser listens.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn progress(_fraction: f32) {}

/// The moment at which a search gives up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadline {
    start_ms: f64,
    limit_ms: f64,
}

impl Deadline {
    pub(crate) fn after_ms(limit_ms: f64) -> Self {
        Self {
            start_ms: now_ms(),
            limit_ms,
        }
    }

    /// Also reports the share of the time used. It calls the host: ask once in thousands of steps.
    pub(crate) fn has_passed(&self) -> bool {
        let used = now_ms() - self.start_ms;
        progress((used / self.limit_ms) as f32);
        used >= self.limit_ms
    }
}
