//! A cause is read from where the runtime writes, and never from a word that the program chose.

#[path = "../../../fuzz/src/properties/traces.rs"]
mod fuzz_property;

use std::fs;

use meltgrid_judge::runs::trace::{Cause, File, lacks_memory};
use meltgrid_judge::{Ending, Outcome, Runtime, runs::source};

fn crash(exit_code: Option<i32>, stderr: &str) -> Outcome {
    let mut outcome = Outcome::new(Ending::Crashed(String::new()), "");
    (outcome.exit_code, outcome.stderr) = (exit_code, stderr.into());
    outcome
}

fn python(exception: &str) -> String {
    format!(
        "Traceback (most recent call last):\n  File \"a\", line 1, in f\n    f()\n{exception}\n"
    )
}

fn java(exception: &str) -> String {
    format!("Exception in thread \"main\" {exception}\n\tat Main.main(a:1)\n")
}

#[test]
fn only_the_runtime_can_say_that_memory_ran_out() {
    let (node, cpp) = (
        "FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory",
        "terminate called after throwing an instance of 'std::bad_alloc'",
    );
    for (runtime, exit_code, stderr, is_so) in [
        (Runtime::CPython, Some(1), python("MemoryError"), true),
        (Runtime::CPython, Some(1), python("ValueError: is this a MemoryError?"), false),
        (Runtime::CPython, Some(1), python("ValueError: see\nMemoryError"), false),
        (Runtime::CPython, Some(1), "MemoryError".into(), false),
        (Runtime::Jvm, Some(1), java("java.lang.OutOfMemoryError: Java heap space"), true),
        (Runtime::Jvm, Some(1), java("java.lang.Error: java.lang.OutOfMemoryError"), false),
        (Runtime::Node, None, node.into(), true),
        (Runtime::Node, Some(1), node.into(), false),
        (Runtime::C, None, cpp.into(), true),
        (
            Runtime::C,
            None,
            "libc++abi: terminating due to uncaught exception of type std::bad_alloc: x".into(),
            true,
        ),
        (Runtime::C, None, "was that std::bad_alloc?".into(), false),
        (Runtime::Rust, None, "memory allocation of 9 bytes failed".into(), true),
    ] {
        for runtime in [Some(runtime), None] {
            assert_eq!(lacks_memory(runtime, &crash(exit_code, &stderr)), is_so, "{stderr}");
        }
    }
}

#[test]
fn a_cause_comes_from_the_type_of_an_exception() {
    let library = "/usr/include/c++/v1/vector:1436: assertion __n < size() failed: vector[] index out of bounds";
    for (runtime, stderr, cause) in [
        (Runtime::CPython, python("RecursionError: too deep"), Cause::DeepRecursion),
        (Runtime::CPython, python("KeyError: 'RecursionError'"), Cause::Exception),
        (Runtime::Jvm, java("java.lang.StackOverflowError"), Cause::DeepRecursion),
        (Runtime::Jvm, java("java.lang.Error: no FileNotFoundException"), Cause::Exception),
        (
            Runtime::Node,
            "Error: Maximum call stack, ENOENT\n    at f (a:1:1)".into(),
            Cause::Exception,
        ),
        (
            Runtime::Rust,
            "thread 'main' panicked at a:1:1:\nstack overflow".into(),
            Cause::Exception,
        ),
        (Runtime::C, library.into(), Cause::OutOfBounds),
        (
            Runtime::C,
            "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector"
                .into(),
            Cause::Exception,
        ),
        (
            Runtime::C,
            "a:1:1: runtime error: load of address 0xbebebebebebebebe".into(),
            Cause::Uninitialised,
        ),
    ] {
        assert_eq!(File::new(runtime, "a", "x").error(&stderr).unwrap().cause, cause, "{stderr}");
    }
}

#[test]
fn a_refusal_is_told_from_an_accident() {
    for (runtime, text, exit_code, stderr, is_accident) in [
        (Runtime::CPython, "exit(1)", Some(1), String::new(), false),
        (Runtime::CPython, "assert n > 1", Some(1), python("AssertionError"), false),
        (Runtime::CPython, "raise ValueError()", Some(1), python("ValueError"), false),
        (Runtime::CPython, "assert grid[9]", Some(1), python("IndexError: x"), true),
        (Runtime::Jvm, "throw new Error();", Some(1), java("java.lang.Error"), false),
        (
            Runtime::Jvm,
            "a[9] = 0;",
            Some(1),
            java("java.lang.ArrayIndexOutOfBoundsException"),
            true,
        ),
        (Runtime::C, "assert(n);", None, "x: a:1: int main(): Assertion `n' failed.".into(), false),
        (Runtime::C, "return 43;", Some(43), String::new(), false),
        (Runtime::C, "*p = 0;", None, String::new(), true),
    ] {
        let file = File::new(runtime, "a", text);
        assert_eq!(file.is_accident(&crash(exit_code, &stderr)), is_accident, "{text}");
    }
}

#[test]
fn a_source_is_decoded_whole_or_not_at_all() {
    assert_eq!(source::decode(b"a\rb\r\n\xba\xae\n").as_deref(), Some("a\nb\n벽\n"));
    assert_eq!(source::decode(b"caf\xe9 \n"), None);
}

#[test]
fn fuzz_seeds_replay() {
    let seeds = Vec::from_iter(fs::read_dir("../../fuzz/seeds/trace").unwrap());
    assert!(!seeds.is_empty());
    seeds
        .into_iter()
        .for_each(|seed| fuzz_property::trace(&fs::read(seed.unwrap().path()).unwrap()));
}

#[test]
fn a_stack_full_of_calls_is_a_recursion_here_and_in_the_page() {
    let file = File::new(Runtime::C, "a.cpp", "int f() { return f(); }");
    for complaint in [
        "==1==ERROR: AddressSanitizer: stack-overflow on address 0x7f",
        "a.cpp: runtime error: stack-overflow",
    ] {
        let cause = |calls: usize| {
            let frames = "    #0 0x1 in f a.cpp:1\n".repeat(calls);
            file.error(&format!("{complaint}\n{frames}")).map(|trace| trace.cause)
        };
        assert_eq!((cause(2), cause(200)), (None, Some(Cause::DeepRecursion)), "{complaint}");
    }
}
