import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int R = in.nextInt(), C = in.nextInt(), day = 0;
        char[][] lake = new char[R][];
        List<int[]> swans = new ArrayList<>();
        for (int r = 0; r < R; r++) {
            lake[r] = in.next().toCharArray();
            for (int c = 0; c < C; c++) if (lake[r][c] == 'L') swans.add(new int[] {r, c});
        }
        Deque<int[]> today = new ArrayDeque<>(swans.subList(0, 1)), tomorrow = new ArrayDeque<>();
        for (;; day++, today = tomorrow, tomorrow = new ArrayDeque<>()) {
            while (!today.isEmpty()) {
                int[] here = today.poll();
                if (Arrays.equals(here, swans.get(1))) { System.out.println(day); return; }
                for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                    int r = here[0] + step[0], c = here[1] + step[1];
                    if (r < 0 || c < 0 || r >= R || c >= C) continue;
                    if (lake[r][c] != 'X') today.add(new int[] {r, c});
                    else { lake[r][c] = '.'; tomorrow.add(new int[] {r, c}); }
                }
            }
        }
    }
}
