/* Comes before every program, and lets the page stop it and hear the complaints of the library and the sanitizer. */
#pragma once

#include "qsort.h"

/* See widths.ts. */
typedef long int64_t__renamed;
typedef unsigned long uint64_t__renamed;
typedef long long int64_t__widened;
typedef unsigned long long uint64_t__widened;

#ifdef __cplusplus
extern "C" {
#endif
__attribute__((import_module("page"), import_name("tick"))) void __page_tick(void);
__attribute__((import_module("page"), import_name("assertion"))) void __page_assertion(const char*);
/* See markers.ts. */
__attribute__((import_module("page"), import_name("enter"))) int __page_enter(void);
__attribute__((import_module("page"), import_name("leave"))) void __page_leave(int*);
__attribute__((import_module("page"), import_name("at"))) void __page_at(int);

/* In an inspected build, the compiler puts a call to this into every basic block. */
__attribute__((used, noinline, no_sanitize("coverage", "undefined"))) void __sanitizer_cov_trace_pc(void) {
    static unsigned blocks;
    if (!(++blocks & 0xffff)) __page_tick();
}

/* The sanitizer calls these in place of its own library, which this toolchain lacks. */
#define __PAGE_HANDLER(fault, words) \
    __attribute__((used, no_sanitize("coverage", "undefined"))) void __ubsan_handle_##fault##_minimal(void) { \
        __page_assertion(words); \
    }
__PAGE_HANDLER(out_of_bounds, "array index out of bounds")
__PAGE_HANDLER(add_overflow, "signed integer overflow in an addition")
__PAGE_HANDLER(sub_overflow, "signed integer overflow in a subtraction")
__PAGE_HANDLER(mul_overflow, "signed integer overflow in a multiplication")
__PAGE_HANDLER(negate_overflow, "signed integer overflow in a negation")
__PAGE_HANDLER(divrem_overflow, "division by zero, or one that overflows")
__PAGE_HANDLER(shift_out_of_bounds, "a shift that is negative or too far")
__PAGE_HANDLER(missing_return, "a function reached its end without returning a value")
__PAGE_HANDLER(builtin_unreachable, "code that is marked unreachable was reached")
__PAGE_HANDLER(vla_bound_not_positive, "an array whose length is not positive")
__PAGE_HANDLER(float_cast_overflow, "a floating-point value that does not fit its integer type")
__PAGE_HANDLER(load_invalid_value, "a bool or an enum that holds no valid value")
__PAGE_HANDLER(type_mismatch, "use of a null or misaligned pointer")
__PAGE_HANDLER(pointer_overflow, "pointer arithmetic that overflows, or starts from null")
__PAGE_HANDLER(alignment_assumption, "use of a misaligned pointer")
__PAGE_HANDLER(invalid_builtin, "a built-in function was given 0")
__PAGE_HANDLER(nonnull_arg, "a null pointer as an argument")
__PAGE_HANDLER(nonnull_return, "a null pointer as a result")
#ifdef __cplusplus
}
#endif

/* One precompiled header serves both builds, so the assertions are in both. Only an inspected run stops at them. */
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) __page_assertion(message)
