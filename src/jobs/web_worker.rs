//! What the engine's WebAssembly module offers to `web/src/workers/engine.ts`.

use wasm_bindgen::prelude::*;

use super::AnyJob;
use crate::engine::{StopFlag, bench};
use crate::rules::Preset;

#[wasm_bindgen(raw_module = "#worker-host")]
extern "C" {
    #[wasm_bindgen(js_name = isCancelled)]
    fn is_cancelled() -> bool;
    #[wasm_bindgen(js_name = postAnswer)]
    fn post_answer(json: String);
    #[wasm_bindgen(js_name = notePanic)]
    fn note_panic(message: &str);
}

#[wasm_bindgen(js_name = runJob)]
pub fn run_job(json: &str) -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| note_panic(panic.payload_as_str().unwrap_or("?"))));
    serde_json::from_str::<AnyJob>(json)?.run_as_json(StopFlag::polling(is_cancelled), post_answer);
    Ok(())
}

/// What `inarow bench --json` prints.
#[wasm_bindgen]
pub fn bench() -> String {
    let measured = bench::run(Preset::Gomoku.variant(), bench::DEPTH, std::num::NonZeroUsize::MIN);
    measured.expect("the bench is made for Gomoku").json()
}
