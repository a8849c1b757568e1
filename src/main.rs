//! The `flipquine` command, which is in `cli/`.

fn main() -> std::process::ExitCode {
    flipquine::run_command()
}
