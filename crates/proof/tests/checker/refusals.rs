//! A refusal names its cause, and nothing that is handed in makes the checker panic.

use meltgrid_proof::iceberg::Fate;
use meltgrid_proof::{Refusal, Table, iceberg};

use crate::truth::{Checked, Cheeses, Icebergs, Swans, bordered};

#[test]
fn what_is_no_input_is_refused() {
    for (cols, cells) in [(0, "LL"), (2, ""), (2, "LL."), (2, "L."), (3, "LLL"), (3, "LL?")] {
        let days = vec![0; cells.len()];
        assert_eq!(Swans::check(cols, cells.as_bytes(), &days, 0), Err(Refusal::Input), "{cells}");
    }
    assert_eq!(Cheeses::check(3, &[0, 1, 0, 0, 0, 0, 0, 0, 0], &[0; 9], 0), Err(Refusal::Input));
    assert_eq!(Cheeses::check(3, &bordered(1, &[2]).concat(), &[0; 9], 0), Err(Refusal::Input));
    assert_eq!(Swans::check(2, b"LL", &[0], 0), Err(Refusal::Length));
    assert_eq!(Icebergs::check(1, &[0], &[0, 0], Fate::MeltsAway(0)), Err(Refusal::Length));
    assert_eq!(Cheeses::check(1, &[0], &[], 0), Err(Refusal::Length));
}

#[test]
fn a_wrong_time_is_placed() {
    let refusal = Swans::check(3, b"LL.......", &[0, 0, 0, 0, 0, 0, 0, 1, 0], 0).unwrap_err();
    assert_eq!(refusal, Refusal::Time { row: 2, col: 1 });
    assert_eq!(refusal.to_string(), "the time in row 3, column 2 breaks the rule");
}

#[test]
fn an_order_must_list_all_ice_once_from_the_last_to_melt_and_never_jump() {
    let rows = bordered(3, &[9, 4, 1]);
    let (cells, years) = (rows.concat(), Icebergs::times(&rows));
    let check = |order: &[u32]| {
        iceberg::check(Table::new(5, &cells).unwrap(), &years, order, Fate::MeltsAway(3))
    };
    assert_eq!(check(&[6, 7, 8]), Ok(()));
    for order in [&[6, 7][..], &[6, 7, 7], &[6, 7, 2], &[7, 6, 8], &[6, 8, 7], &[6, 7, 8, 9]] {
        assert_eq!(check(order), Err(Refusal::Order), "{order:?}");
    }
}
