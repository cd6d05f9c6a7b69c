### The words of the page's script. They stand apart, so that a visitor downloads no text twice.

## Both views

page-view-check = 내 코드 검사
page-view-explore = 격자 살펴보기
page-theme-dark = 어둡게
page-theme-light = 밝게
page-title-check = 내 코드가 틀리는 가장 작은 입력 찾기
page-title-explore = 격자가 녹는 과정과 풀이가 하는 일 보기
page-puzzle = 문제
page-puzzle-swans = 백조의 호수
page-puzzle-iceberg = 빙산
page-puzzle-cheese = 치즈
page-goal-swans = 물에 닿은 얼음은 매일 녹습니다. 두 백조는 며칠 뒤에 만날까요?
page-goal-iceberg = 얼음은 바다에 닿은 면마다 1년에 1씩 낮아집니다. 몇 년 뒤에 갈라질까요?
page-goal-cheese = 바깥 공기에 두 면이 닿은 치즈는 한 시간 만에 녹습니다. 언제 다 녹을까요?
page-footer = 문제의 출처는 백준 온라인 저지입니다.
page-licences = 라이선스
page-copy = 복사
page-copied = 복사했습니다
page-not-copied = 복사하지 못했습니다
page-open-file = 파일 열기
page-bad-file = { $name }: UTF-8이나 CP949로 저장한 { $limit } MB 이하의 텍스트 파일이 아닙니다.
page-preparing = 준비 중…
page-play = 재생
page-pause = 멈춤
page-step = 단계
page-step-back = 한 단계 뒤로
page-step-on = 한 단계 앞으로
page-cannot-start = 페이지를 시작하지 못했습니다. 2023년 이후의 브라우저가 필요합니다.
page-download-failed =
    파일을 받지 못했습니다. 연결을 확인하고 다시 시도하세요. 이 페이지를 연 뒤에 새 버전이 나왔다면
    새로 고침하세요.
page-worker-failed = 계산을 맡은 부분이 멈췄습니다. 브라우저의 메모리가 부족할 수 있습니다.
page-retry = 다시 시도
page-reload = 새로 고침
page-unsaved =
    브라우저에 남은 공간이 부족해 이 내용을 저장하지 못했습니다. 페이지를 떠나면 사라지니 먼저 다른 곳에 복사해
    두세요.
page-only-until-closed = 저장되지 않아서 페이지를 떠나면 사라집니다.
page-open = 열기
page-delete = 삭제
page-delete-sure = 완전히 삭제할까요?

## Checking a program

page-language = 언어
page-example = 예제
page-restore = 내 코드 되돌리기
page-run = 실행
page-stop = 중지
page-code = 내 코드
page-code-hint = 코드를 여기에 붙여 넣거나 파일을 끌어다 놓으세요.
page-welcome = “틀렸습니다”의 이유를 모르겠나요?
page-welcome-paste = 제출할 코드를 그대로 붙여 넣고 실행을 누르세요.
page-welcome-explain = 손으로 따라갈 만큼 작은 반례를 보여 주고, 원인이 드러나면 함께 알려 줍니다.
page-try-example = 틀린 예제로 해 보기
page-private = 모든 것은 이 브라우저 안에서 실행됩니다. 코드는 어디로도 전송되지 않습니다.
page-stopped = 중지했습니다. 판정은 없습니다.
page-loading = { $language } 불러오는 중…
page-building = { $language } 코드 컴파일 중…
page-judging = 실행 중…
page-unsupported = 이 코드는 여기서 검사할 수 없습니다
page-unsupported-why = 코드가 틀렸다는 뜻은 아닙니다. 이 페이지에 없는 기능을 쓰고 있습니다:
page-failed = 검사를 마치지 못했습니다
page-command = 내 컴퓨터에서 전부 검사하려면:
page-no-java = 브라우저에는 Java 컴파일러가 없습니다
page-try-by-hand = 또는 테스트 세트의 작은 케이스를 직접 넣어 보세요. 저마다 흔한 실수를 드러냅니다.
page-more-cases = 작은 케이스 더 보기 ({ $count })
page-if-it-differs = 답이 다르다면 의심해 볼 실수
page-stale = 이 검사 뒤에 코드가 바뀌었습니다.
page-nothing-found = 반례를 찾지 못했습니다
page-line = { $line }번째 줄
page-compiler-says = 컴파일러 메시지
page-copy-input = 입력 복사
page-save-input = 파일로 저장
page-explore-it = 살펴보기
page-find = 문제 번호나 제목
page-list = 목록
page-loading-catalogue = 문제 목록 불러오는 중…
page-none-found = 그런 문제는 여기에 없습니다. meltgrid 명령은 문제 파일만 있으면 어떤 격자 문제든 검사합니다.
page-no-such-problem = { $number }번 문제는 이 페이지에 없습니다. 목록에서 고르세요.
page-problem = 백준 { $number }번
page-samples = 예제 입력
page-known-mistakes = 검사가 이름을 알려 줄 수 있는 실수 ({ $count })
page-earlier-code = 이전 코드 ({ $count })
page-looks-like = { $language } 코드처럼 보입니다.
page-switch-to = { $language } 선택
page-mistake = 실수
page-finding = 진단
page-expected = 정답
page-got = 출력
page-stderr = 표준 오류
page-fails = 실패
page-passes = 통과
page-steps = 올바른 풀이의 진행 과정:
page-no-steps = 이 입력은 너무 커서 단계별로 볼 수 없습니다.
page-views-left-out = 단계가 너무 많아 { $count }개는 건너뜁니다. meltgrid 명령으로는 모두 볼 수 있습니다.
page-result = 결과
page-welcome-search = 정답을 아는 많은 격자로 작은 것부터 차례로 실행합니다.
page-failed-why = 코드가 틀렸다는 뜻은 아닙니다.
page-here = { $result } (이 브라우저에서)
page-passed-up-to = { $size } 크기까지 반례를 찾지 못했습니다
page-install = meltgrid 명령을 설치하면 내 컴퓨터에서 Java 코드를 검사할 수 있습니다. 네 단계면 됩니다.
page-system = 운영체제
page-install-rust = meltgrid를 빌드할 Rust를 설치합니다. 터미널에 입력하세요:
page-install-java = 터미널에서 `javac -version`이 실행되지 않으면 JDK도 설치합니다:
page-install-command =
    이 파일을 받아 압축을 풉니다. Cargo.toml이 있는 폴더에서 터미널을 새로 열고 다음을 입력하세요. 몇 분
    걸립니다.
page-install-run = 내 코드가 있는 폴더에서 입력하세요:

## Exploring a grid

page-grid = 격자
page-grid-hint = 격자를 붙여 넣거나 파일을 끌어다 놓으세요.
page-family = 모양
page-rows = 행
page-cols = 열
page-generate = 만들기
page-generated = 만든 격자: { $family }, { $size }, 시드 { $seed }
page-place = { $line }번째 줄 { $column }번째 글자:
page-copy-link = 링크 복사
page-no-link = 링크에 담기엔 큼
page-damaged-link = 연 링크가 잘렸거나 손상되어서 그 격자를 보여 줄 수 없습니다.
page-test-set = 테스트 세트
page-paint = 그리기
page-paint-off = 끄기
page-paint-how = 그림을 누르거나 끌어서 그리세요. 방향키로 움직이고 스페이스로 칠할 수도 있습니다.
page-too-large-to-paint = 한 변이 { $side } 이하인 격자에만 그릴 수 있습니다.
page-answer = 정답
page-read-and-solved = { $size }, 읽고 푸는 데 { $time }
page-column-solver = 풀이
page-column-answer = 답
page-column-time = 시간
page-solver-oracle = 단순 시뮬레이션
page-solver-frontier = 경계 탐색
page-solver-union-find = 유니온 파인드
page-solver-bitset = 비트 병렬
page-solver-proof = 증명
page-proof-checked = 확인됨
page-disagrees = ✗ 불일치
page-work = 풀이마다 어느 칸을 볼까
page-work-too-large = 한 변이 200 이하인 격자에서 볼 수 있습니다.
page-this-step = 이 단계
page-so-far = 누적
page-idea-oracle = 단계마다 격자 전체를 훑고 처음부터 다시 탐색합니다.
page-idea-frontier = 녹는 경계를 기억해 두고 거기서부터 이어 갑니다.
page-idea-union-find =
    { $puzzle ->
        [swans] 칸마다 어느 물이 녹이는지 구한 뒤, 물끼리 만나는 곳에서만 합칩니다.
        [iceberg] 먼저 녹인 뒤 거꾸로 덩어리를 셉니다. 갈라진 뒤의 일은 마지막 단계에 나옵니다.
       *[cheese] 구멍을 먼저 모두 찾아 두고, 공기가 닿으면 한꺼번에 엽니다.
    }
page-earlier-grids = 이전 격자 ({ $count })
page-picture = 그림
page-no-picture = 격자로 읽을 수 있어야 그림이 나옵니다.
page-undo = 되돌리기
page-redo = 다시 하기
page-solver-stopped = 중지함
page-run-again = 다시 풀기
page-in-all = 모든 단계
page-work-how =
    이 단계에서 한 번 본 칸은 노란색, 두 번은 주황색, 그 이상은 빨간색입니다. 막대는 모든 단계를 합한
    횟수입니다. 준비 과정은 세지 않습니다.
page-work-at-first =
    아직 아무것도 녹지 않아서 이 단계만으로는 비용을 알 수 없습니다. 단순 시뮬레이션은 다음 단계부터 격자
    전체를 훑습니다.
