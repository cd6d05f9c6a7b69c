//! The oracle against cases small enough to work out from the rules alone.

use meltgrid_oracle::iceberg::Fate;
use meltgrid_oracle::{cheese, iceberg, swans};

fn letters(text: &str) -> Vec<Vec<u8>> {
    text.split('/').map(|row| row.as_bytes().to_vec()).collect()
}

fn digits(text: &str) -> Vec<Vec<u8>> {
    text.split('/').map(|row| row.bytes().map(|digit| digit - b'0').collect()).collect()
}

#[test]
fn swans_meet() {
    for (lake, day) in
        [("LL", 0), ("L/./L", 0), ("LXL", 1), ("XL/LX", 1), ("LXX.XXL", 1), ("L/X/X/X/L", 2)]
    {
        let mut days = Vec::new();
        assert_eq!(swans::solve(&letters(lake), |day| days.push(day)), day, "{lake}");
        assert_eq!(days, Vec::from_iter(1..=day));
    }
}

#[test]
fn water_melts_its_sides_but_not_its_corners() {
    assert_eq!(swans::melt(&letters("XXXX/X.XX/XXXX")), letters("X.XX/...X/X.XX"));
}

#[test]
#[should_panic(expected = "exactly two swans")]
fn one_swan_is_refused() {
    swans::solve(&letters("L."), |_| ());
}

#[test]
fn the_statements_iceberg_splits_in_its_second_year() {
    let start = digits("0000000/0245300/0302520/0762400/0000000");
    assert_eq!(iceberg::melt(&start), digits("0000000/0024100/0101500/0541200/0000000"));
    assert_eq!(iceberg::solve(&start, |_| ()), Fate::Splits(2));
}

#[test]
fn icebergs_end() {
    for (heights, fate) in [
        ("000/000/000", Fate::MeltsAway(0)),
        ("000/050/000", Fate::MeltsAway(2)),
        ("0000/0100/0010/0000", Fate::Splits(0)),
        ("00000/04140/00000", Fate::Splits(1)),
    ] {
        assert_eq!(iceberg::solve(&digits(heights), |_| ()), fate, "{heights}");
    }
}

#[test]
fn cheese_needs_two_sides_on_outside_air() {
    let ring = digits("00000/01110/01010/01110/00000");
    assert_eq!(cheese::melt(&ring), digits("00000/00100/01010/00100/00000"));
    assert_eq!(cheese::solve(&ring, |_| ()), 2);
    assert_eq!(cheese::solve(&digits("000/000"), |_| ()), 0);
}
