import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

/** Swan Lake, with one queue for the thaw and one for the swan. */
class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] header = in.readLine().split(" ");
        int rows = Integer.parseInt(header[0]), width = Integer.parseInt(header[1]) + 2;
        StringBuilder framed = new StringBuilder("#".repeat(width));
        for (int row = 0; row < rows; row++) framed.append('#').append(in.readLine()).append('#');
        char[] lake = framed.append("#".repeat(width)).toString().toCharArray();
        int start = framed.indexOf("L"), goal = framed.lastIndexOf("L");
        int[] steps = {-width, -1, 1, width};

        ArrayDeque<Integer> shore = new ArrayDeque<>(), today = new ArrayDeque<>();
        for (int cell = 0; cell < lake.length; cell++) {
            if (lake[cell] == '.' || lake[cell] == 'L') shore.add(cell);
        }
        boolean[] queued = new boolean[lake.length];
        queued[start] = true;
        today.add(start);

        int day = 0;
        while (true) {
            ArrayDeque<Integer> tomorrow = new ArrayDeque<>();
            while (!today.isEmpty()) {
                int cell = today.poll();
                for (int step : steps) {
                    if (lake[cell + step] == '#' || queued[cell + step]) continue;
                    queued[cell + step] = true;
                    (lake[cell + step] == 'X' ? tomorrow : today).add(cell + step);
                }
            }
            if (queued[goal]) break;
            for (int left = shore.size(); left > 0; left--) {
                int cell = shore.poll();
                for (int step : steps) {
                    if (lake[cell + step] != 'X') continue;
                    lake[cell + step] = '.';
                    shore.add(cell + step);
                }
            }
            today = tomorrow;
            day++;
        }
        System.out.println(day);
    }
}
