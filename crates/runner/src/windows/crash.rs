//! A Windows program that crashes exits with the code of its exception.

const CAUSES: &[(u32, &str)] = &[
    (0x8000_0003, "breakpoint"),
    (0xC000_0005, "access violation"),
    (0xC000_0017, "no memory"),
    (0xC000_001D, "illegal instruction"),
    (0xC000_008C, "array bounds exceeded"),
    (0xC000_008E, "floating-point division by zero"),
    (0xC000_0094, "integer division by zero"),
    (0xC000_0095, "integer overflow"),
    (0xC000_0096, "privileged instruction"),
    (0xC000_00FD, "stack overflow"),
    (0xC000_0135, "a DLL was not found"),
    (0xC000_0139, "a DLL lacks a function"),
    (0xC000_0374, "heap corruption"),
    // Named for an overrun of the stack, but `abort` and every other fast failure use it too.
    (0xC000_0409, "aborted"),
    (0xE06D_7363, "uncaught C++ exception"),
];

pub fn in_words(code: i32) -> String {
    let number = code.cast_unsigned();
    match CAUSES.iter().find(|&&(known, _)| known == number) {
        Some((_, cause)) => format!("{cause} ({number:#010X})"),
        None if number >> 28 == 0xC => format!("exception {number:#010X}"),
        None => format!("exit status: {code}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crashes_are_put_in_words_and_plain_exits_are_not() {
        assert_eq!(in_words(-1_073_741_571), "stack overflow (0xC00000FD)");
        assert_eq!(in_words(0xC000_0420_u32.cast_signed()), "exception 0xC0000420");
        assert_eq!([in_words(3), in_words(-1)], ["exit status: 3", "exit status: -1"]);
    }
}
