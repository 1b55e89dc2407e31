//! The desktop program.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(not(target_os = "android"))]
    return checkers::desktop::run();
    #[cfg(target_os = "android")]
    std::process::ExitCode::SUCCESS
}
