### The words of the page's script. They stand apart, so that a visitor downloads no text twice.

## Both views

page-view-check = Check my program
page-view-explore = Explore a grid
page-theme-dark = Dark
page-theme-light = Light
page-title-check = Find the smallest input that breaks your program
page-title-explore = Watch a grid melt, and the solvers work
page-puzzle = Puzzle
page-puzzle-swans = Swan Lake
page-puzzle-iceberg = Iceberg
page-puzzle-cheese = Cheese
page-goal-swans = Ice beside water melts every day. On which day can the two swans meet?
page-goal-iceberg = Ice loses 1 a year for each side on the sea. In which year does it split?
page-goal-cheese = Cheese with two sides on the outside air melts in an hour. When is it all gone?
page-footer = The puzzles come from Baekjoon Online Judge.
page-licences = Licences
page-copy = Copy
page-copied = Copied
page-not-copied = Could not copy
page-open-file = Open a file
page-bad-file = { $name } is not a text file of up to { $limit } MB, in UTF-8 or CP949.
page-preparing = Preparing…
page-play = Play
page-pause = Pause
page-step = Step
page-step-back = One step back
page-step-on = One step on
page-cannot-start = This page could not start. It needs a browser from 2023 or later.
page-download-failed =
    A file did not arrive. Check the connection, and try again. If this page has been updated since you
    opened it, reload it.
page-worker-failed = The part of this page that does the work stopped. The browser may be short of memory.
page-retry = Try again
page-reload = Reload the page
page-unsaved =
    The browser could not store this text, which is too large for the room that is left. It is lost when
    you leave this page, so copy it somewhere else first.
page-only-until-closed = This one is not stored, and is lost when you leave this page.
page-open = Open
page-delete = Delete
page-delete-sure = Delete this for good?

## Checking a program

page-language = Language
page-example = Example
page-restore = Restore my code
page-run = Run
page-stop = Stop
page-code = Your program
page-code-hint = Paste your program here, or drop its file.
page-welcome = “Wrong answer”, and no idea why?
page-welcome-paste = Paste the program as you would submit it, and press Run.
page-welcome-explain =
    You get a failing grid small enough to follow by hand, and the cause where the runs show one.
page-try-example = Try a wrong program
page-private = Everything runs in this browser. Your code is not sent anywhere.
page-stopped = Stopped, with no verdict.
page-loading = Loading { $language }…
page-building = Compiling your { $language }…
page-judging = Running…
page-unsupported = This program cannot be checked here
page-unsupported-why = That does not mean that it is wrong. It uses something that this page lacks:
page-failed = The check did not finish
page-command = For the full check, on your own computer:
page-no-java = Java has no compiler in the browser
page-try-by-hand =
    Or try these small cases of the problem's test set by hand. Each one shows a common mistake.
page-more-cases = More small cases ({ $count })
page-if-it-differs = If your answer differs, the mistake may be this
page-stale = The code has changed since this check.
page-nothing-found = No failing input found
page-line = line { $line }
page-compiler-says = What the compiler says
page-copy-input = Copy the input
page-save-input = Save it
page-explore-it = Explore it
page-find = Problem number or title
page-list = List
page-loading-catalogue = Loading the problems…
page-none-found = There is no such problem here. The meltgrid command takes any grid puzzle, from a puzzle file.
page-no-such-problem = Problem { $number } is not among those that this page knows. Choose one from the list.
page-problem = Baekjoon { $number }
page-samples = Samples
page-known-mistakes = Mistakes that the check can name ({ $count })
page-earlier-code = Earlier code ({ $count })
page-looks-like = This looks like { $language }.
page-switch-to = Switch to { $language }
page-mistake = mistake
page-finding = finding
page-expected = expected
page-got = got
page-stderr = stderr
page-fails = fails
page-passes = passes
page-steps = The right solution, step by step:
page-no-steps = This input is too large to step through.
page-views-left-out =
    There are too many steps for this page, so { $count } are passed over. The command has them all.
page-result = Result
page-welcome-search = It runs on many grids whose answers we know, from the smallest up.
page-failed-why = That does not mean that your program is wrong.
page-here = { $result } in this browser
page-passed-up-to = No failing input found up to { $size }
page-install = The meltgrid command checks Java on your own computer. Installing it takes four steps.
page-system = Your system
page-install-rust = Install Rust, which builds meltgrid. Type this into a terminal:
page-install-java = If `javac -version` does not work there, install a JDK too:
page-install-command =
    download this and unpack it. Open a new terminal in the folder that holds Cargo.toml, and type the
    following. It takes a few minutes.
page-install-run = In the folder of your program, type:

## Exploring a grid

page-grid = The grid
page-grid-hint = Paste a grid here, or drop its file.
page-family = Shape
page-rows = Rows
page-cols = Columns
page-generate = Generate
page-generated = Generated: { $family }, { $size }, seed { $seed }
page-place = Line { $line }, column { $column }:
page-copy-link = Copy a link
page-no-link = Too large for a link
page-damaged-link = The link that you opened is cut short or damaged, so its grid cannot be shown.
page-test-set = Test set
page-paint = Paint
page-paint-off = off
page-paint-how = Click or drag on the picture, or move with the arrow keys and paint with Space.
page-too-large-to-paint = Only grids of up to { $side } a side can be painted on.
page-answer = Answer
page-read-and-solved = { $size }, read and solved in { $time }
page-column-solver = solver
page-column-answer = answer
page-column-time = time
page-solver-oracle = Naive oracle
page-solver-frontier = Frontier
page-solver-union-find = Union-find
page-solver-bitset = Bit-parallel
page-solver-proof = Proof
page-proof-checked = checked
page-disagrees = ✗ disagrees
page-work = Who touches which cells
page-work-too-large = This can be shown for grids of up to 200 a side.
page-this-step = in this step
page-so-far = so far
page-idea-oracle = Scans the whole grid and searches again from nothing, in every step.
page-idea-frontier = Remembers where the melting edge is, and goes on from there.
page-idea-union-find =
    { $puzzle ->
        [swans] Works out which water melts each cell, then joins the waters only where they meet.
        [iceberg] Melts it first, then counts pieces backwards. Work past the split shows in the last step.
       *[cheese] Finds every hole first, and opens each at once when the air gets in.
    }
page-earlier-grids = Earlier grids ({ $count })
page-picture = Picture
page-no-picture = There is no picture until the text is a grid.
page-undo = Undo
page-redo = Redo
page-solver-stopped = stopped
page-run-again = Run again
page-in-all = in all steps
page-work-how =
    Yellow cells are touched once in this step, orange twice, red more often. Each bar shows the
    touches of all steps together. Setting up is not counted.
page-work-at-first =
    Nothing has melted yet, so this step says little about cost. The oracle scans the whole grid only
    from the next step on.
