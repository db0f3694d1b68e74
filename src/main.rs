//! The `inarow` program.

fn main() -> std::process::ExitCode {
    inarow::run_program()
}
