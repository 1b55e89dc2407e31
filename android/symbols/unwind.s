// Rust's standard library links an unwinder even when panics abort. Only a backtrace can reach it, and finds the
// stack empty. The rest traps.

.macro define name
    .globl \name
    .hidden \name
    \name:
.endm

define _Unwind_Backtrace
    mov w0, #5 // _URC_END_OF_STACK
    ret

.irp name, DeleteException, FindEnclosingFunction, GetCFA, GetDataRelBase, GetIP, GetIPInfo, GetLanguageSpecificData
    define _Unwind_\name
.endr
.irp name, GetRegionStart, GetTextRelBase, RaiseException, Resume, SetGR, SetIP
    define _Unwind_\name
.endr
    brk #1
