//! Parlor: three games for the terminal.

fn main() -> std::process::ExitCode {
    parlor::run()
}
