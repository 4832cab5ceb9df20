//! The `ponnuki` program.

fn main() -> std::process::ExitCode {
    ponnuki::run(std::env::args_os())
}
