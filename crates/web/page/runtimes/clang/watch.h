/* Comes before every program, and lets the page stop it and hear the library's complaints. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
__attribute__((import_module("page"), import_name("tick"))) void __page_tick(void);
__attribute__((import_module("page"), import_name("assertion"))) void __page_assertion(const char*);

/* The compiler puts a call to this into every basic block. */
__attribute__((used, noinline, no_sanitize("coverage", "undefined"))) void __sanitizer_cov_trace_pc(void) {
    static unsigned blocks;
    if (!(++blocks & 0xffff)) __page_tick();
}
#ifdef __cplusplus
}
#endif

/* One precompiled header serves both builds, so the assertions are in both. Only an inspected run heeds them. */
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) __page_assertion(message)
