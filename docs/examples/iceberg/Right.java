import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Iceberg, with a recursive search. */
class Main {
    static int cols;
    static int[] height;

    static int pieceSize(int cell, boolean[] seen) {
        if (height[cell] == 0 || seen[cell]) return 0;
        seen[cell] = true;
        return 1 + pieceSize(cell - cols, seen) + pieceSize(cell - 1, seen)
                + pieceSize(cell + 1, seen) + pieceSize(cell + cols, seen);
    }

    static int next(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(new BufferedInputStream(System.in)));
        int rows = next(in);
        cols = next(in);
        height = new int[rows * cols];
        for (int cell = 0; cell < height.length; cell++) height[cell] = next(in);

        int[] ice = IntStream.range(0, height.length).filter(cell -> height[cell] > 0).toArray();
        int year = 0;
        while (ice.length > 0 && pieceSize(ice[0], new boolean[height.length]) == ice.length) {
            int[] before = height.clone();
            for (int cell : ice) {
                for (int step : new int[] {-cols, -1, 1, cols}) {
                    if (before[cell + step] == 0 && height[cell] > 0) height[cell]--;
                }
            }
            ice = Arrays.stream(ice).filter(cell -> height[cell] > 0).toArray();
            year++;
        }
        System.out.println(ice.length > 0 ? year : 0);
    }
}
