import java.util.Scanner;

/** Swan Lake, with a mistake for `meltgrid stress` to find. It passes all three samples. */
class Main {
    static char[][] lake;
    static boolean[][] seen;

    static char at(int row, int col) {
        boolean inside = row >= 0 && col >= 0 && row < lake.length && col < lake[0].length;
        return inside ? lake[row][col] : 'X';
    }

    static int swansFrom(int row, int col) {
        if (at(row, col) == 'X' || seen[row][col]) return 0;
        seen[row][col] = true;
        return (lake[row][col] == 'L' ? 1 : 0)
                + swansFrom(row - 1, col) + swansFrom(row + 1, col)
                + swansFrom(row, col - 1) + swansFrom(row, col + 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), day = 0;
        lake = new char[rows][];
        for (int row = 0; row < rows; row++) lake[row] = in.next().toCharArray();

        for (boolean met = false; !met; day++) {
            char[][] next = new char[rows][cols];
            for (int row = 0; row < rows; row++) {
                for (int col = 0; col < cols; col++) {
                    boolean dry = at(row - 1, col) == 'X' && at(row + 1, col) == 'X'
                            && at(row, col - 1) == 'X' && at(row, col + 1) == 'X';
                    next[row][col] = lake[row][col] == 'X' && !dry ? '.' : lake[row][col];
                }
            }
            lake = next;
            seen = new boolean[rows][cols];
            for (int row = 0; row < rows; row++) {
                for (int col = 0; col < cols; col++) met |= swansFrom(row, col) == 2;
            }
        }
        System.out.println(day);
    }
}
