//! The process's memory: huge pages where they pay, and a clear error when there is no more.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

use crate::status::Status;

/// The system's allocator, but with our error and exit status where Rust would abort.
struct Reporting;

#[global_allocator]
static ALLOCATOR: Reporting = Reporting;

// SAFETY: every call goes to `System` unchanged, under the same contract, and none unwinds.
unsafe impl GlobalAlloc for Reporting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        granted(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        granted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: see above.
        granted(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: see above.
        unsafe { System.dealloc(block, layout) }
    }
}

fn granted(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        // Standard error has no buffer, so this allocates nothing.
        _ = std::io::stderr().write_all(
            b"error: out of memory. Use a smaller grid, or raise this process's memory limit.\n",
        );
        std::process::exit(Status::Unable.code().into());
    }
    if size >= OWN_MAPPING_FROM {
        advise_huge_pages(block, size);
    }
    block
}

/// A block of this size lies outside the heap. It is the largest threshold that glibc accepts.
const OWN_MAPPING_FROM: usize = 32 << 20;

/// Asks for huge pages in all the pages that a block touches, which for a block outside the heap is
/// its whole mapping. Advice for only a part would split the mapping, and `realloc` would then copy it.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn advise_huge_pages(block: *mut u8, size: usize) {
    // SAFETY: `sysconf` only reads a number.
    let page_size = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
    let offset = block.addr() % page_size;
    // SAFETY: `MADV_HUGEPAGE` changes no contents, whatever the range.
    unsafe { libc::madvise(block.wrapping_sub(offset).cast(), offset + size, libc::MADV_HUGEPAGE) };
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn advise_huge_pages(_: *mut u8, _: usize) {}

/// Makes the next few dozen megabytes that are allocated lie in huge pages, where possible.
///
/// Page faults cost more than solving does: touching 2 MB takes about ten times as long in small
/// pages as in one huge page, and many Linux systems give huge pages only on request.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn prefer_huge_pages() {
    use rustix::process::{Resource, getrlimit};

    const HUGE_PAGE: usize = 2 << 20;
    const RESERVE: usize = 64 << 20;
    /// `malloc` writes just past this block, which spoils one huge page: let it be a far one.
    const FIRST_BLOCK: usize = 30 << 20;
    const USUAL_RESERVE: i32 = 128 << 10;

    // The reserve is never touched, but would count against a limit.
    if [Resource::As, Resource::Data].into_iter().any(|kind| getrlimit(kind).current.is_some()) {
        return;
    }
    // SAFETY: `mallopt` and `sbrk(0)` only set and read numbers, `MADV_HUGEPAGE` changes no
    // contents whatever the range, and the block from `malloc` is never read or written.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, OWN_MAPPING_FROM as i32);
        libc::mallopt(libc::M_TOP_PAD, RESERVE as i32);
        // Too large for the heap so far, this block makes it grow by the reserve.
        let start = std::hint::black_box(libc::malloc(FIRST_BLOCK));
        libc::mallopt(libc::M_TOP_PAD, USUAL_RESERVE);
        // Otherwise freeing the rest of the block would hand the reserve back.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * RESERVE as i32);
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
