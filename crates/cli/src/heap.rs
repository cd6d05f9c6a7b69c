//! Asks for huge pages, because page faults cost more than solving does.
//!
//! Touching 2 MB takes about ten times as long in small pages as in one huge page, and many Linux
//! systems give huge pages only on request. Elsewhere this does nothing.

/// Makes the next few dozen megabytes that are allocated lie in huge pages, where possible.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub fn prefer_huge_pages() {
    const HUGE_PAGE: usize = 2 << 20;
    const RESERVE: usize = 64 << 20;
    /// `malloc` writes just past this block, which spoils one huge page: let it be a far one.
    const FIRST_BLOCK: usize = 30 << 20;
    /// The largest threshold that glibc accepts.
    const OWN_MAPPING_FROM: i32 = 32 << 20;

    // SAFETY: `mallopt` and `sbrk(0)` only set and read numbers, `MADV_HUGEPAGE` changes no
    // contents whatever the range, and the block from `malloc` is never read or written.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, OWN_MAPPING_FROM);
        libc::mallopt(libc::M_TOP_PAD, RESERVE as i32);
        // Too large for the heap so far, this block makes it grow by the reserve.
        let start = std::hint::black_box(libc::malloc(FIRST_BLOCK));
        let end = libc::sbrk(0).addr();
        let boundary = start.addr().next_multiple_of(HUGE_PAGE);
        if !start.is_null() && boundary < end {
            libc::madvise(start.with_addr(boundary), end - boundary, libc::MADV_HUGEPAGE);
            // What stays of the block pads the heap to where huge pages can begin.
            std::hint::black_box(libc::realloc(start, boundary - start.addr() + 1));
        }
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn prefer_huge_pages() {}
