//! The folder in which a program may write.

use super::{assert_all, in_c, right_if, verdicts, with_a_lake};

#[test]
#[ignore = "needs Landlock"]
fn it_is_fresh_for_each_run_and_the_build_is_not_part_of_it() {
    let scratch = with_a_lake();
    (0..4).for_each(|copy| _ = scratch.write(&format!("set/{copy}.in"), scratch.read("a.in")));
    let uses = "!mkdir(\"a\", 0700) && creat(\"a/b\", 0) >= 0 && !rename(\"a/b\", \"c\") && !symlink(\"/\", \"a/d\")";
    let beside_itself = "({ char path[4096] = {0}; readlink(\"/proc/self/exe\", path, 4000); creat(strcat(path, \".memo\"), 0600) < 0; })";
    scratch
        .write("class/uses.c", right_if(uses))
        .write("class/remembers.c", right_if(beside_itself));
    assert_all(&scratch.run("grade swans class --cases set --jobs 1 --json").json(), 2, "accepted");
}

#[test]
#[ignore = "needs Landlock"]
fn a_program_that_overfills_it_fails_alone() {
    let scratch = with_a_lake();
    // The files have holes, so that the test writes next to nothing.
    let large = |name: &str| format!("ftruncate(creat(\"{name}\", 0600), 200 << 20);");
    let fillers = [
        format!("{} {}", large("a"), large("b")),
        format!("{0} unlink(\"a\"); {0} unlink(\"a\"); pause();", large("a")),
        "char name[9]; for (int i = 0; i < 1001; i++) sprintf(name, \"%d\", i), close(creat(name, 0600));".into(),
        "for (int i = 0; i < 3000; i++) mkdir(\"a\", 0700), chdir(\"a\");".into(),
    ];
    for (index, filler) in fillers.iter().enumerate() {
        scratch.write(&format!("class/{index}-fills.c"), in_c(&format!("{filler} puts(\"2\");")));
        scratch.write(
            &format!("class/{index}-next.c"),
            in_c(&format!("{} puts(\"2\"); /* {index} */", large("a"))),
        );
    }
    let report =
        scratch.run("grade swans class --cases a.in --jobs 1 --time-limit 60 --json").json();
    assert_eq!(verdicts(&report).len(), 2 * fillers.len());
    for (student, verdict) in verdicts(&report) {
        assert_eq!(
            verdict,
            if student.ends_with("fills") { "runtime-error" } else { "accepted" },
            "{student}"
        );
    }
    scratch
        .run("stress swans class/0-fills.c --cases a.in")
        .exits(1)
        .says("over 256 MB or 1000 files");

    let raises = "setrlimit(RLIMIT_FSIZE, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}); ftruncate(creat(\"a\", 0600), 300 << 20);";
    scratch
        .write("a.c", in_c(raises))
        .run("stress swans a.c --cases a.in")
        .exits(1)
        .says("output limit");
}

/// Only root can look into such folders, so the program's own verdict depends on who runs the test.
#[test]
#[ignore = "needs Landlock"]
fn folders_that_a_program_locks_do_not_hinder_the_next() {
    let scratch = with_a_lake();
    scratch.write("class/a.c", right_if("!mkdir(\"a\", 0300) && !mkdir(\"a/b\", 0)"));
    scratch.write("class/b.c", right_if("access(\"a\", F_OK)"));
    let report = scratch.run("grade swans class --cases a.in --jobs 1 --json").json();
    assert_eq!(verdicts(&report)["b"], "accepted");
}
