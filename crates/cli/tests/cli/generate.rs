//! `gen`.

use crate::support::Desk;

#[test]
fn every_listed_family_passes_validate() {
    let desk = Desk::new();
    for puzzle in ["swans", "iceberg", "cheese"] {
        let list = desk.run(&format!("gen {puzzle} --list")).exits(0).stdout;
        assert!(list.lines().count() >= 10);
        for (family, _) in list.lines().map(|line| line.split_once(' ').unwrap()) {
            let grid = desk.run(&format!("gen {puzzle} --family {family}")).exits(0).stdout;
            desk.pipe(&format!("validate {puzzle}"), &grid).exits(0);
        }
    }
}

#[test]
fn a_size_is_met_or_refused() {
    let desk = Desk::new();
    let corridors = desk.run("gen swans --family corridors --size 3x5").exits(0).stdout;
    assert_eq!(corridors, "3 5\nLX...\n.X.X.\n...XL\n");
    desk.run("gen iceberg --size 3x3").exits(0).says("0 10 0");
    desk.run("gen swans --family row --size 2x9")
        .exits(2)
        .complains("the nearest size that does is 1x9");
    desk.run("gen swans --size 1x1").exits(2).complains("does not fit 1x1");
    desk.run("gen swans --size 16385x1").exits(2).complains("1 to 16384");
    desk.run("gen swans --size 40").exits(2).complains("ROWSxCOLS");
    desk.run("gen swans --family lava").exits(2).complains("ponds, solid");
}
