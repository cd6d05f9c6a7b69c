## Verdicts

accepted = accepted
wrong-answer = wrong answer
time-limit = time limit
memory-limit = memory limit
runtime-error = runtime error
output-limit = output limit
compile-error = compile error
not-graded = not graded
not-judged = not judged
not-judged-why =
    { $culprit ->
        [checker] The checker failed, so this says nothing about your program.
        [generator] A generator failed, so this says nothing about your program.
        [reference] The reference failed, so this says nothing about your program.
        [validator] The validator failed, so this says nothing about your program.
       *[machine] This computer got in the way, so this says nothing about your program.
    }

## The report of stress

cases =
    { $count ->
        [one] 1 case
       *[other] { $count } cases
    }
headline = { $verdict } after { $cases } (--seed { $seed })
label-mistake = mistake
label-finding = finding
label-note = note
label-expected = expected
label-got = got
label-stderr = stderr
label-twin = twin
label-saved = saved
label-replay = replay
label-steps = steps
label-time = time
label-memory = memory
label-answers = answers
highest = { $used } of { $limit } at most, on { $case }
case-by-name = { $case }
case-of-family = { $case } ({ $about })
varied = changed by the search
one-answer-tried = { $coverage } Every grid had the same answer.
answers-tried = { $coverage } There were { $count } different answers.
answer-range-tried =
    { $coverage } There were { $count } different answers, from { $lowest } to { $highest }.
compared-with-proof = All its answers were right. The largest grid was { $size }.
compared-with-solver =
    It agreed with meltgrid's solver on every grid. The largest was { $size }. That solver agrees with a
    second, naive one in its tests, but its answers are not proven.
compared-with-reference =
    It agreed with the reference on every grid that both finished. The largest was { $size }.
uncompared =
    The reference was too slow for { $cases }, of up to { $size }. On those, your program was
    checked only for crashes, time and memory, and its answers may be wrong.
refused = The validator refused { $cases } that we generated. Your program was not run on those.
skipped-by-validator =
    The validator refused { $cases } that you gave. Your program was not run on those.
skipped-outside-limits = We skipped { $cases } that you gave, for breaking the puzzle's limits.
guessed-limits =
    The puzzle file allows no grid larger than { $size }, which `meltgrid init` guessed from the
    samples. Copy the real limits from the statement into the file, or large grids go untested.
other-version =
    The program was built as { $used }, because here it does not build as { $usual }, the judge's
    default. Choose that version when you submit, or change the program.
two-solvers-agree =
    Two separate solvers, a naive one and a fast one, both give the expected answer. It is not proven.
one-solver-answers =
    The expected answer comes from meltgrid's fast solver, and is not proven. This grid is too large for the
    naive solver that it is tested against.
checker-refuses = The checker refuses this output. Other outputs than the expected one may be right too.
checker-says =
    The checker refuses this output, and says: { $words }
outside-tolerance = The output differs from the expected one by more than the tolerance allows.
two-programs-disagree =
    The expected answer comes from the reference, and is not proven. This shows only that the two
    programs disagree, so work out this input by hand.
experiments-cut-short = The time for looking into the cause ran out, so a finding may be missing.
slowness-unexplained = The timings did not show whether the algorithm or the language is too slow.
costs-estimated =
    Time and memory were estimated from runs in a browser, and the judge's machine may differ.
few-sanitizers =
    Indices into arrays and containers were checked on small grids. Accesses through pointers were
    not checked.
only-given = Only the given cases ran. Leave out --cases to run the full search.
only-samples = Only the samples ran. Leave out --samples to run the full search.
near-limit =
    On { $case } your program is close to the time limit. It passed twice when it ran alone, but was
    too slow while other runs shared the machine.
unknown-time-limit =
    The statement gives this language a time limit of its own, which we do not know. We used the usual
    one, { $seconds } s. Look it up below the statement, and give it with --time-limit.
set-cut-short =
    The largest cases took so long that some of those that `grade` uses were left out. The extreme ones
    all ran. A larger --budget runs the rest.
no-sanitizers =
    This compiler has no working sanitizers, the checks that catch an access outside an array. Such
    a mistake may go unseen.
small-stack =
    On this system its stack is { $has } MB, where a judge gives { $wanted } MB. Deep recursion can
    crash here and pass there.
shrunk = The smallest failing input found is { $size }:
fails-as-it-is = Your program fails on { $case }:
shrinking-cut-short =
    The time for making this input smaller ran out at { $size }. Run the replay command below to go
    on.
shrinking-stuck =
    Your program fails on this input of { $size }. We found no smaller one on which it fails.
shrinking-unrepeatable =
    Your program failed on this input of { $size }, but not every time. So we could not make the
    input smaller.
outgrown = This grid of { $size } is already too much for your program:
picture-cells =
    { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
picture-case = case { $number }
picture-layer = layer { $number }
twin-fails = fails
twin-passes = passes
twin =
    Your program is right on the second grid, where the answer is { $answer }. The only difference
    is { $difference }.
twin-prints-nothing =
    Your program is right on the second grid, where there is nothing to print. The only difference
    is { $difference }.
twin-cell = the cell in row { $row }, column { $col }
twin-number = one value outside the grid
twin-row = one more row
twin-col = one more column
right-so-far = All its answers were right ({ $cases }).
too-slow = Your program was too slow on this machine, on { $case }.
too-large = Your program took too much memory on this machine, on { $case }.
other-machine =
    The judge's machine may be faster or slower than this one. Use --time-limit to try another
    limit.
expected-unknown = unknown, because the reference is too slow for this input
first-difference = Word { $place } is the first to differ: expected { $expected }, got { $got }.
got-waiting = stopped after it had waited { $time } without computing
got-no-end = still running after { $time }
got-overflow = stack overflow
got-crash = { $how }
got-memory = over { $limit } MB of memory
got-flood = too much output
got-nothing = no output

## Findings

out-of-bounds = Your program reads or writes outside an array or a container: { $what }
uninitialised = Your program uses a variable before giving it a value: { $what }
undefined-behaviour =
    Your program does something for which the language promises no result (undefined behaviour):
    { $what }
builds-differ =
    Built in another way, your program gives another result for the same input. That usually comes
    from an access past the end of an array, or from a variable that was never given a value.
perhaps-not-the-cause = { $finding }. This is a fault, but it may not be what used up the limit.
on-input = { $finding } (on the input { $input })
exception = { $what }
deep-recursion =
    Your program's recursion goes deeper than the stack allows: { $what }. Search with a queue
    instead.
deep-recursion-in-python =
    Your program's recursion goes deeper than Python allows: { $what }. The limit is 1000 calls,
    unless you raise it with sys.setrecursionlimit. Raise it, or search with a queue instead.
endless-recursion =
    Your program's recursion goes far deeper than this tiny grid has cells: { $what }. Does it mark
    each cell as visited before it enters it?
reads-file =
    Your program opens a file that the judge does not have: { $what }. Use standard input and
    output.
refused-a-file =
    Your program was refused a file: { $what }. It may use standard input and output, and files in
    the empty folder in which it starts. It may not write beside its source.
refused-the-network = Your program was refused the network, which a judge does not give it: { $what }.
refused-attributes = Your program may not change a file's mode, owner or times: { $what }.
refused-a-process = Your program may not control other processes: { $what }.
refused-a-service = Your program was refused a service of the system that a solution does not need: { $what }.
endless-loop =
    Your program uses up all its time on a grid of only { $size }. Look for a loop that never ends.
endless-or-exponential =
    Your program uses up all its time on a grid of only { $size }. Look for a loop that never ends,
    or a search that visits the same cells again and again.
endless-wait =
    On a grid of only { $size }, your program waits instead of computing. Is it waiting for a
    thread, a lock or a timer?
endless-memory =
    Your program fills its memory on a grid of only { $size }, though other grids are fine. So
    something keeps growing. Does it mark each cell as visited when it puts it in the queue?
endless-output = Your program keeps printing on a grid of only { $size }.
stopped-here = { $finding } When we stopped it, it was at the line below.
stays-in-this-loop = { $finding } While we watched, it went round the loop below and never left it.
unchanged-in-the-loop = { $finding } These were the same at the start of every round: { $values }.
blow-up =
    Your program's time explodes as the grid grows. On ever larger parts of one grid it took
    { $times }, and { $size } is too much for it. Does it visit the same cells again and again?
    Mark a cell when it goes into the queue, and keep what has been worked out for a cell.
growth =
    We timed it on smaller grids like { $case }. From { $small } to { $large } there are { $cells }
    times as many cells, and it took { $time } times as long.
slow-algorithm = Your algorithm does too much work on large grids, in any language. { $growth }
work-in-every-step =
    Your algorithm does too much work on large grids, in any language. On a grid of { $size } that takes
    many days, it needs over { $times } times as long as on one of that size that takes none. Does it go
    over the whole grid, or search from the start, every day?
slow-language =
    Your program's time grows no faster than a right algorithm's, even where a bad one would show.
    { $growth } So each step costs too much, as it is written in this language.
try-pypy = { $finding } Try --lang pypy.
too-high = Every wrong answer is { $by } too high ({ $wrong } wrong of { $runs } runs).
too-low = Every wrong answer is { $by } too low ({ $wrong } wrong of { $runs } runs).
only-when =
    It fails only when { $condition }. Your program failed on { $failed } of the { $inside } tested
    inputs of that kind, and on none of the { $outside } inputs of other kinds.
check-array-sizes = { $finding } Check the sizes of your arrays.
when-answer-is = the answer is { $answer }
when-answer-reaches = the answer is { $count } or more
when-rows-reach = there are { $count } rows or more
when-cols-reach = there are { $count } columns or more
when-both-reach = the grid is { $size } or larger
when-several-cases = the input has more than one case
when-several-layers = a grid has more than one layer
when-one-row = there is only one row
when-one-col = there is only one column
when-more-rows = there are more rows than columns
when-more-cols = there are more columns than rows
when-sides-differ = the numbers of rows and columns differ
when-absent = no cell is { $kind }
when-repeated = more than one cell is { $kind }
when-on-the-edge = a cell on the edge is { $kind }
when-by-the-border = a cell next to the border is { $kind }
when-lonely = some { $kind } has no { $other } beside it
when-swans-share-a-row = the swans share a row
when-swans-share-a-col = the swans share a column
unstable =
    The same input does not always give the same result: this one came back in { $same } of
    { $runs } more runs. Look for variables without a value, random numbers, the clock and threads.
odd-spacing =
    The words of your output are right, but its spaces or line breaks are not: it printed { $got } for
    { $expected }. Baekjoon is reported to refuse that as a presentation error.
exit-status =
    Your program printed the right answer, and then ended with another status than 0 ({ $how }). A judge
    takes that for a runtime error. End with `exit(0)`, or in C and C++ with `return 0;` from `int
    main`.
crash-after-the-answer =
    Your program printed the right answer, and crashed after that ({ $how }). A judge still takes it for
    a runtime error.
state-kept =
    Your program is right on each of these { $count } cases alone, and fails when they come together.
    Something lasts from one case to the next: clear the marks, the grid, the queue and the counts at
    the start of each, and read each case to its end.
passes-on-pypy =
    PyPy runs the same program on this input in { $time }, and gives the right answer. Check it with
    --lang pypy, and submit it as PyPy3.
past-its-own-limit =
    Your program's recursion goes deeper than the limit that it sets with sys.setrecursionlimit:
    { $what }. Set a limit above the number of cells, or search with a queue instead.
no-output =
    Your program printed nothing in { $count } of { $runs } runs. Check that it prints the answer to
    standard output in every case.
repeats-answer =
    Your program printed the right answer more than once in { $count } of { $runs } runs. Make it
    stop after the first time.
debug-prints =
    Your program printed more than the answer in { $count } of { $runs } runs. Remove debug prints
    and prompts, or send them to standard error.
ignores-input =
    Your program prints the same thing whatever the input: we gave it { $runs } inputs, which have
    { $answers } different answers. Check that it reads standard input, and not a sample in the code
    or a file.
windows-only =
    `{ $name }` comes with Visual Studio or Windows, and the judge's compiler does not have it.
java-package = The judge refuses a class in a package. Delete this line before you submit.
java-class = The judge starts the class `Main`. Rename `{ $name }` before you submit.
other-symptom =
    Your program does not give this mistake's usual result. But it failed on every tested input that
    exposes the mistake, and passed all the others.

## The report of grade

group = { $name }
points-by-group = Points: { $groups }. A group earns them only if all its cases pass.
nothing-handed-in = No file was handed in.
no-program-handed-in = There is no source file in a known language, only { $files }.
cannot-open-submission = This submission cannot be opened: { $cause }
feedback-title = { $student }: { $file }, for the puzzle { $puzzle }
feedback-passed-over = Only one program is graded. These were not: { $files }
feedback-score = Score: { $score } of 100 ({ $verdict })
feedback-cases = { $passed } of { $total } cases passed
feedback-all-or-nothing = A group earns its points only if all its cases pass.
feedback-not-graded = This submission was not graded, and has no score.
feedback-too-large = That input is too large to print. Your program also fails the case { $case }.
feedback-unrepeated = The case that failed passed when it was run again, so we could not tell the cause.
feedback-unexplained = We could not look for the cause: { $cause }
report-title = Marks for { $puzzle }
report-summary = Submissions: { $all }. Accepted: { $accepted }. Not graded: { $ungraded }. Mean score of the graded: { $mean }.
report-students = Students and groups
report-mistakes = The commonest mistakes
report-no-cause = { $verdict }, with no cause shown
report-strength = How strong the set is
report-caught = caught
strength-range = { $count } different answers, from { $lowest } to { $highest }.
strength-answers =
    { $count ->
        [one] There is one answer.
       *[other] { $count } different answers.
    }
strength-commonest = The commonest is `{ $answer }`, in { $count } cases.
strength-commonest-empty = The commonest is to print nothing, in { $count } cases.
strength-catches-all = The set catches all { $count } known mistakes.
strength-misses = No case was seen to catch these known mistakes: { $names }.
strength-no-mistakes = This puzzle has no known mistakes to try the set on.
report-cases = Which cases catch whom
report-cases-key = ✗ is a failure. – is a case that was not run, after earlier time-outs.
report-barely-caught = At most { $count } cases catch each of these, so a similar mistake might pass: { $students }
report-feedback = Each student's feedback
column-student = student
column-score = score
column-cause = cause
column-group = group
column-case = case
column-catches = catches
column-file = file
column-verdict = verdict
column-passed = passed
column-failure = first failure
not-run = { $file }: after its time-outs, { $cases } did not run: { $names }
graded = { $accepted } of { $all } accepted

## Pictures

step = { $unit } { $number }
steps-left-out = … { $unit }s { $first } to { $last } left out; --step N shows one …
views-left-out =
    … { $count ->
        [one] 1 picture
       *[other] { $count } pictures
    } left out; `show` has --step N for one step, and --all …
steps-heading = The right solution, step by step:
steps-too-wide = This grid is wider than the window; `show --output FILE.png` draws it whole.
watch-round = ── { $file } ──
watch-passes = { $stage }: passed
watch-fails = { $stage }: failed
watch-last-failure = the last counter-example
watch-samples = the samples
watch-waiting = Waiting for the next save. Ctrl-C ends this.
swans-meet = they meet
gone = gone
pieces = { $count } pieces
heights-packed = Heights stand without spaces, and # is 10.
scaled-down = Each character stands for { $block } cells; `show --output FILE.png` has more detail.
legend-swan = swan
legend-ice = ice
legend-melted = just melted
legend-first-water = one swan's water
legend-second-water = the other's
legend-water = other water
legend-route = route
legend-heights = ice by height, a colour for each piece
legend-sea = sea
legend-cheese = cheese
legend-air = air
legend-hole = hole

## What the page's WebAssembly says. The words of its script are in `page-en.ftl`.

page-choosing = Choosing harder inputs…
page-searching = Searching: { $cases } right so far…
page-shrinking = It fails. Shrinking the input, now { $size }…
page-explaining = Taking a closer look…
page-doubt =
    { $reason ->
        [undefined]
            The judge may come to another result, because your program does something for which C and C++
            promise none, such as reading outside an array.
        [format]
            The judge may read or print something else, because the format on this line does not fit its
            arguments: an int takes %d, and a long long %lld.
        [void-main]
            The judge may report a runtime error, because only `int main` with `return 0;` has a sure exit
            status.
        [allocation]
            The judge may come to another result, because this line seems to ask for too few bytes, which
            `malloc(n * sizeof *rows)` never does.
        [partly-zeroed]
            The judge may come to another result, because GCC leaves most of the first row of this array
            unset, unless the braces are empty.
        [order]
            The judge may come to another result, because its compiler takes the parts of this line in
            another order, unless they are separate statements.
        [unordered]
            The judge may come to another result, because it walks through this container in another order,
            which it would not with `map` or `set`.
        [new-version]
            The judge may refuse your program, because it builds only in the 2023 version of its language.
        [extension] The judge may refuse this line, which this page's compiler takes only with a warning: { $what }
        [other-headers]
            The judge may accept your program, because it includes a header whose names this page does not know.
        [new-python] The judge may refuse this line, because it needs a newer Python than 3.11.
        [cost]
            The judge may be content, because a browser is slower and needs more memory, and your program
            does finish this input here within { $what } times the limits.
        [near-limit] The judge may find your program too slow, because it came near the time limit on { $what }.
        [unsteady]
            The browser may only have been busy or asleep, because a second run on this input was in time.
        [large-arrays]
            The judge may find your arrays too large, because they exceed the memory limit and this page
            cannot see how much of them is used.
        [long-shift]
            The judge may find your program too slow, because Node moves the whole of a long array for each
            shift(), which an index for the queue's head avoids.
        [stack]
            Larger grids are not fully checked, because on { $what } your program recursed deeper than this
            browser allows.
       *[other-compiler]
            The judge may accept your program, because its GCC takes some code that this page's clang does not.
    }
page-cause =
    { $reason ->
        [missing-include] Your program uses a name without its header, which GCC refuses. Add that line: { $what }
        [taken-name] GCC's headers already use the name { $what }, so a global variable cannot have it. Rename it.
        [mixed-streams]
            Your program turns off sync_with_stdio, and then mixes two ways ({ $what }). Each has a buffer
            of its own, so they take input from each other, or print out of order. Use only one of them.
        [odd-space]
            This line has a character that only looks like a space, as in code that is copied from a web page.
            Replace all of them by plain spaces.
        [null-pointer] Your program writes through a null pointer. Is an & missing in a call of scanf?
        [division] Your program divides a whole number by zero.
       *[removed-module]
            Your program imports { $what } and never uses it. Newer versions of Python no longer have that
            module, and stop here. Remove the line.
    }
page-rule =
    { $rule ->
        [header] The first line must give the numbers of rows and columns.
        [size] A side is too short or too long.
        [row-width] This row has the wrong number of cells.
        [row-count] The number of rows is not the one in the first line.
        [cell] This is not a cell of this puzzle.
        [border] The border must be all 0.
        [swans] There must be exactly two swans.
        [one-grid] There must be only one grid.
       *[other] This text is not a grid.
    }
page-fault = { $rule } Found { $found }, expected { $expected }.
page-hint = { $fault } Hint: { $hint }
page-water = water
page-empty = empty
page-height = { $height }
page-family-exposes = This shape is made to show up: { $what }
page-left-out = Some text in line { $line } was left out: { $what }.
page-not-the-judges =
    The judge would not give this input. { $rule ->
        [size] It gives only grids with sides from { $least } to { $most }.
        [amount] It gives only grids in which from { $least } to { $most } cells are not 0.
       *[one-piece] It gives only icebergs that start in one piece, and this one does not.
    }

## What each family of grids is, by its puzzle and its name

family =
    { $key ->
        [swans-ponds] ice with scattered ponds
        [swans-solid] all ice, with the swans in opposite corners
        [swans-open] all water
        [swans-noise] ice and water at random
        [swans-critical] random ice, just dense enough to part the water
        [swans-pinholes] ice with a few single cells of water
        [swans-wall] open water with one thick wall of ice
        [swans-corridors] one narrow channel that winds up and down
        [swans-switchbacks] one narrow channel that winds left and right
        [swans-spiral] one narrow channel in a spiral
        [swans-maze] a maze of water
        [swans-canals] partly frozen canals between thick walls
        [swans-diagonal] a chessboard of ice and water
        [swans-row] a single row
        [swans-column] a single column
        [swans-adjacent] a lake with the swans side by side
        [swans-same-row] a lake with both swans in one row
        [swans-walled-in] each swan alone in a block of ice
        [swans-edges] a lake with the swans on opposite edges
        [swans-stairs] one narrow channel in diagonal steps
        [swans-sieve] ice with evenly spread holes
        [iceberg-dumbbell] two blocks joined by a neck
        [iceberg-solid] one block of full height
        [iceberg-late-split] a block that splits only at the very end
        [iceberg-nearly-flat] a block of slightly uneven height
        [iceberg-rough] a block of random heights
        [iceberg-porous] a block full of tiny lakes
        [iceberg-ring] a ring of ice around one lake
        [iceberg-lakes] a block with several enclosed lakes
        [iceberg-snake] one long winding strip of ice
        [iceberg-spiral] a strip of ice in a spiral
        [iceberg-comb] thick teeth on a thinner spine
        [iceberg-diagonal] two blocks that meet at a corner
        [iceberg-three-way] three arms on a weak hub
        [iceberg-four-way] four arms that break off together
        [iceberg-islet] a block with a speck that breaks off
        [iceberg-lake-chain] a block with rows of lakes that merge one by one
        [iceberg-broken-chain] rows of merging lakes, and a corner that breaks off
        [cheese-holes] cheese with enclosed holes
        [cheese-solid] one block of cheese
        [cheese-porous] cheese full of tiny holes
        [cheese-noise] cheese and empty cells at random
        [cheese-crumb] an almost empty board
        [cheese-shells] rings of cheese inside each other
        [cheese-cave] cheese around one large hole
        [cheese-lattice] cheese with diagonal lines of holes
        [cheese-spiral] a wall of cheese in a spiral
        [cheese-maze] a maze sealed inside cheese
        [cheese-stairs] a sealed channel in diagonal steps
        [cheese-chessboard] a chessboard of cheese and holes
        [shape-noise] two kinds of cell at random
        [shape-solid] mostly one kind of cell
        [shape-mixed] every kind of cell at random
        [shape-maze] a maze
        [shape-corridors] one narrow path that winds up and down
        [shape-switchbacks] one narrow path that winds left and right
        [shape-spiral] one narrow path in a spiral
        [shape-rings] rings inside each other
        [shape-diagonal] diagonal stripes
        [shape-patches] overlapping rectangles
        [shape-slope] values that rise or fall from corner to corner
        [shape-ridge] a peak or a pit in the middle
        [shape-cycle] values that take turns along the diagonals
        [shape-staircase] values that rise or fall along one winding path
        [shape-walled] open ground with the far corner walled off
        [shape-halves] two kinds of cell, in one half each
        [shape-fountain] open ground with a channel from a corner to the middle
        [shape-spring] one narrow path, with a lone cell of another kind at its start
        [shape-way-out] one narrow path that spirals out from the middle
        [own-loops] a maze with rings, from corner to corner
        [own-gullies] a maze of gullies, each leading downhill to the goal
        [own-close-call] a maze, with the danger a little further from the way out
        [own-many-walks] a new letter on each diagonal
        [own-many-ways] a slope with very many ways down, and one path on to the goal
        [own-dead-ends] a rim that leads to the goal, above a slope that does not
        [own-long-descent] one long path that winds downhill
        [own-wave] one path along which one more border opens every day
        [own-thick-walls] one winding path between thick walls
        [own-barriers] rough ground with whole walls before the goal
        [own-back-and-forth] one long passage, with keys and doors at both ends
        [own-far-keys] scattered keys, and an exit behind all six doors
        [own-many-doors] a spiral of doors
        [own-long-chain] one long chain of tomatoes
        [own-all-ripen] rough ground on which every tomato ripens
        [own-chase] a spiral, with the danger one step behind
        [own-wide-front] rough ground, with the danger all along one side
        [own-lively] an input in which much happens before the end
        [own-ten-places] rough ground with ten places for the virus
       *[other] { $key }
    }

## The English of this stands beside each family, in meltgrid-verify.

exposes = { $english }

## The known mistakes of the built-in puzzles. Those of the catalogue are in its `words.toml` files.

mistake-swans-melts-before-checking = The program melts before it first looks, so it never answers 0: check whether the swans have met before the first day.
mistake-swans-swans-melt-nothing = A swan's cell is water too, and melts the ice beside it: treat `L` like `.` when melting.
mistake-swans-joins-diagonally = Waters that touch only at a corner are not joined: swans move in four directions, not eight.
mistake-swans-halves-the-ice = The program halves the total ice on a path, but all stretches of ice melt at once: only the cell that melts last counts.
mistake-swans-melts-in-place = Ice that melted today goes on to melt more ice today: collect the day's cells first, and change them afterwards.
mistake-iceberg-never-stops = The loop has no exit for an iceberg that melts away in one piece: when no ice is left, print 0.
mistake-iceberg-prints-melt-year = The program prints the year in which the ice vanished, but an iceberg that never splits has the answer 0.
mistake-iceberg-melts-in-place = A cell that reached 0 this year already counts as sea this year: count all wet sides first, and lower the heights afterwards.
mistake-iceberg-negative-is-not-sea = Heights drop below 0 and then fail the test for sea: stop them at 0.
mistake-iceberg-one-per-year = A height drops by 1 a year, but it should drop by its number of wet sides.
mistake-iceberg-joins-diagonally = Ice that touches only at a corner is in two pieces: search in four directions, not eight.
mistake-iceberg-exactly-two = The program looks for exactly two pieces, but an iceberg can split into three or more at once.
mistake-iceberg-lakes-melt-nothing = Only the outer sea melts ice here, but every 0 is sea, even in a lake that the ice encloses.
mistake-cheese-holes-are-air = Enclosed holes melt cheese here, but only air that connects to the border does: flood from a corner to find it.
mistake-cheese-leaks-diagonally = Air slips between cells that touch at a corner: flood in four directions, not eight.
mistake-cheese-melts-in-place = Cheese that melted this hour already counts as air this hour: collect the hour's cells first, and remove them afterwards.
mistake-cheese-one-side = One side on air melts cheese here, but it takes two or more.
mistake-cheese-holes-never-open = A hole stays closed after its wall has melted: let the air spread again every hour.

## A text that a problem of the catalogue brings along.

own-words = { $english }
