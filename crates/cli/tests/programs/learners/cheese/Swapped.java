import java.util.*;

class Main {
    static int N, M;
    static int[][] board, touched;
    static void blow(int x, int y) {
        if (x < 0 || y < 0 || x >= N || y >= M) return;
        if (touched[x][y]++ > 0 || board[x][y] == 1) return;
        blow(x + 1, y); blow(x - 1, y); blow(x, y + 1); blow(x, y - 1);
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        M = in.nextInt();
        N = in.nextInt();
        board = new int[N][M];
        for (int[] row : board) for (int y = 0; y < M; y++) row[y] = in.nextInt();
        for (int hours = 0; ; hours++) {
            touched = new int[N][M];
            blow(0, 0);
            boolean any = false;
            for (int x = 0; x < N; x++) for (int y = 0; y < M; y++) if (board[x][y] == 1 && touched[x][y] >= 2) { board[x][y] = 0; any = true; }
            if (!any) { System.out.println(hours); return; }
        }
    }
}
