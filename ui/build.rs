//! Compiles the markup.

fn main() -> Result<(), slint_build::CompileError> {
    // Tests find elements through the debug information.
    let debug = std::env::var("PROFILE").as_deref() == Ok("debug");
    let config = slint_build::CompilerConfiguration::new().with_debug_info(debug);
    slint_build::compile_with_config("app.slint", config)
}
