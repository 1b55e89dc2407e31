//! Asks the processor for memory that the search will soon read, so that it can work while it waits.

/// Starts bringing a value into the processor's cache.
#[inline(always)]
pub(super) fn prefetch<T>(_value: *const T) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can see.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_value.cast());
    }
}
