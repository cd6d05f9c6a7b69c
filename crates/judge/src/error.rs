//! Why no verdict could be given.

/// Why no verdict could be given. A program that runs and fails is a [`Report`](crate::Report).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error<E> {
    /// The host failed.
    #[error(transparent)]
    Host(E),
}
