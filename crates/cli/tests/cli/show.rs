//! `show`.

use std::fs::{self, File};
use std::io::BufReader;

use crate::support::{ICEBERG, LAKE, Scratch};

#[test]
fn steps_stand_side_by_side() {
    let scratch = Scratch::new();
    scratch.pipe("show swans", "2 6\nLXXXXL\n.XXXX.\n").exits(0).says(
        "day 0    day 1    day 2: they meet\n\
         LXXXXL   L~XX~L   L****L\n\
         aXXXXb   a~XX~b   aa~~aa\n",
    );
    scratch
        .pipe("show iceberg", ICEBERG)
        .exits(0)
        .says("year 1: 2 pieces")
        .says(" . 4 1 4 .    . 1 ~ 1 .\n");
    scratch
        .pipe("show cheese --step 1", "00000\n01110\n01010\n01110\n00000")
        .exits(0)
        .says("hour 1\n.....\n.~#~.\n.#o#.\n");
    scratch.pipe("show swans --step 3", LAKE).exits(2).complains("ends on day 2");
}

#[test]
fn pieces_have_their_own_colours_unless_colour_is_off() {
    let scratch = Scratch::new();
    let coloured = |no_color: &str| {
        let mut command = scratch.command("show iceberg --step 1");
        command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        scratch.finish(command, ICEBERG).exits(0).stdout
    };
    let text = coloured("");
    let colours: Vec<&str> = text.split('\x1b').filter(|part| part.ends_with("m 1")).collect();
    assert!(colours.len() == 2 && colours[0] != colours[1], "{text:?}");
    assert!(!coloured("1").contains('\x1b'));
}

#[test]
fn long_and_wide_histories_fit_the_terminal() {
    let scratch = Scratch::new();
    for (puzzle, size, note) in [
        ("swans", "2x40", "days 2 to 18 left out"),
        ("swans", "300x500", "Each character stands for 14x7 cells"),
        ("iceberg", "30x60", "# is 10"),
    ] {
        let grid = scratch.run(&format!("gen {puzzle} --family solid --size {size}")).stdout;
        let ran = scratch.pipe(&format!("show {puzzle}"), &grid).exits(0).says(note);
        assert!(ran.stdout.lines().all(|line| line.chars().count() <= 80), "{}", ran.stdout);
    }
}

#[test]
#[ignore = "slow"]
fn images_decode_and_stay_small() {
    let scratch = Scratch::new();
    for (puzzle, family, size, frames) in [
        ("swans", "solid", "1x5", 3),
        ("swans", "solid", "16384x1", 36),
        ("swans", "critical", "1500x1500", 1),
        ("iceberg", "solid", "1500x1500", 36),
        ("cheese", "porous", "300x200", 36),
    ] {
        let grid = scratch.run(&format!("gen {puzzle} --family {family} --size {size}")).stdout;
        let [png, gif] = ["png", "gif"].map(|kind| {
            let name = format!("{puzzle}-{size}.{kind}");
            scratch.pipe(&format!("show {puzzle} --output {name}"), &grid).exits(0);
            assert!(fs::metadata(scratch.path(&name)).unwrap().len() < 10_000_000);
            BufReader::new(File::open(scratch.path(&name)).unwrap())
        });
        let mut png = png::Decoder::new(png).read_info().unwrap();
        let mut pixels = vec![0; png.output_buffer_size().unwrap()];
        png.next_frame(&mut pixels).unwrap();
        assert!(std::collections::HashSet::<u8>::from_iter(pixels).len() >= 5);
        let decoded = gif::Decoder::new(gif).unwrap().into_iter().map(Result::unwrap).count();
        assert!((frames..=frames + 1).contains(&decoded), "{decoded} frames of {family} {size}");
    }
}

#[test]
fn no_file_is_overwritten() {
    let scratch = Scratch::new();
    scratch
        .write("mine.png", "mine")
        .pipe("show swans --output mine.png", LAKE)
        .exits(2)
        .complains("exists already");
    assert_eq!(scratch.read("mine.png"), "mine");
    scratch.pipe("show swans --output lake.jpg", LAKE).exits(2).complains(".png or .gif");
}
