//! Decodes a row 64 bytes at a time: in the judge's format, with tabs, commas or semicolons between
//! its cells, or as zeros and ones without spaces.
//!
//! Anything else is declined and left to the plain decoder, which alone reports faults.

use fearless_simd::{dispatch, mask8x64, prelude::*, u8x32, u8x64, u16x16};

use crate::Backend;
use crate::notation::{ICE, Notation, SWAN, WATER};

const LANES: usize = 64;
/// A line may use one of these, and spaces. It must follow its cell directly, since two in a row
/// have lost a cell.
const SEPARATORS: &[u8] = b" \t,;";

/// Decodes `line` into the start of `cells`, which only grows, and returns how many there are.
pub fn decode(
    backend: Backend,
    notation: Notation,
    line: &[u8],
    cells: &mut Vec<u8>,
) -> Option<usize> {
    if backend.is_plain() || line.is_empty() {
        return None;
    }
    if cells.len() < line.len() + 3 * LANES {
        cells.resize(line.len() + 3 * LANES, 0);
    }
    match notation {
        Notation::Letters if line.get(1).is_some_and(|byte| SEPARATORS.contains(byte)) => {
            dispatch!(backend.level(), simd => parted_letters(simd, line, cells))
        }
        Notation::Letters => dispatch!(backend.level(), simd => letters(simd, line, cells)),
        Notation::Numbers { highest: 1 } if line.get(1).is_some_and(u8::is_ascii_digit) => {
            dispatch!(backend.level(), simd => packed_bits(simd, line, cells))
        }
        Notation::Numbers { highest } => {
            dispatch!(backend.level(), simd => digits(simd, line, highest, cells))
                .or_else(|| dispatch!(backend.level(), simd => numbers(simd, line, highest, cells)))
        }
    }
}

#[inline(always)]
fn letters<S: Simd>(simd: S, line: &[u8], cells: &mut [u8]) -> Option<usize> {
    let (whole, last) = chunks(line, b'.');
    let mut known = mask8x64::splat(simd, true);
    for (index, cells) in cells.as_chunks_mut::<LANES>().0[..=whole.len()].iter_mut().enumerate() {
        let bytes = u8x64::load_array_ref(simd, whole.get(index).unwrap_or(&last));
        let (values, is_letter) = letter_values(bytes);
        known &= is_letter;
        values.store_slice(cells);
    }
    known.all_true().then_some(line.len())
}

#[inline(always)]
fn parted_letters<S: Simd>(simd: S, line: &[u8], cells: &mut [u8]) -> Option<usize> {
    let (whole, last) = chunks(line, b' ');
    let (mut count, mut faults, mut letter_before) = (0, 0, 0);
    for chunk in whole.iter().chain([&last]) {
        let bytes = u8x64::from_slice(simd, chunk);
        let (values, is_letter) = letter_values(bytes);
        let letters = is_letter.to_bitmask();
        let separators = bytes.simd_eq(line[1]).to_bitmask() & (letters << 1 | letter_before);
        faults |= !(letters | separators | bytes.simd_eq(b' ').to_bitmask());
        values.compress(is_letter).store_slice(&mut cells[count..count + LANES]);
        count += letters.count_ones() as usize;
        letter_before = letters >> 63;
    }
    (faults == 0).then_some(count)
}

#[inline(always)]
fn letter_values<S: Simd>(bytes: u8x64<S>) -> (u8x64<S>, mask8x64<S>) {
    let (ice, swan, simd) = (bytes.simd_eq(b'X'), bytes.simd_eq(b'L'), bytes.simd);
    let afloat = swan.select(u8x64::splat(simd, SWAN), u8x64::splat(simd, WATER));
    (ice.select(u8x64::splat(simd, ICE), afloat), ice | swan | bytes.simd_eq(b'.'))
}

#[inline(always)]
fn packed_bits<S: Simd>(simd: S, line: &[u8], cells: &mut [u8]) -> Option<usize> {
    let (whole, last) = chunks(line, b'0');
    let mut known = mask8x64::splat(simd, true);
    for (chunk, cells) in whole.iter().chain([&last]).zip(cells.chunks_exact_mut(LANES)) {
        let values = u8x64::from_slice(simd, chunk) - b'0';
        known &= values.simd_le(1);
        values.store_slice(cells);
    }
    known.all_true().then_some(line.len())
}

/// Where every cell is one digit and one space, each pair of bytes less `0 ` is the cell's value.
#[inline(always)]
fn digits<S: Simd>(simd: S, line: &[u8], highest: u8, cells: &mut [u8]) -> Option<usize> {
    let (whole, rest) = line.as_chunks::<LANES>();
    let mut last: [u8; LANES] = std::array::from_fn(|at| b"0 "[at % 2]);
    last[..rest.len()].copy_from_slice(rest);
    let (zero, highest) = (u16::from_ne_bytes(*b"0 "), u16::from(highest.min(9)));
    for (chunk, cells) in whole.iter().chain([&last]).zip(cells.chunks_exact_mut(LANES / 2)) {
        let low = u8x32::from_slice(simd, &chunk[..32]).bitcast::<u16x16<S>>() - zero;
        let high = u8x32::from_slice(simd, &chunk[32..]).bitcast::<u16x16<S>>() - zero;
        if !(low.simd_le(highest) & high.simd_le(highest)).all_true() {
            return None;
        }
        let values: u8x32<S> = low.narrow(high);
        values.store_slice(cells);
    }
    Some(line.len().div_ceil(2))
}

/// Keeps the last digit of each number. A digit after a digit must be the `0` of `10`.
///
/// The line is copied between spaces, so that each byte's neighbours are one unaligned load away.
/// No two bytes side by side both end a number, so each pair is merged into one byte before the
/// gaps are closed, which halves the costliest step:
///
/// ```text
///   text      7 _  1 0  _ 1  0 _  1 0  _ 3
///   ends      8 .  . 11 . .  11 . . 11 . 4      each value plus 1, and 0 for none
///   pairs     8    11   .    11   11   4
/// ```
///
/// The cells overwrite the copy from behind, and never catch up with the bytes still to be read.
#[inline(always)]
fn numbers<S: Simd>(simd: S, line: &[u8], highest: u8, cells: &mut [u8]) -> Option<usize> {
    let separator = *line.iter().take(3).find(|byte| SEPARATORS.contains(byte)).unwrap_or(&b' ');
    let (start, end) = (LANES, LANES + line.len());
    cells[start - 1] = b' ';
    cells[start..end].copy_from_slice(line);
    cells[end..=end + LANES].fill(b' ');

    let (mut count, mut largest) = (0, u8x64::splat(simd, 0));
    for at in (start..end).step_by(LANES) {
        let text = &cells[at - 1..at + LANES + 1];
        let before = u8x64::from_slice(simd, &text[..LANES]) - b'0';
        let bytes = u8x64::from_slice(simd, &text[1..=LANES]);
        let after = u8x64::from_slice(simd, &text[2..]) - b'0';
        let (digit, follows_digit, none) = (bytes - b'0', before.simd_le(9), u8x64::splat(simd, 0));
        // All but a number counts as 255: too high for anything but a gap, and 0 once 1 is added.
        let ten = (before.simd_eq(1) & digit.simd_eq(0)).select(u8x64::splat(simd, 10), !none);
        let number = follows_digit.select(ten, digit.simd_le(9).select(digit, !none));
        let is_gap = bytes.simd_eq(b' ') | (bytes.simd_eq(separator) & follows_digit);
        largest = largest.max(is_gap.select(none, number));
        let (low, high) = after.simd_le(9).select(none, number + 1).split();
        let (low, high) = (low.bitcast::<u16x16<S>>(), high.bitcast::<u16x16<S>>());
        let pairs: u8x32<S> = (low | low >> 8).narrow(high | high >> 8);
        let is_cell = pairs.simd_ne(0);
        let found = is_cell.to_bitmask().count_ones() as usize;
        let packed = if found == 32 { pairs } else { pairs.compress(is_cell) };
        (packed - 1).store_slice(&mut cells[count..count + 32]);
        count += found;
    }
    largest.simd_le(highest).all_true().then_some(count)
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
            let letters = &[(".", 0), ("X", 1), ("L", 2)][..];
            let heights = &[("10", 10), ("1", 1), ("0", 0), ("9", 9)][..];
            let bits = &[("1", 1), ("0", 0), ("1", 1)][..];
            let kinds = [
                (Notation::Letters, letters),
                (Notation::Numbers { highest: 10 }, heights),
                (Notation::Numbers { highest: 1 }, bits),
            ];
            let separated = kinds.into_iter().flat_map(|(notation, words)| {
                [" ", "\t", ",", "; "].map(|separator| (notation, words, separator))
            });
            let packed = [kinds[0], kinds[2]].map(|(notation, words)| (notation, words, ""));
            for (notation, words, separator) in separated.chain(packed) {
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
            (Notation::Letters, "X", &["x", "|", "\0"][..]),
            (
                Notation::Numbers { highest: 10 },
                " ",
                &["11", "20", "00", "100", "101", "110", "/", ":"],
            ),
            (Notation::Numbers { highest: 1 }, " ", &["2", "10", "01"]),
            (Notation::Numbers { highest: 1 }, "1", &["2", " ", "/"]),
            (Notation::Numbers { highest: 10 }, "1,", &[",", " ,", "11"]),
            (Notation::Letters, "X,", &["x", ",", "0"]),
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
