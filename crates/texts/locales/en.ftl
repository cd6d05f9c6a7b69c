## Verdicts

accepted = accepted
wrong-answer = wrong answer
time-limit = time limit
memory-limit = memory limit
runtime-error = runtime error
output-limit = output limit
compile-error = compile error
not-graded = not graded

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
label-saved = saved
label-replay = replay
label-time = time
label-memory = memory
label-answers = answers
highest = { $used } of { $limit } at most, on { $case }
uncompared =
    compared up to { $size }. The reference is too slow for { $cases }, which tested only for
    crashes, time and memory.
only-given = Only the given cases ran. Leave out --cases to run the full search.
near-limit =
    On { $case } it is close to the time limit: it passed twice on its own, but not while other
    runs shared the machine.
no-sanitizers = This toolchain has no working sanitizers, so reads outside an array may go unseen.
small-stack =
    On this system its stack is { $has } MB, where a judge gives { $wanted } MB. Deep recursion can
    crash here and pass there.
shrunk = The smallest failing input found is { $size }:
shrinking-cut-short = The time for shrinking ran out at { $size }; replay it to go on.
shrinking-stuck = It fails on this input of { $size }. No smaller one was seen to fail.
shrinking-unrepeatable =
    It failed on this input of { $size }, but does not always, so it was not shrunk.
right-so-far = All its answers were right ({ $cases }).
too-slow = It was too slow on this machine, on { $case }.
too-large = It took too much memory on this machine, on { $case }.
other-machine = The judge's machine may be faster or slower; --time-limit changes the limit.
expected-unknown = unknown: the reference is too slow for it
first-difference = Word { $place } is the first to differ: expected { $expected }, got { $got }.
got-waiting = no end after { $time } of waiting
got-no-end = no end within { $time }
got-memory = over { $limit } MB of memory
got-flood = too much output
got-nothing = no output

## Findings

out-of-bounds = It reads or writes outside an array or a container: { $what }
uninitialised = It uses a variable that was never set: { $what }
undefined-behaviour = It does something that the language leaves undefined: { $what }
builds-differ =
    Built in another way, it gives another result for the same input. So it depends on undefined
    behaviour, such as an access past an array or a variable that is never set.
on-input = { $finding } (on the input { $input })
exception = { $what }
deep-recursion =
    Its recursion goes too deep: { $what }. Mark each cell before entering it, or search with a
    queue.
reads-file = It opens a file that the judge does not have: { $what }. Use standard input and output.
endless-loop = It does not end on a grid of only { $size }: an endless loop.
endless-or-exponential =
    It does not end on a grid of only { $size }: an endless loop, or a search that visits cells
    over and over.
endless-wait =
    It waits without computing, on a grid of only { $size }: for a thread, a lock or a timer.
endless-memory =
    It fills its memory on a grid of only { $size }, and not on all others: something grows over
    and over. Is each cell marked when it is queued?
endless-output = It prints without end on a grid of only { $size }.
stopped-here = { $finding } When stopped, it was at this line.
growth =
    on { $family }, { $cells } times the cells ({ $small } to { $large }) took { $time } times as
    long
slow-algorithm =
    The algorithm is at fault, and not the language: { $growth }. That family exposes:
    { $exposes }.
slow-language =
    Its time grows no faster than a right algorithm's: { $growth }. Each step costs too much in
    this language as it is written.
try-pypy = { $finding } Try --lang pypy.
too-high = Every wrong answer is { $by } too high ({ $wrong } wrong of { $runs } runs).
too-low = Every wrong answer is { $by } too low ({ $wrong } wrong of { $runs } runs).
only-when =
    It fails only when { $condition }: { $failed } of { $inside } such inputs failed, and none of
    { $outside } others.
check-array-sizes = { $finding } Check the sizes of your arrays.
when-answer-is = the answer is { $answer }
when-answer-reaches = the answer is { $count } or more
when-rows-reach = there are { $count } rows or more
when-cols-reach = there are { $count } columns or more
when-both-reach = the grid is { $size } or larger
when-one-row = there is only one row
when-one-col = there is only one column
when-more-rows = there are more rows than columns
when-more-cols = there are more columns than rows
when-sides-differ = the numbers of rows and columns differ
when-swans-share-a-row = the swans share a row
when-swans-share-a-col = the swans share a column
unstable =
    The same input does not always give the same result: this one came back in { $same } of
    { $runs } more runs. Look for unset variables, random numbers, the clock and threads.
no-output =
    It printed nothing ({ $count } of { $runs } runs). Every way through the program must print
    the answer to standard output.
repeats-answer =
    It prints the right answer more than once ({ $count } of { $runs } runs). Stop after the first
    time.
debug-prints =
    It prints more than the answer ({ $count } of { $runs } runs). Remove debug prints and
    prompts, or send them to standard error.
ignores-input =
    It prints the same thing whatever the input ({ $runs } runs, with { $answers } different
    answers). Check that it reads standard input, and not a built-in sample or a file.
windows-only =
    `{ $name }` comes with Visual Studio or Windows, and the judge's compiler does not have it.
java-package = The judge refuses a class in a package. Delete this line before you submit.
java-class = The judge starts the class `Main`. Rename `{ $name }` before you submit.
other-symptom = It fails in another way, but on just the inputs where this shows.

## The report of grade

column-file = file
column-verdict = verdict
column-passed = passed
column-failure = first failure
not-run = { $file }: { $cases } not run after time-outs: { $names }
graded = { $accepted } of { $all } accepted

## Pictures

step = { $unit } { $number }
steps-left-out = … { $unit }s { $first } to { $last } left out; --step N shows one …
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

## The English of these stands beside each mistake and family, in meltgrid-verify.

mistake = { $english }
exposes = { $english }
