//! State that could outlast a case in a warm process, in each runtime that has one.
//!
//! Every right program here adds to its answer whatever an earlier case has left behind. So it either
//! answers a whole batch with nothing left, or else its batch breaks off before any wrong answer.

use std::time::Duration;

use libtest_mimic::{Arguments, Trial};
use meltgrid_judge::{Ending, Host, Language, Limits, Outcome, Role, Settings};
use meltgrid_runner::{Confinement, Machine, Sources};

/// The answer to an input is its number of `#`.
const COUNTS: [usize; 5] = [3, 0, 27, 8, 3];

fn main() {
    meltgrid_runner::serve_if_supervisor();
    let tests: [(&str, fn()); 3] = [("python", python), ("javascript", javascript), ("java", java)];
    // Each needs its runtime, so they run only with `--ignored`.
    let trials = tests.map(|(name, test)| {
        let run = move || {
            test();
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(true)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit();
}

/// The outcomes of one batch, as far as it got.
fn batch(file: &str, text: &str) -> Vec<Outcome> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file);
    std::fs::write(&path, text).unwrap();
    let language = Language::of_file(&path).unwrap();
    let mut settings = Settings::new(Limits::new(Duration::from_secs(120), 2048));
    let confinement = Confinement::checked(&[]).unwrap().ok();
    let machine = Machine::start(Some(1), confinement, |_, _| ()).unwrap();
    let inputs = COUNTS.map(|count| format!("1\n.{}\n", "#".repeat(count)));
    pollster::block_on(async {
        machine.use_source(Sources::beside(&path, language), &mut settings).await.unwrap();
        if !machine.warm_up(Role::Program).await.unwrap() {
            return Vec::new();
        }
        machine.run_warm(Role::Program, inputs.into(), settings.limits).await.unwrap()
    })
}

fn is_right(outcome: &Outcome, count: usize) -> bool {
    outcome.ending == Ending::Finished && outcome.stdout.trim() == count.to_string()
}

#[track_caller]
fn assert_right(file: &str, text: &str, is_isolated: bool) {
    let outcomes = batch(file, text);
    assert_eq!(outcomes.len() == COUNTS.len(), is_isolated, "{text}");
    for (outcome, count) in outcomes.iter().zip(COUNTS) {
        assert!(is_right(outcome, count), "{text}\n{outcome:?}");
    }
}

/// These programs fail on 27, and a warm run must show that.
#[track_caller]
fn assert_fails(file: &str, text: &str) {
    let outcomes = batch(file, text);
    assert_eq!(outcomes.len(), COUNTS.len(), "{text}");
    for (outcome, count) in outcomes.iter().zip(COUNTS) {
        assert_eq!(is_right(outcome, count), count != 27, "{text}\n{outcome:?}");
    }
}

fn python() {
    // The harness has loaded `collections.abc`, and a fresh process need not have.
    let with_abc = |imports: &str| {
        format!(
            "import {imports}\ninput()\ncount = input().count('#')\nif count == 27: collections.abc\nprint(count)"
        )
    };
    assert_fails("main.py", &with_abc("collections"));
    assert_right("main.py", &with_abc("collections.abc"), true);
    let counting = |before: &str, left: &str, after: &str| {
        format!("import sys\n{before}\nprint(sys.stdin.read().count('#') + {left})\n{after}\n")
    };
    let in_a_thread = "import sys, threading, time\ndef main():\n time.sleep(0.001)\n print(open(0).read().count('#'))\nthreading.Thread(target=main).start()";
    for isolated in [
        &counting("", "len(globals().get('seen', []))", "seen = [1]\nsys.exit()\nprint(1)"),
        &counting("", "sys.getrecursionlimit() - 1000", "sys.setrecursionlimit(9999)"),
        &counting("", "0", "sys.stdout.close()\nsys.stdin.close()"),
        &counting("", "0", "import os\nsys.stdout.flush()\nos.close(1)"),
        in_a_thread,
    ] {
        assert_right("main.py", isolated, true);
    }
    for shared in [
        counting("import heapq", "getattr(heapq, 'seen', 0)", "heapq.seen = 1"),
        counting(
            "from collections import Counter",
            "getattr(Counter, 'seen', 0)",
            "Counter.seen = 1",
        ),
        counting("import os", "os.path.exists('seen')", "open('seen', 'w')"),
        counting("import random", "0", ""),
        counting(
            "import threading, time",
            "0",
            "threading.Thread(target=time.sleep, args=[9], daemon=True).start()",
        ),
    ] {
        assert_right("main.py", &shared, false);
    }
    assert_fails("main.py", "n = open(0).read().count('#')\nprint(n)\nexit(n == 27)");
}

fn javascript() {
    let counting = |left: &str, after: &str| {
        format!(
            "const text = require('fs').readFileSync(0, 'utf8');\nconsole.log(text.split('#').length - 1 + ({left} ?? 0));\n{after}"
        )
    };
    let by_lines = "let n = 0;\nrequire('readline').createInterface({ input: process.stdin, output: process.stdout })\n\
        .on('line', (line) => { n += line.split('#').length - 1; }).on('close', () => { console.log(n); process.exit(); });";
    for isolated in [
        &counting("globalThis.seen ?? [].seen", "seen = Array.prototype.seen = 1;"),
        &counting("0", "try { process.exit(0); } catch { console.log(1); }"),
        &counting("0", "process.stdout.end(); process.stdin.destroy();"),
        by_lines,
    ] {
        assert_right("main.js", isolated, true);
    }
    for shared in [
        counting("Buffer.seen", "Buffer.seen = 1;"),
        counting("process.env.SEEN", "process.env.SEEN = 1;"),
        counting("0", "setTimeout(() => {}, 1);"),
    ] {
        assert_right("main.js", &shared, false);
    }
    assert_fails("main.js", &counting("0", "process.exit(+(text.split('#').length === 28));"));
}

fn java() {
    let class = |main: &str| {
        format!(
            "public class Main {{ static int n;
                static void count() {{ try {{ for (int c; (c = System.in.read()) >= 0;) if (c == '#') n++; }} catch (Exception e) {{}} }}
                public static void main(String[] a) throws Exception {{ {main} }} }}"
        )
    };
    for isolated in [
        "count(); System.out.println(\"\" + n); try { System.exit(0); } catch (Throwable e) { System.out.println(1); }",
        "new Thread(() -> { count(); System.out.println(n); System.out.close(); }).start();",
    ] {
        assert_right("Main.java", &class(isolated), true);
    }
    let shared = "count(); System.out.println(n + Integer.getInteger(\"seen\", 0)); System.setProperty(\"seen\", \"1\");";
    assert_right("Main.java", &class(shared), false);
    let forgets_to_flush = "count(); java.io.PrintWriter out = new java.io.PrintWriter(System.out); out.println(n); if (n != 27) out.flush();";
    assert_fails("Main.java", &class(forgets_to_flush));
}
