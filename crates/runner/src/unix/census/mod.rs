//! Finds a program's living processes, and what they use.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
mod marked;

#[cfg(target_os = "linux")]
pub use linux::Census;
#[cfg(not(target_os = "linux"))]
pub use marked::Census;
