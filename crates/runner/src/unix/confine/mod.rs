//! Makes and starts the command for a run that the system keeps to its `Access`.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod powers;
#[cfg(any(test, not(target_os = "linux")))]
mod seatbelt;
#[cfg(target_os = "linux")]
mod starter;

#[cfg(not(target_os = "linux"))]
pub use self::seatbelt::{command, spawn};
#[cfg(target_os = "linux")]
pub use self::{linux::command, starter::spawn};
