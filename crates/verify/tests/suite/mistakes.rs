//! Tests of the tests: every known mistake is caught, shrunk and told apart from the others.

use meltgrid_verify::grid::Grid;
use meltgrid_verify::{Behaviour, Case, Mistake, Puzzle, Swans, check, diagnose, shrink};

for_every_puzzle!(
    the_public_check_catches_each,
    the_families_alone_catch_each,
    each_is_named_and_no_other,
    programs_with_other_faults_are_not_named,
    the_exported_set_catches_each,
);

/// The most cells, with the border, that a counter-example may keep.
fn bound<P: Puzzle>() -> usize {
    if P::NAME == Swans::NAME { 8 } else { 36 }
}

fn as_solver<P: Puzzle>(mistake: &Mistake<P>) -> impl Fn(&P::Grid) -> u32 {
    |grid| match mistake.behaviour(grid) {
        Behaviour::Prints(answer) => answer,
        Behaviour::Hangs => panic!("reached the step cap"),
    }
}

fn the_public_check_catches_each<P: Puzzle>() {
    for mistake in P::MISTAKES {
        assert!(mistake.shows_on(&mistake.witness()), "{}", mistake.name);
        let failure = check::<P>(as_solver(mistake)).expect_err(mistake.name);
        assert!(failure.grid.size().area() <= bound::<P>(), "{}: {failure}", mistake.name);
        assert_eq!(failure.expected, P::printed(P::oracle(&failure.grid, &mut |_| ())));
        assert!(mistake.shows_on(&failure.grid));
    }
}

/// The edge cases were written with the mistakes in mind, so here they are no starting point.
fn the_families_alone_catch_each<P: Puzzle>() {
    for mistake in P::MISTAKES {
        let grids = (0..1000).map(|index| Case::<P>::random(7, index, 30).grid());
        let caught: Vec<P::Grid> = grids.filter(|grid| mistake.shows_on(grid)).take(10).collect();
        assert_eq!(caught.len(), 10, "{}", mistake.name);
        for grid in caught {
            let smallest = shrink::<P>(grid, |grid| mistake.shows_on(grid));
            assert!(smallest.size().area() <= bound::<P>(), "{}:\n{smallest}", mistake.name);
        }
    }
}

fn the_exported_set_catches_each<P: Puzzle>() {
    for seed in 0..3 {
        let grids: Vec<P::Grid> = Case::<P>::test_set(seed).iter().map(Case::grid).collect();
        assert!((30..=60).contains(&grids.len()), "{} cases", grids.len());
        for mistake in P::MISTAKES {
            assert!(grids.iter().any(|grid| mistake.shows_on(grid)), "{}", mistake.name);
        }
    }
}

fn name_of<P: Puzzle>(
    failing: &P::Grid,
    program: impl Fn(&P::Grid) -> Behaviour,
) -> Option<&'static str> {
    let behaves_as = |probes: &[(P::Grid, Behaviour)]| {
        probes.iter().all(|(grid, predicted)| program(grid) == *predicted)
    };
    diagnose::<P>(failing, program(failing), behaves_as).map(|mistake| mistake.name)
}

fn each_is_named_and_no_other<P: Puzzle>() {
    for mistake in P::MISTAKES {
        assert_eq!(
            name_of::<P>(&mistake.witness(), |grid| mistake.behaviour(grid)),
            Some(mistake.name)
        );
    }
}

fn programs_with_other_faults_are_not_named<P: Puzzle>() {
    let right = |grid: &P::Grid| P::printed(P::solve(grid));
    for mistake in P::MISTAKES {
        let witness = mistake.witness();
        let seen = mistake.behaviour(&witness);
        let only_there =
            |grid: &P::Grid| if *grid == witness { seen } else { Behaviour::Prints(right(grid)) };
        assert_eq!(name_of::<P>(&witness, |_| seen), None, "always as {}", mistake.name);
        assert_eq!(name_of::<P>(&witness, only_there), None, "once as {}", mistake.name);
        assert_eq!(name_of::<P>(&witness, |grid| Behaviour::Prints(right(grid) + 1)), None);
    }
}
