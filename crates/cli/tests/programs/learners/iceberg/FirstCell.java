import java.util.*;

class Main {
    static int[][] ice;
    static int reach(int x, int y, boolean[][] seen) {
        if (ice[x][y] == 0 || seen[x][y]) return 0;
        seen[x][y] = true;
        return 1 + reach(x + 1, y, seen) + reach(x - 1, y, seen) + reach(x, y + 1, seen) + reach(x, y - 1, seen);
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int N = in.nextInt(), M = in.nextInt();
        ice = new int[N][M];
        for (int[] row : ice) for (int y = 0; y < M; y++) row[y] = in.nextInt();
        for (int year = 0; ; year++) {
            List<int[]> cells = new ArrayList<>();
            for (int x = 0; x < N; x++) for (int y = 0; y < M; y++) if (ice[x][y] > 0) cells.add(new int[] {x, y, 0});
            int[] first = cells.get(0);
            if (reach(first[0], first[1], new boolean[N][M]) < cells.size()) { System.out.println(year); return; }
            for (int[] c : cells)
                for (int side : new int[] {ice[c[0] + 1][c[1]], ice[c[0] - 1][c[1]], ice[c[0]][c[1] + 1], ice[c[0]][c[1] - 1]}) if (side == 0) c[2]++;
            for (int[] c : cells) ice[c[0]][c[1]] = Math.max(0, ice[c[0]][c[1]] - c[2]);
        }
    }
}
