## Verdicts

accepted = 맞았습니다
wrong-answer = 틀렸습니다
time-limit = 시간 초과
memory-limit = 메모리 초과
runtime-error = 런타임 에러
output-limit = 출력 초과
compile-error = 컴파일 에러
not-graded = 채점 못 함
not-judged = 판정 못 함
not-judged-why =
    { $culprit ->
        [checker] 채점 프로그램에 문제가 있습니다. 내 코드가 틀렸다는 뜻은 아닙니다.
        [generator] 입력 생성기에 문제가 있습니다. 내 코드가 틀렸다는 뜻은 아닙니다.
        [reference] 기준 프로그램에 문제가 있습니다. 내 코드가 틀렸다는 뜻은 아닙니다.
        [validator] 입력 검증기에 문제가 있습니다. 내 코드가 틀렸다는 뜻은 아닙니다.
       *[machine] 이 컴퓨터의 문제로 검사하지 못했습니다. 내 코드가 틀렸다는 뜻은 아닙니다.
    }

## The report of stress

cases = { $count }개 케이스
headline = { $verdict }: { $cases } 실행 (--seed { $seed })
label-mistake = 실수
label-finding = 진단
label-note = 참고
label-expected = 정답
label-got = 출력
label-stderr = 표준 오류
label-twin = 비교
label-saved = 저장
label-replay = 재실행
label-steps = 단계
label-time = 시간
label-memory = 메모리
label-answers = 답 비교
highest = 최대 { $used } (제한 { $limit }), { $case }
case-by-name = { $case }
case-of-family = { $case }({ $about })
varied = 탐색하면서 변형한 격자
one-answer-tried = { $coverage } 모든 격자의 정답이 같았습니다.
answers-tried = { $coverage } 정답은 { $count }가지였습니다.
answer-range-tried = { $coverage } 정답은 { $lowest }부터 { $highest }까지 { $count }가지였습니다.
compared-with-proof = 출력한 답은 모두 맞았습니다. 가장 큰 격자는 { $size }입니다.
compared-with-solver =
    모든 격자에서 meltgrid의 풀이와 답이 같았습니다. 가장 큰 격자는 { $size }입니다. 이 풀이는 따로 작성한
    단순한 풀이와 답이 같은지 검사한 것이며, 답이 증명된 것은 아닙니다.
compared-with-reference =
    두 프로그램이 모두 끝낸 격자에서는 기준 프로그램과 답이 같았습니다. 그중 가장 큰 격자는
    { $size }입니다.
uncompared =
    기준 프로그램이 너무 느려서 { $cases }(최대 { $size })의 정답은 구하지 못했습니다. 여기서는
    런타임 에러, 시간, 메모리만 확인했으므로 답이 틀렸을 수도 있습니다.
refused = 자동으로 만든 입력 중 { $cases }는 입력 검증기가 거부해서 실행하지 않았습니다.
skipped-by-validator = 지정한 입력 중 { $cases }는 입력 검증기가 거부해서 실행하지 않았습니다.
skipped-outside-limits = 지정한 입력 중 { $cases }는 문제의 제한을 벗어나서 실행하지 않았습니다.
guessed-limits =
    문제 파일에는 격자가 최대 { $size }로 적혀 있는데, 이는 `meltgrid init`이 예제를 보고 추측한
    값입니다. 문제에 나온 실제 제한으로 고쳐야 큰 격자도 검사할 수 있습니다.
other-version =
    이 코드는 채점 서버의 기본 버전({ $usual })으로는 여기서 컴파일되지 않아, 다른
    버전({ $used })으로 컴파일했습니다. 제출할 때 그 버전을 고르거나 코드를 고치세요.
two-solvers-agree =
    따로 작성한 단순한 풀이와 빠른 풀이가 모두 이 정답을 냅니다. 증명된 답은 아닙니다.
one-solver-answers =
    정답으로 표시한 값은 meltgrid의 빠른 풀이가 낸 것이며, 증명된 답은 아닙니다. 이 격자는 너무 커서
    단순한 풀이로는 확인하지 못했습니다.
checker-refuses = 채점 프로그램이 이 출력을 오답으로 판정했습니다. 표시된 정답 말고 다른 정답이 있을 수도 있습니다.
checker-says =
    채점 프로그램이 이 출력을 오답으로 판정했습니다: { $words }
outside-tolerance = 출력이 정답과 허용 오차보다 크게 다릅니다.
two-programs-disagree =
    정답으로 표시한 값은 기준 프로그램의 출력일 뿐, 증명된 답은 아닙니다. 두 프로그램의 답이
    다르다는 뜻이니 이 입력을 직접 풀어 보세요.
experiments-cut-short = 원인을 찾는 데 쓸 시간이 다 되어, 찾지 못한 원인이 있을 수 있습니다.
slowness-unexplained =
    시간을 재 보았지만 알고리즘이 느린 것인지 언어가 느린 것인지는 알 수 없었습니다.
costs-estimated = 시간과 메모리는 브라우저에서 실행한 결과로 추정했으므로 채점 서버와 다를 수 있습니다.
few-sanitizers =
    배열과 컨테이너의 인덱스는 작은 격자에서 검사했습니다. 포인터를 통한 접근은 검사하지 못했습니다.
only-given = 지정한 케이스만 실행했습니다. 전체 탐색을 하려면 --cases를 빼고 실행하세요.
only-samples = 예제만 실행했습니다. 전체 탐색을 하려면 --samples를 빼고 실행하세요.
near-limit =
    { $case }에서 시간 제한에 아슬아슬합니다. 단독으로 실행한 두 번은 통과했지만, 다른 실행과 겹쳤을
    때는 시간을 넘겼습니다.
unknown-time-limit = 이 문제는 언어마다 시간 제한이 따로 있는데, 그 값을 알지 못합니다. 보통의 제한인 { $seconds }초를 적용했습니다. 문제 하단에서 확인한 뒤 --time-limit으로 지정하세요.
set-cut-short = 큰 케이스에 시간이 오래 걸려 `grade`가 쓰는 케이스 중 일부는 실행하지 않았습니다. 극단적인 케이스는 모두 실행했습니다. --budget을 늘리면 나머지도 실행합니다.
no-sanitizers =
    이 컴파일러에서는 배열 범위를 벗어난 접근을 잡아 주는 새니타이저를 쓸 수 없습니다. 그런 실수는
    놓쳤을 수 있습니다.
small-stack =
    이 시스템에서는 스택이 { $has } MB이고, 채점 서버에서는 { $wanted } MB입니다. 깊은 재귀는 여기서
    실패해도 채점 서버에서는 통과할 수 있습니다.
shrunk = 찾은 반례 중 가장 작은 것은 { $size }입니다:
fails-as-it-is = { $case }에서 실패합니다:
shrinking-cut-short =
    입력을 { $size }까지 줄였을 때 시간이 다 되었습니다. 아래의 재실행 명령을 쓰면 이어서 줄입니다.
shrinking-stuck = 이 { $size } 입력에서 실패합니다. 이보다 작은 반례는 찾지 못했습니다.
shrinking-unrepeatable =
    이 { $size } 입력에서 실패했지만 매번 실패하지는 않아서, 입력을 더 줄이지 못했습니다.
outgrown = 아래의 { $size } 격자에서 벌써 제한을 넘습니다.
picture-cells = { $count }칸
picture-case = 케이스 { $number }
picture-layer = { $number }층
twin-fails = 실패
twin-passes = 통과
twin = 두 번째 격자에서는 정답({ $answer })을 맞힙니다. 두 격자는 { $difference }만 다릅니다.
twin-prints-nothing = 출력할 것이 없는 두 번째 격자에서는 맞습니다. 다른 곳은 { $difference }뿐입니다.
twin-cell = { $row }행 { $col }열의 칸
twin-number = 격자 밖의 값 하나
twin-row = 행이 하나 더 있다는 점
twin-col = 열이 하나 더 있다는 점
right-so-far = 출력한 답은 모두 맞았습니다({ $cases }).
too-slow = 이 컴퓨터에서는 { $case }에서 너무 느렸습니다.
too-large = 이 컴퓨터에서는 { $case }에서 메모리를 너무 많이 썼습니다.
other-machine =
    채점 서버는 이 컴퓨터보다 빠르거나 느릴 수 있습니다. 제한은 --time-limit으로 바꿔 볼 수
    있습니다.
expected-unknown = 알 수 없음(이 입력에는 기준 프로그램이 너무 느립니다)
first-difference = { $place }번째 값이 처음으로 다릅니다. 정답은 { $expected }, 출력은 { $got }입니다.
got-waiting = 계산하지 않고 { $time } 동안 기다리기만 해서 중단함
got-no-end = { $time } 안에 끝나지 않음
got-overflow = 스택 오버플로
got-crash = { $how }
got-memory = 메모리 { $limit } MB 초과
got-flood = 출력이 너무 많음
got-nothing = 출력 없음

## Findings

out-of-bounds = 배열이나 컨테이너의 범위를 벗어나 접근합니다: { $what }
uninitialised = 값을 넣지 않은 변수를 사용합니다: { $what }
undefined-behaviour = 결과가 보장되지 않는 동작(undefined behavior)을 합니다: { $what }
builds-differ =
    컴파일 옵션을 바꾸면 같은 입력인데도 결과가 달라집니다. 배열 범위를 벗어났거나, 값을 넣지 않은
    변수를 쓸 때 흔히 생기는 일입니다.
perhaps-not-the-cause =
    { $finding }. 고쳐야 할 문제이지만, 제한을 넘긴 원인은 따로 있을 수 있습니다.
on-input = { $finding } (입력: { $input })
exception = 예외가 발생합니다: { $what }
deep-recursion = 재귀가 스택의 한계보다 깊어집니다: { $what }. 재귀 대신 큐로 탐색해 보세요.
deep-recursion-in-python =
    재귀가 파이썬의 한계보다 깊어집니다: { $what }. 기본 한계는 1000번입니다.
    sys.setrecursionlimit으로 한계를 늘리거나, 재귀 대신 큐로 탐색해 보세요.
endless-recursion =
    칸이 몇 개 안 되는 격자인데도 재귀가 한계까지 깊어집니다: { $what }. 칸에 들어가기 전에 방문
    표시를 하는지 확인하세요.
reads-file = 채점 서버에 없는 파일을 엽니다: { $what }. 표준 입출력을 사용하세요.
refused-a-file =
    파일 접근이 거부되었습니다: { $what }. 표준 입출력과, 프로그램이 시작하는 빈 폴더만 쓸 수
    있습니다. 소스 파일이 있는 폴더에는 쓸 수 없습니다.
refused-the-network = 네트워크 접근이 거부되었습니다: { $what }. 채점 서버에서도 쓸 수 없습니다.
refused-attributes = 파일의 권한, 소유자, 시각은 바꿀 수 없습니다: { $what }.
refused-a-process = 다른 프로세스는 제어할 수 없습니다: { $what }.
refused-a-service = 풀이에 필요하지 않은 시스템 기능이라 거부되었습니다: { $what }.
endless-loop =
    겨우 { $size } 격자에서 제한 시간을 다 씁니다. 끝나지 않는 반복문이 있는지 확인하세요.
endless-or-exponential =
    겨우 { $size } 격자에서 제한 시간을 다 씁니다. 끝나지 않는 반복문이나, 같은 칸을 계속 다시
    방문하는 탐색이 있는지 확인하세요.
endless-wait =
    겨우 { $size } 격자에서 계산은 하지 않고 기다리기만 합니다. 스레드, 락, 타이머를 기다리고 있지
    않은지 확인하세요.
endless-memory =
    다른 격자에서는 괜찮은데, 겨우 { $size } 격자에서 메모리를 다 씁니다. 무언가 계속 쌓이고
    있습니다. 칸을 큐에 넣을 때 방문 표시를 하는지 확인하세요.
endless-output = 겨우 { $size } 격자에서 끝없이 출력합니다.
stopped-here = { $finding } 중단했을 때는 아래 줄을 실행하고 있었습니다.
stays-in-this-loop = { $finding } 지켜보는 동안 아래 반복문을 계속 돌았고 한 번도 빠져나오지 않았습니다.
unchanged-in-the-loop = { $finding } 반복을 시작할 때마다 값이 같았던 변수: { $values }.
blow-up =
    격자가 커지면 실행 시간이 폭발적으로 늘어납니다. 한 격자에서 점점 큰 부분을 잘라 재어 보니
    { $times }였고, { $size }에서는 제한을 넘었습니다. 같은 칸을 여러 번 방문하지 않나요? 큐에 넣을
    때 방문 표시를 하고, 한 번 계산한 칸의 값은 저장해 두세요.
growth =
    { $case }의 크기를 줄여 시간을 재 보았습니다. { $small }에서 { $large }로 칸이 { $cells }배가
    되자 시간은 { $time }배가 되었습니다.
slow-algorithm = 언어가 아니라 알고리즘 때문에 큰 격자에서 느립니다. { $growth }
work-in-every-step = 알고리즘이 큰 격자에서 너무 많은 일을 하므로 어떤 언어로도 느립니다. 여러 날이 걸리는 { $size } 격자에서, 하루도 걸리지 않는 같은 크기의 격자보다 { $times }배 넘게 걸립니다. 날마다 격자 전체를 훑거나 처음부터 다시 탐색하지 않나요?
slow-language =
    느린 알고리즘이 드러나는 격자에서도 시간이 정상적인 비율로만 늘어납니다. { $growth }
    알고리즘보다는, 이 언어로 이렇게 썼을 때 한 단계에 드는 시간이 문제입니다.
try-pypy = { $finding } --lang pypy를 붙여 보세요.
too-high =
    틀린 답은 모두 정답보다 { $by }만큼 큽니다({ $runs }번 중 { $wrong }번 틀림).
too-low =
    틀린 답은 모두 정답보다 { $by }만큼 작습니다({ $runs }번 중 { $wrong }번 틀림).
only-when =
    { $condition } 때만 실패합니다. 그런 입력 { $inside }개 중 { $failed }개에서 실패했고, 나머지
    입력 { $outside }개는 모두 통과했습니다.
check-array-sizes = { $finding } 배열 크기를 확인하세요.
when-answer-is = 정답이 { $answer }일
when-answer-reaches = 정답이 { $count } 이상일
when-rows-reach = 행이 { $count }개 이상일
when-cols-reach = 열이 { $count }개 이상일
when-both-reach = 격자가 { $size } 이상일
when-several-cases = 입력에 테스트 케이스가 둘 이상 있을
when-several-layers = 격자의 층이 둘 이상일
when-one-row = 행이 하나뿐일
when-one-col = 열이 하나뿐일
when-more-rows = 행이 열보다 많을
when-more-cols = 열이 행보다 많을
when-sides-differ = 행과 열의 수가 다를
when-absent = { $kind } 칸이 하나도 없을
when-repeated = { $kind } 칸이 둘 이상일
when-on-the-edge = 가장자리에 { $kind } 칸이 있을
when-by-the-border = 테두리 바로 안쪽에 { $kind } 칸이 있을
when-lonely = 옆에 { $other } 칸이 없는 { $kind } 칸이 있을
when-swans-share-a-row = 두 백조가 같은 행에 있을
when-swans-share-a-col = 두 백조가 같은 열에 있을
unstable =
    같은 입력인데도 결과가 매번 같지는 않습니다. { $runs }번 더 실행했더니 { $same }번만 같은 결과가
    나왔습니다. 값을 넣지 않은 변수, 난수, 현재 시각, 스레드를 쓰는지 확인하세요.
odd-spacing = 출력한 값은 맞지만 공백이나 줄바꿈이 다릅니다. { $expected } 대신 { $got }을(를) 출력했습니다. 백준에서는 이를 "출력 형식이 잘못되었습니다"로 처리한다고 알려져 있습니다.
exit-status = 정답을 출력한 뒤 0이 아닌 상태로 종료했습니다({ $how }). 채점기는 이를 런타임 에러로 봅니다. `exit(0)`으로, C와 C++에서는 `int main`의 `return 0;`으로 끝내세요.
crash-after-the-answer = 정답을 출력한 뒤에 비정상 종료했습니다({ $how }). 그래도 채점기는 런타임 에러로 봅니다.
state-kept = 이 케이스 { $count }개를 하나씩 주면 모두 맞지만, 함께 주면 틀립니다. 앞 케이스의 무언가가 남아 있습니다. 케이스마다 방문 표시, 격자, 큐, 센 값을 초기화하고, 케이스를 끝까지 읽으세요.
passes-on-pypy = 같은 프로그램을 PyPy로 실행하면 이 입력에서 { $time } 만에 정답을 냅니다. --lang pypy로 검사해 보고 PyPy3으로 제출하세요.
past-its-own-limit = 재귀가 sys.setrecursionlimit으로 정한 한도보다 깊어집니다: { $what }. 한도를 칸의 수보다 크게 잡거나, 큐를 써서 탐색하세요.
no-output =
    { $runs }번 중 { $count }번은 아무것도 출력하지 않았습니다. 어떤 경우에도 답을 표준 출력으로
    내보내는지 확인하세요.
repeats-answer =
    { $runs }번 중 { $count }번은 정답을 두 번 이상 출력했습니다. 한 번 출력한 뒤에는 프로그램을
    끝내세요.
debug-prints =
    { $runs }번 중 { $count }번은 답 말고 다른 내용도 출력했습니다. 디버그 출력과 안내 문구는
    지우거나 표준 오류로 보내세요.
ignores-input =
    입력이 무엇이든 같은 내용을 출력합니다(정답이 { $answers }가지인 입력 { $runs }개로 확인).
    코드에 넣어 둔 예제나 파일이 아니라 표준 입력을 읽는지 확인하세요.
windows-only = `{ $name }`: Visual Studio나 Windows 전용이라 채점 서버의 컴파일러에는 없습니다.
java-package = 채점 서버는 패키지에 든 클래스를 받지 않습니다. 제출하기 전에 이 줄을 지우세요.
java-class =
    채점 서버는 `Main` 클래스를 실행합니다. 제출하기 전에 `{ $name }`의 이름을 바꾸세요.
other-symptom =
    이 실수의 흔한 증상과는 다르게 실패합니다. 하지만 이 실수가 드러나는 입력에서는 모두 실패했고,
    나머지 입력은 모두 통과했습니다.

## The report of grade

group =
    { $name ->
        [samples] 예제
        [edge] 경계
        [small] 작은 입력
        [large] 큰 입력
       *[other] { $name }
    }
points-by-group = 배점: { $groups }. 그룹의 케이스를 모두 통과해야 그 점수를 받습니다.
nothing-handed-in = 제출한 파일이 없습니다.
no-program-handed-in = 채점할 수 있는 소스 파일이 없습니다. 제출한 파일: { $files }
cannot-open-submission = 제출물을 열 수 없습니다: { $cause }
feedback-title = { $student }: { $file } (문제 { $puzzle })
feedback-passed-over = 프로그램은 하나만 채점합니다. 채점하지 않은 파일: { $files }
feedback-score = 점수: 100점 만점에 { $score }점 ({ $verdict })
feedback-cases = { $total }개 중 { $passed }개 통과
feedback-all-or-nothing = 그룹의 케이스를 모두 통과해야 그 점수를 받습니다.
feedback-not-graded = 이 제출물은 채점하지 못해 점수가 없습니다.
feedback-too-large = 이 입력은 너무 커서 싣지 못했습니다. { $case } 케이스에서도 실패합니다.
feedback-unrepeated = 실패했던 케이스를 다시 실행하니 통과해서, 원인을 알 수 없었습니다.
feedback-unexplained = 원인을 찾아보지 못했습니다: { $cause }
report-title = { $puzzle } 채점 결과
report-summary = 제출 { $all }건, 정답 { $accepted }건, 채점 불가 { $ungraded }건. 채점한 제출물의 평균은 { $mean }점입니다.
report-students = 학생별, 그룹별 결과
report-mistakes = 자주 나온 실수
report-no-cause = { $verdict } (원인 미확인)
report-strength = 테스트 세트의 강도
report-caught = 잡음
strength-range = 답은 { $lowest }부터 { $highest }까지 { $count }가지입니다.
strength-answers = 답은 { $count }가지입니다.
strength-commonest = 가장 흔한 답은 `{ $answer }`이고 { $count }번 나옵니다.
strength-commonest-empty = 가장 흔한 답은 아무것도 출력하지 않는 것이고 { $count }번 나옵니다.
strength-catches-all = 알려진 실수 { $count }가지를 모두 잡습니다.
strength-misses = 알려진 실수 중 다음을 잡는 케이스는 확인되지 않았습니다: { $names }.
strength-no-mistakes = 이 퍼즐에는 세트를 시험해 볼 알려진 실수가 없습니다.
report-cases = 케이스별로 걸러 낸 제출물
report-cases-key = ✗는 실패, –는 앞선 시간 초과 때문에 실행하지 않은 케이스입니다.
report-barely-caught = 다음 학생은 { $count }개 이하의 케이스에서만 실패했으니, 비슷한 실수가 통과할 수도 있습니다: { $students }
report-feedback = 학생별 피드백
column-student = 학생
column-score = 점수
column-cause = 원인
column-group = 그룹
column-case = 케이스
column-catches = 걸러 낸 수
column-file = 파일
column-verdict = 결과
column-passed = 통과
column-failure = 첫 실패
not-run = { $file }: 시간 초과가 나서 { $cases }는 실행하지 않았습니다: { $names }
graded = { $all }개 중 { $accepted }개 통과

## Pictures

step =
    { $unit ->
        [day] { $number }일
        [year] { $number }년
       *[hour] { $number }시간
    }
steps-left-out =
    { $unit ->
        [day] … { $first }일부터 { $last }일까지 생략 …
        [year] … { $first }년부터 { $last }년까지 생략 …
       *[hour] … { $first }시간부터 { $last }시간까지 생략 …
    }
views-left-out = … 그림 { $count }개 생략. `show`의 --step N으로 한 단계를, --all로 전부를 볼 수 있습니다 …
steps-heading = 올바른 풀이의 진행 과정:
steps-too-wide = 격자가 창보다 넓습니다. `show --output FILE.png`로 전체를 볼 수 있습니다.
watch-round = ── { $file } ──
watch-passes = { $stage }: 통과
watch-fails = { $stage }: 실패
watch-last-failure = 마지막 반례
watch-samples = 예제
watch-waiting = 다음 저장을 기다립니다. 끝내려면 Ctrl-C를 누르세요.
swans-meet = 만남
gone = 다 녹음
pieces = { $count }덩어리
heights-packed = 높이를 붙여 썼고, #은 10입니다.
scaled-down =
    한 글자가 { $block }칸을 나타냅니다. `show --output FILE.png`로 더 자세히 볼 수
    있습니다.
legend-swan = 백조
legend-ice = 얼음
legend-melted = 방금 녹음
legend-first-water = 한 백조의 물
legend-second-water = 다른 백조의 물
legend-water = 그 밖의 물
legend-route = 경로
legend-heights = 얼음의 높이(덩어리마다 다른 색)
legend-sea = 바다
legend-cheese = 치즈
legend-air = 바깥 공기
legend-hole = 구멍

## What the page's WebAssembly says. The words of its script are in `page-ko.ftl`.

page-choosing = 더 까다로운 입력을 고르는 중…
page-searching = 반례 찾는 중: { $cases } 통과…
page-shrinking = 반례를 찾았습니다. 줄이는 중: 현재 { $size }…
page-explaining = 자세히 살펴보는 중…
page-doubt =
    { $reason ->
        [undefined]
            배열 밖을 읽는 것처럼 C와 C++이 결과를 보장하지 않는 동작이 있어서, 채점 서버에서는 결과가 다를
            수 있습니다.
        [format]
            이 줄의 서식이 인자와 맞지 않아서(int는 %d, long long은 %lld), 채점 서버에서는 다른 값을 읽거나
            출력할 수 있습니다.
        [void-main]
            `int main`과 `return 0;`을 써야만 종료 코드가 정해지므로, 채점 서버에서는 런타임 에러가 날 수
            있습니다.
        [allocation]
            `malloc(n * sizeof *rows)`와 달리 이 줄은 메모리를 모자라게 할당하는 것으로 보여서, 채점
            서버에서는 결과가 다를 수 있습니다.
        [partly-zeroed]
            중괄호 안을 비워 두지 않으면 GCC는 이 배열의 첫 행 대부분을 초기화하지 않아서, 채점 서버에서는
            결과가 다를 수 있습니다.
        [order]
            여러 문장으로 나누지 않으면 채점 서버의 컴파일러는 이 줄을 다른 순서로 계산하므로, 결과가 다를
            수 있습니다.
        [unordered]
            `map`이나 `set`과 달리 이 컨테이너는 채점 서버에서 순회하는 순서가 달라서, 결과가 다를 수
            있습니다.
        [new-version] 2023년 표준으로만 컴파일되는 코드여서, 채점 서버에서는 컴파일 에러가 날 수 있습니다.
        [extension] 이 페이지의 컴파일러가 경고를 낸 줄이어서, 채점 서버에서는 컴파일 에러가 날 수 있습니다: { $what }
        [other-headers] 이 페이지가 내용을 모르는 헤더를 포함하고 있어서, 채점 서버에서는 컴파일될 수도 있습니다.
        [new-python] 이 줄은 3.11보다 새로운 Python이 필요해서, 채점 서버에서는 에러가 날 수 있습니다.
        [cost]
            브라우저는 더 느리고 메모리도 더 쓰는데 제한을 { $what }배로 늘리면 여기서도 끝나므로, 채점
            서버에서는 통과할 수도 있습니다.
        [near-limit] { $what } 격자에서 시간 제한에 가까웠으므로, 채점 서버에서는 시간 초과가 날 수 있습니다.
        [unsteady] 같은 입력을 다시 실행했을 때는 제시간에 끝났으므로, 브라우저가 바쁘거나 멈춰 있었을 수 있습니다.
        [large-arrays]
            배열이 메모리 제한보다 큰데 그중 얼마나 쓰는지 이 페이지는 알 수 없어서, 채점 서버에서는 메모리
            초과가 날 수 있습니다.
        [long-shift]
            큐의 맨 앞 인덱스를 따로 두지 않으면 Node는 shift()마다 긴 배열 전체를 옮기므로, 채점 서버에서는
            시간 초과가 날 수 있습니다.
        [stack] { $what } 격자에서 재귀가 이 브라우저의 한계보다 깊어져서, 더 큰 격자는 다 검사하지 못했습니다.
       *[other-compiler]
            채점 서버의 GCC는 이 페이지의 clang이 거부하는 코드를 받아들이기도 하므로, 거기서는 컴파일될 수도
            있습니다.
    }
page-cause =
    { $reason ->
        [missing-include] 헤더 없이 쓴 이름이 있어서 GCC에서는 컴파일되지 않습니다. 이 줄을 추가하세요: { $what }
        [taken-name] GCC의 헤더가 이미 쓰는 이름({ $what })은 전역 변수에 붙일 수 없습니다. 이름을 바꾸세요.
        [mixed-streams]
            sync_with_stdio를 끈 채 두 가지를 함께 씁니다({ $what }). 버퍼가 따로여서 서로의 입력을 가로채거나
            출력 순서가 바뀝니다. 둘 중 하나만 쓰세요.
        [odd-space]
            이 줄에 공백처럼 보이는 다른 문자가 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 모두 보통
            공백으로 바꾸세요.
        [null-pointer] 널 포인터가 가리키는 곳에 값을 씁니다. scanf에서 &를 빠뜨리지 않았나요?
        [division] 정수를 0으로 나눕니다.
       *[removed-module]
            쓰지 않는 모듈({ $what })을 import합니다. 새 버전의 Python에는 이 모듈이 없어서 여기서 멈춥니다.
            그 줄을 지우세요.
    }
page-rule =
    { $rule ->
        [header] 첫 줄에는 행과 열의 수가 와야 합니다.
        [size] 변의 길이가 너무 짧거나 깁니다.
        [row-width] 이 행의 칸 수가 맞지 않습니다.
        [row-count] 행의 수가 첫 줄에 적힌 것과 다릅니다.
        [cell] 이 문제에 나올 수 없는 칸입니다.
        [border] 가장자리는 모두 0이어야 합니다.
        [swans] 백조는 정확히 두 마리여야 합니다.
        [one-grid] 격자는 하나만 있어야 합니다.
       *[other] 격자로 읽을 수 없습니다.
    }
page-fault = { $rule } 읽은 것: { $found }. 와야 할 것: { $expected }.
page-hint = { $fault } 도움말: { $hint }
page-water = 물
page-empty = 빈칸
page-height = { $height }
page-family-exposes = 이 모양에서 잘 드러나는 실수: { $what }
page-left-out = { $line }번째 줄의 일부 내용은 빼고 읽었습니다. { $what }.
page-not-the-judges =
    채점 서버에는 나오지 않는 입력입니다. { $rule ->
        [size] 채점 서버에는 변의 길이가 { $least } 이상 { $most } 이하인 격자만 나옵니다.
        [amount] 채점 서버에는 0이 아닌 칸이 { $least }개 이상 { $most }개 이하인 격자만 나옵니다.
       *[one-piece] 채점 서버에는 처음에 한 덩어리인 빙산만 나오는데, 이 빙산은 그렇지 않습니다.
    }

## What each family of grids is, by its puzzle and its name

family =
    { $key ->
        [swans-ponds] 얼음 곳곳에 연못이 있는 호수
        [swans-solid] 전부 얼음이고 백조는 양 끝 모서리
        [swans-open] 전부 물인 호수
        [swans-noise] 얼음과 물이 무작위로 섞인 호수
        [swans-critical] 물길이 겨우 끊길 만큼의 무작위 얼음
        [swans-pinholes] 한 칸짜리 물이 드문드문 있는 얼음
        [swans-wall] 두꺼운 얼음 벽 하나가 있는 호수
        [swans-corridors] 위아래로 굽이치는 좁은 물길 하나
        [swans-switchbacks] 좌우로 굽이치는 좁은 물길 하나
        [swans-spiral] 소용돌이 모양의 좁은 물길 하나
        [swans-maze] 물로 된 미로
        [swans-canals] 두꺼운 벽 사이의 군데군데 언 수로
        [swans-diagonal] 얼음과 물로 된 체스판 무늬
        [swans-row] 한 행짜리 호수
        [swans-column] 한 열짜리 호수
        [swans-adjacent] 백조가 서로 붙어 있는 호수
        [swans-same-row] 두 백조가 같은 행에 있는 호수
        [swans-walled-in] 백조가 저마다 얼음에 갇힌 호수
        [swans-edges] 백조가 양쪽 가장자리에 있는 호수
        [swans-stairs] 대각선 계단 모양의 좁은 물길 하나
        [swans-sieve] 구멍이 고르게 뚫린 얼음
        [iceberg-dumbbell] 잘록한 목으로 이어진 두 덩어리
        [iceberg-solid] 높이가 모두 10인 한 덩어리
        [iceberg-late-split] 거의 다 녹아서야 갈라지는 덩어리
        [iceberg-nearly-flat] 높이가 조금씩만 다른 덩어리
        [iceberg-rough] 높이가 무작위인 덩어리
        [iceberg-porous] 작은 호수가 가득한 덩어리
        [iceberg-ring] 호수 하나를 둘러싼 얼음 고리
        [iceberg-lakes] 안에 호수가 여럿 있는 덩어리
        [iceberg-snake] 길고 구불구불한 얼음 띠
        [iceberg-spiral] 소용돌이 모양의 얼음 띠
        [iceberg-comb] 살이 굵은 빗 모양
        [iceberg-diagonal] 모서리끼리 맞닿은 두 덩어리
        [iceberg-three-way] 약한 중심에 붙은 세 갈래
        [iceberg-four-way] 한꺼번에 떨어지는 네 갈래
        [iceberg-islet] 작은 조각이 떨어져 나가는 덩어리
        [iceberg-lake-chain] 줄지은 호수가 차례로 합쳐지는 덩어리
        [iceberg-broken-chain] 호수가 합쳐지는 동안 귀퉁이가 떨어지는 덩어리
        [cheese-holes] 막힌 구멍이 있는 치즈
        [cheese-solid] 구멍 없는 치즈 한 덩어리
        [cheese-porous] 작은 구멍이 가득한 치즈
        [cheese-noise] 치즈와 빈칸이 무작위로 섞인 판
        [cheese-crumb] 거의 비어 있는 판
        [cheese-shells] 겹겹이 둘러싼 치즈 고리
        [cheese-cave] 큰 구멍 하나를 둘러싼 치즈
        [cheese-lattice] 구멍이 대각선으로 늘어선 치즈
        [cheese-spiral] 소용돌이 모양의 치즈 벽
        [cheese-maze] 치즈 안에 갇힌 미로
        [cheese-stairs] 치즈 안에 갇힌 계단 모양 통로
        [cheese-chessboard] 치즈와 구멍으로 된 체스판 무늬
        [shape-noise] 두 종류의 칸이 무작위로 섞인 격자
        [shape-solid] 대부분 한 종류의 칸인 격자
        [shape-mixed] 모든 종류의 칸이 무작위로 섞인 격자
        [shape-maze] 미로
        [shape-corridors] 위아래로 굽이치는 좁은 길 하나
        [shape-switchbacks] 좌우로 굽이치는 좁은 길 하나
        [shape-spiral] 소용돌이 모양의 좁은 길 하나
        [shape-rings] 겹겹이 둘러싼 고리
        [shape-diagonal] 대각선 줄무늬
        [shape-patches] 서로 겹친 직사각형들
        [shape-slope] 한 구석에서 반대쪽 구석까지 값이 오르거나 내리는 비탈
        [shape-ridge] 가운데가 봉우리이거나 구덩이인 격자
        [shape-cycle] 대각선마다 값이 차례로 되풀이되는 격자
        [shape-staircase] 굽이치는 길 하나를 따라 값이 오르거나 내리는 격자
        [shape-walled] 반대쪽 구석만 벽으로 막힌 빈 격자
        [shape-halves] 두 종류의 칸이 절반씩 차지한 격자
        [shape-fountain] 구석에서 한가운데까지 통로가 난 빈 격자
        [shape-spring] 시작점에만 다른 종류의 칸이 하나 있는 좁은 길 하나
        [shape-way-out] 한가운데에서 밖으로 돌아 나가는 좁은 길 하나
        [own-loops] 고리가 있는, 구석에서 구석까지의 미로
        [own-gullies] 목표까지 내려가는 골짜기의 미로
        [own-close-call] 위험이 출구에서 조금 더 멀리 있는 미로
        [own-many-walks] 대각선마다 새로운 알파벳
        [own-many-ways] 내리막길이 아주 많은 비탈과 목표까지 이어진 외길
        [own-dead-ends] 목표로 이어진 테두리와 그 아래의 막다른 비탈
        [own-long-descent] 구불구불 내려가는 긴 외길
        [own-wave] 날마다 국경이 하나씩 열리는 외길
        [own-thick-walls] 두꺼운 벽 사이로 구불구불 이어진 외길
        [own-barriers] 목표 앞을 벽이 가로막은 거친 땅
        [own-back-and-forth] 양 끝에 열쇠와 문이 있는 긴 통로
        [own-far-keys] 흩어진 열쇠와 문 여섯 개 뒤의 출구
        [own-many-doors] 나선으로 늘어선 문
        [own-long-chain] 한 줄로 길게 이어진 토마토
        [own-all-ripen] 모든 토마토가 익는 거친 땅
        [own-chase] 위험이 한 걸음 뒤에서 쫓아오는 나선
        [own-wide-front] 한쪽 변 전체에서 위험이 다가오는 거친 땅
        [own-lively] 끝나기 전까지 많은 일이 일어나는 입력
        [own-ten-places] 바이러스 자리가 열 곳인 거친 땅
       *[other] { $key }
    }

## The English of these stands beside each mistake and family, in meltgrid-verify.

exposes =
    { $key ->
        [swans-ponds] 백조에게서 먼 곳의 얼음을 녹이는 물
        [swans-solid] 매일 처음부터 다시 하는 탐색, 너무 작은 날짜 변수
        [swans-open] 재귀, 짧은 큐, 꺼낼 때 하는 방문 표시, 칸마다 만드는 객체
        [swans-noise] 여러 얼음 밀도에서 나오는 단순한 실수
        [swans-critical] 간신히 이어질 만큼 얽힌 물길의 탐색
        [swans-pinholes] 수십 일 뒤에 만나는 많은 경계
        [swans-wall] 넓은 물을 매일 다시 탐색하는 것
        [swans-corridors] 세로로 이어진 외길에서의 재귀와 행 단위 채우기
        [swans-switchbacks] 가로로 이어진 외길에서의 재귀와 열 단위 채우기
        [swans-spiral] 정해진 횟수만 훑는 채우기
        [swans-maze] 깊은 재귀, 막다른 길, 잦은 방향 전환
        [swans-canals] 두꺼운 벽보다 먼저 열리는 먼 우회로
        [swans-diagonal] 모서리만 닿은 물
        [swans-row] 얼음을 반으로 나누는 계산, 뒤바뀐 행과 열
        [swans-column] 제자리에서 녹이기, 뒤바뀐 행과 열
        [swans-adjacent] 0을 답하지 못하는 것
        [swans-same-row] 한 행에서 백조를 하나만 찾는 것
        [swans-walled-in] 주변을 녹이지 않는 백조
        [swans-edges] 격자 밖이나 다음 행으로 넘어가는 이동
        [iceberg-dumbbell] 여러 해 뒤의 분리
        [iceberg-solid] 다 녹았을 때의 종료 누락, 재귀, 칸마다 하는 탐색
        [iceberg-late-split] 햇수의 상한, 너무 작은 햇수 변수
        [iceberg-nearly-flat] 수백 년 이어지는 들쭉날쭉한 해안
        [iceberg-rough] 제자리에서 녹이기, 1씩만 녹이기, 음수 높이
        [iceberg-porous] 합쳐지고 열리는 많은 작은 호수
        [iceberg-ring] 녹이지 않는 호수, 열린 고리를 분리로 세는 것
        [iceberg-lakes] 차례로 열리는 호수
        [iceberg-snake] 10,000칸 깊이의 재귀, 꺼낼 때 하는 방문 표시
        [iceberg-spiral] 정해진 횟수만 훑는 채우기
        [iceberg-comb] 한꺼번에 여러 덩어리로 갈라지는 것
        [iceberg-diagonal] 모서리만 닿은 덩어리
        [iceberg-three-way] 정확히 두 덩어리만 찾는 것
        [iceberg-four-way] 두세 덩어리만 찾는 것
        [iceberg-islet] 갈라진 직후 다시 한 덩어리만 남는 경우
        [cheese-holes] 공기로 세거나 끝내 열리지 않는 구멍
        [cheese-solid] 한 면이나 제자리에서 녹이기, 가장 긴 시간
        [cheese-porous] 서로 이어지는 많은 작은 구멍
        [cheese-noise] 여러 밀도에서 나오는 단순한 실수
        [cheese-crumb] 거의 공기뿐인 판에서의 재귀와 꺼낼 때 하는 방문 표시
        [cheese-shells] 치즈 속 구멍 속의 치즈
        [cheese-cave] 한꺼번에 열리는 큰 구멍
        [cheese-lattice] 모서리만 닿은 구멍
        [cheese-spiral] 한 시간 안에 끝까지 돌아 들어가는 공기
        [cheese-maze] 열리자마자 공기로 차는 미로
        [shape-noise] 여러 밀도에서 나오는 단순한 실수
        [shape-solid] 재귀, 짧은 큐, 꺼낼 때 하는 방문 표시, 처음부터 다시 하는 탐색
        [shape-mixed] 모든 종류의 칸이 섞였을 때의 단순한 실수
        [shape-maze] 깊은 재귀, 막다른 길, 잦은 방향 전환
        [shape-corridors] 세로로 이어진 외길에서의 작은 변수와 상한
        [shape-switchbacks] 가로로 이어진 외길에서의 작은 변수와 상한
        [shape-spiral] 정해진 횟수만 훑는 채우기
        [shape-rings] 영역 속의 영역과 갈 수 없는 칸
        [shape-diagonal] 모서리만 닿은 칸
        [shape-patches] 구멍 난 영역과 서로 만나는 경계
        [shape-slope] 계산을 끝낸 칸을 기억하지 않는 탐색, 넘쳐 버리는 경로의 수
        [shape-ridge] 봉우리나 구덩이의 사방에서 갈라졌다가 다시 만나는 경로
        [shape-cycle] 걸음마다 새로운 값을 만나는 백트래킹
        [shape-staircase] 모든 칸을 지나며 올라가는 외길에서의 재귀와 작은 변수
        [shape-walled] 닿을 수 없는 목표까지 가는 길을 모두 시도하는 탐색
        [shape-halves] 수많은 칸에서 하나하나 다시 시작하는 탐색
        [shape-fountain] 탐색이 사방으로 퍼질 때 넘치는 짧은 원형 큐
        [shape-spring] 한 칸에서 긴 길을 따라 퍼질 때의 작은 변수와 상한
        [shape-way-out] 격자 밖으로 나가는 긴 길에서의 작은 변수와 상한
        [swans-stairs] 방향이 꺾일 때마다 한 바퀴씩 도는 탐색
        [swans-sieve] 한꺼번에 만나는 수많은 물웅덩이마다 집합을 만드는 것
        [iceberg-lake-chain] 호수 둘이 합쳐질 때마다 얼음 전체를 다시 탐색하는 것
        [iceberg-broken-chain] 해마다 호수가 합쳐지는 도중에 일어나는 분리
        [cheese-stairs] 칸마다 꺾이는 닫힌 통로
        [cheese-chessboard] 최대한 많은, 서로 떨어진 구멍
        [own-loops] 처음 찾은 길을 답하거나 모든 길을 시도하는 탐색
        [own-gullies] 위나 왼쪽으로 가는 길, 갈라졌다가 다시 만나는 길
        [own-close-call] 시작점이 많을 때 이동과 확산의 순서
        [own-many-walks] 한 걸음의 비용이 너무 큰 탐색
        [own-many-ways] 작은 변수, 길을 하나하나 따라가는 탐색
        [own-dead-ends] 길이 없는 곳을 기억하지 않는 탐색
        [own-long-descent] 깊은 재귀
        [own-wave] 작은 변수, 날짜의 상한
        [own-thick-walls] 작은 변수와 상한, 벽마다 다시 하는 탐색
        [own-barriers] 하나뿐인 방문 표시, 같은 칸을 다시 방문하는 탐색
        [own-back-and-forth] 같은 칸을 여러 번 지나는 길에서의 작은 변수와 상한
        [own-far-keys] 모든 열쇠 조합을 담지 못하는 탐색
        [own-many-doors] 작은 변수와 상한, 두 죄수가 함께 지나는 문
        [own-long-chain] 작은 변수와 상한, 날마다 모든 칸을 훑는 것
        [own-all-ripen] 짧은 큐, 같은 칸을 다시 방문하는 탐색
        [own-chase] 작은 변수와 상한, 단계마다 모든 칸을 훑는 것
        [own-wide-front] 짧은 큐, 같은 칸을 다시 방문하는 탐색
        [own-lively] 시뮬레이션이 한참 진행된 뒤에야 드러나는 규칙
        [own-ten-places] 같은 선택을 여러 번 시도하는 탐색
       *[other] { $english }
    }

## 내장 퍼즐의 흔한 실수

mistake-swans-melts-before-checking = 확인하기 전에 먼저 녹이기 때문에 0을 답하지 못합니다. 첫날이 되기 전에 백조가 이미 만났는지 확인하세요.
mistake-swans-swans-melt-nothing = 백조가 있는 칸도 물이라 옆의 얼음을 녹입니다. 녹일 때 `L`을 `.`과 똑같이 다루세요.
mistake-swans-joins-diagonally = 모서리만 닿은 물은 이어진 것이 아닙니다. 백조는 여덟 방향이 아니라 네 방향으로 움직입니다.
mistake-swans-halves-the-ice = 경로에 있는 얼음의 총량을 반으로 나누고 있습니다. 모든 구간이 동시에 녹으므로, 가장 늦게 녹는 칸만 중요합니다.
mistake-swans-melts-in-place = 오늘 녹은 얼음이 같은 날 또 다른 얼음을 녹입니다. 그날 녹을 칸을 먼저 모은 뒤에 바꾸세요.
mistake-iceberg-never-stops = 빙산이 갈라지지 않고 다 녹는 경우에 반복문을 빠져나오지 못합니다. 얼음이 남지 않으면 0을 출력하세요.
mistake-iceberg-prints-melt-year = 얼음이 사라진 해를 출력하고 있습니다. 끝까지 갈라지지 않는 빙산의 답은 0입니다.
mistake-iceberg-melts-in-place = 올해 0이 된 칸을 올해부터 바다로 세고 있습니다. 바다에 닿은 면을 모두 센 뒤에 높이를 낮추세요.
mistake-iceberg-negative-is-not-sea = 높이가 0 아래로 내려가 바다로 인식되지 않습니다. 0에서 멈추게 하세요.
mistake-iceberg-one-per-year = 높이가 1년에 1씩만 줄어듭니다. 바다에 닿은 면의 수만큼 줄어야 합니다.
mistake-iceberg-joins-diagonally = 모서리만 닿은 얼음은 두 덩어리입니다. 여덟 방향이 아니라 네 방향으로 탐색하세요.
mistake-iceberg-exactly-two = 정확히 두 덩어리인 경우만 찾고 있습니다. 빙산은 한 번에 셋 이상으로 갈라질 수도 있습니다.
mistake-iceberg-lakes-melt-nothing = 바깥 바다만 얼음을 녹이고 있습니다. 얼음에 둘러싸인 호수도 0이면 모두 바다입니다.
mistake-cheese-holes-are-air = 치즈 안의 막힌 구멍도 공기로 세고 있습니다. 바깥 공기만 치즈를 녹이니, 모서리에서부터 탐색해 찾으세요.
mistake-cheese-leaks-diagonally = 공기가 대각선으로 새어 들어갑니다. 여덟 방향이 아니라 네 방향으로 탐색하세요.
mistake-cheese-melts-in-place = 방금 녹은 치즈를 같은 시간에 공기로 세고 있습니다. 그 시간에 녹을 칸을 먼저 모은 뒤에 없애세요.
mistake-cheese-one-side = 한 면만 공기에 닿아도 녹이고 있습니다. 두 면 이상이 닿아야 녹습니다.
mistake-cheese-holes-never-open = 열린 구멍이 바깥 공기가 되지 않습니다. 매 시간 바깥 공기를 다시 찾으세요.

## 목록의 문제가 직접 가지고 있는 문구

own-words = { $korean }
