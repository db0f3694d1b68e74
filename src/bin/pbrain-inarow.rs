//! The engine, over the Gomocup protocol.

fn main() -> std::process::ExitCode {
    inarow::run_brain()
}
