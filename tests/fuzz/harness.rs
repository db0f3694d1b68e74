//! Hands libFuzzer's inputs to the reader that `INAROW_FUZZ` names.

#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    static TARGET: std::sync::LazyLock<inarow::fuzz::Target> = std::sync::LazyLock::new(|| {
        let name = std::env::var("INAROW_FUZZ").unwrap_or_default();
        inarow::fuzz::Target::named(&name).expect("INAROW_FUZZ names a target in src/fuzz.rs")
    });
    TARGET.check(input);
});

#[cfg(not(fuzzing))]
fn main() {
    eprintln!("Build this with `--cfg fuzzing`, as docs/contributing.md shows.");
}
