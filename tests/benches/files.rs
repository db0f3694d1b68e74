//! Times `inarow show` on large files, from its start to its exit.
//!
//! Files named as arguments are timed too.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

fn main() {
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if !env::args().any(|word| word == "--bench") {
        return;
    }
    for path in env::args().skip(1).filter(|word| !word.starts_with('-')) {
        time(&path, path.as_ref());
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.sgf");
    for nodes in [10_000, 100_000, 900_000, 1_100_000] {
        for (shape, node) in [("deep", ";C[deep]"), ("wide", "(;W[ig]N[a])")] {
            fs::write(&path, format!("(;RU[4];B[hh]{})", node.repeat(nodes))).unwrap();
            time(&format!("{nodes} nodes, {shape}"), &path);
        }
    }
}

fn time(name: &str, path: &Path) {
    let run = |_| {
        let started = Instant::now();
        let output =
            Command::new(env!("CARGO_BIN_EXE_inarow")).arg("show").arg(path).output().unwrap();
        (started.elapsed(), if output.status.success() { "opened" } else { "refused" })
    };
    let mut runs: Vec<_> = (0..9).map(run).collect();
    runs.sort_unstable();
    let ((median, verb), kilobytes) = (runs[4], fs::metadata(path).unwrap().len() / 1_000);
    println!("{name}, {kilobytes} KB: {verb} in {median:.1?}");
}
