//! The desktop program.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(not(target_os = "android"))]
    if let Err(error) = checkers::platform::desktop::run() {
        eprintln!("error: cannot open a window: {error}");
        return std::process::ExitCode::FAILURE;
    }
    std::process::ExitCode::SUCCESS
}
