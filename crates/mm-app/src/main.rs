//! The `mastermind` command.

fn main() -> std::process::ExitCode {
    mm_app::run(std::env::args_os())
}
