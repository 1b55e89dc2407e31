//! The markup in `ui/`, as the build script compiles it.

slint::include_modules!();
