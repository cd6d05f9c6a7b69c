//! What a stored seed gives. The hashes were taken from the first release, and never change.

use meltgrid_verify::grid::Size;
use meltgrid_verify::{Case, Cheeses, Icebergs, Puzzle, Swans};
use sha2::{Digest, Sha256};

fn fingerprint<P: Puzzle>(cases: impl IntoIterator<Item = Case<P>>) -> String {
    let hash = cases
        .into_iter()
        .fold(Sha256::new(), |hash, case| hash.chain_update(format!("{case}\n{}", case.grid())));
    hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Of `verify --random`, with and without `--size`; of `stress`; and of `export`.
fn fingerprints<P: Puzzle>() -> [String; 4] {
    let sized = |index| Case::<P>::random_of_size(5, index, Size::new(6, 33)).unwrap();
    [
        fingerprint((0..200).map(|index| Case::<P>::random(5, index, 100))),
        fingerprint((0..50).map(sized)),
        fingerprint((1 << 32..).take(50).map(|index| Case::<P>::random(u64::MAX, index, 20))),
        fingerprint(Case::<P>::test_set(1)),
    ]
}

#[test]
fn released_seeds_keep_their_grids() {
    let found = [fingerprints::<Swans>(), fingerprints::<Icebergs>(), fingerprints::<Cheeses>()];
    assert_eq!(
        found,
        [
            ["b05e3393c620a21d", "2614958c168b2417", "4db7e69d135de987", "ca2a34032b4af6cd"],
            ["750f951aa86c4142", "6aa3dfc18fd10c07", "5c01be1e37aeca8b", "a28b8301ed9b81ca"],
            ["9b4ec43ce07d9fa1", "f9a540f8785af498", "1578c167dbc41f67", "dcaf5a5be1c0a968"]
        ]
    );
}
