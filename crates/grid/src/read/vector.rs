//! Decodes a row in the judge's exact format, 64 bytes at a time.
//!
//! Anything else is declined and left to the plain decoder, which alone reports faults.

use fearless_simd::{dispatch, mask8x64, prelude::*, u8x64};

use crate::notation::Notation;
use crate::{Backend, Lake};

const LANES: usize = 64;

/// Decodes `line` into the start of `cells`, which only grows, and returns how many there are.
pub fn decode(
    backend: Backend,
    notation: Notation,
    line: &[u8],
    cells: &mut Vec<u8>,
) -> Option<usize> {
    if backend.level().is_fallback() || line.is_empty() {
        return None;
    }
    if cells.len() < line.len() + LANES {
        cells.resize(line.len() + LANES, 0);
    }
    match notation {
        Notation::Letters => dispatch!(backend.level(), simd => letters(simd, line, cells)),
        Notation::Numbers { highest } => {
            dispatch!(backend.level(), simd => numbers(simd, line, highest, cells))
        }
    }
}

#[inline(always)]
fn letters<S: Simd>(simd: S, line: &[u8], cells: &mut [u8]) -> Option<usize> {
    let (whole, last) = chunks(line, b'.');
    let mut known = mask8x64::splat(simd, true);
    for (index, cells) in cells.as_chunks_mut::<LANES>().0[..=whole.len()].iter_mut().enumerate() {
        let bytes = u8x64::load_array_ref(simd, whole.get(index).unwrap_or(&last));
        let (ice, swan) = (bytes.simd_eq(b'X'), bytes.simd_eq(b'L'));
        known &= ice | swan | bytes.simd_eq(b'.');
        let afloat = swan.select(u8x64::splat(simd, Lake::SWAN), u8x64::splat(simd, Lake::WATER));
        ice.select(u8x64::splat(simd, Lake::ICE), afloat).store_slice(cells);
    }
    known.all_true().then_some(line.len())
}

/// Keeps the last digit of each number. A digit after a digit must be the `0` of `10`.
#[inline(always)]
fn numbers<S: Simd>(simd: S, line: &[u8], highest: u8, cells: &mut [u8]) -> Option<usize> {
    let (whole, last) = chunks(line, b' ');
    let (mut count, mut faults) = (0, 0);
    let (mut digit_before, mut one_before) = (0, 0);
    for (index, chunk) in whole.iter().chain([&last]).enumerate() {
        let bytes = u8x64::from_slice(simd, chunk);
        let values = bytes - b'0';
        let digits = values.simd_le(highest.min(9)).to_bitmask();
        let ones = values.simd_eq(1).to_bitmask();
        let digit_next = line.get((index + 1) * LANES).is_some_and(u8::is_ascii_digit);

        let second_digits = digits & (digits << 1 | digit_before);
        let tens = values.simd_eq(0).to_bitmask() & (ones << 1 | one_before);
        faults |= !(digits | bytes.simd_eq(b' ').to_bitmask());
        faults |= if highest == 10 { second_digits & !tens } else { second_digits };

        let ends = digits & !(digits >> 1 | u64::from(digit_next) << 63);
        let values = mask8x64::from_bitmask(simd, tens).select(u8x64::splat(simd, 10), values);
        let packed = values.compress(mask8x64::from_bitmask(simd, ends));
        packed.store_slice(&mut cells[count..count + LANES]);
        count += ends.count_ones() as usize;
        (digit_before, one_before) = (digits >> 63, ones >> 63);
    }
    (faults == 0).then_some(count)
}

/// The line's whole chunks, and the rest padded to one more.
#[inline(always)]
fn chunks(line: &[u8], padding: u8) -> (&[[u8; LANES]], [u8; LANES]) {
    let (whole, rest) = line.as_chunks();
    let mut last = [padding; LANES];
    last[..rest.len()].copy_from_slice(rest);
    (whole, last)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Declining a row changes no result, so only this test sees the fast path being lost.
    #[test]
    fn clean_rows_of_every_length_take_the_vector_path() {
        for backend in Backend::available() {
            for (notation, words, separator) in [
                (Notation::Letters, &[(".", 0), ("X", 1), ("L", 2)][..], ""),
                (
                    Notation::Numbers { highest: 10 },
                    &[("10", 10), ("1", 1), ("0", 0), ("9", 9)],
                    " ",
                ),
                (Notation::Numbers { highest: 1 }, &[("1", 1), ("0", 0), ("1", 1)], " "),
            ] {
                for length in 1..600 {
                    let (words, values): (Vec<&str>, Vec<u8>) =
                        words.iter().copied().cycle().take(length).unzip();
                    let mut cells = Vec::new();
                    let count =
                        decode(backend, notation, words.join(separator).as_bytes(), &mut cells);
                    let expected = (backend.name() != "plain").then_some(&values[..]);
                    assert_eq!(count.map(|count| &cells[..count]), expected, "{}", backend.name());
                }
            }
        }
    }

    #[test]
    fn a_fault_in_any_lane_is_declined() {
        for (notation, padding, faults) in [
            (Notation::Letters, "X", &["x", " ", "\0"][..]),
            (
                Notation::Numbers { highest: 10 },
                " ",
                &["11", "20", "00", "100", "101", "110", "/", ":"],
            ),
            (Notation::Numbers { highest: 1 }, " ", &["2", "10", "01"]),
        ] {
            for (offset, fault) in
                (0..200).flat_map(|offset| faults.iter().map(move |fault| (offset, fault)))
            {
                let line = format!("{}{fault}{}", padding.repeat(offset), padding.repeat(70));
                assert_eq!(
                    decode(Backend::best(), notation, line.as_bytes(), &mut Vec::new()),
                    None,
                    "{line:?}"
                );
            }
        }
    }
}
