//! Compiles the markup in `ui/`, with its translations.

use slint_build::{CompileError, CompilerConfiguration, DefaultTranslationContext};

fn main() -> Result<(), CompileError> {
    // Tests find elements through the debug information.
    let debug = std::env::var("PROFILE").is_ok_and(|profile| profile == "debug");
    let config = CompilerConfiguration::new()
        .with_debug_info(debug)
        .with_bundled_translations("ui/lang")
        .with_default_translation_context(DefaultTranslationContext::None);
    slint_build::compile_with_config("ui/app.slint", config)
}
