//! How a grid is printed and parsed.

/// Gives a grid type its text form.
macro_rules! impl_text {
    ($grid:ty) => {
        impl std::fmt::Display for $grid {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                Self::NOTATION.write(&self.to_cells(), f)
            }
        }

        impl std::fmt::Debug for $grid {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}\n{self}", stringify!($grid))
            }
        }

        impl std::str::FromStr for $grid {
            type Err = $crate::ReadError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::Reader::new().read(text.as_bytes()).map(|reading| reading.grid)
            }
        }
    };
}
pub(crate) use impl_text;
