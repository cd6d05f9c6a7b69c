/* Iceberg, with a recursive search. */
#include <stdio.h>

static int cols, height[90000], visited_in[90000], ice[10000], loss[10000];

static int piece_size(int cell, int stamp) {
    if (height[cell] == 0 || visited_in[cell] == stamp) return 0;
    visited_in[cell] = stamp;
    return 1 + piece_size(cell - cols, stamp) + piece_size(cell - 1, stamp) + piece_size(cell + 1, stamp) +
           piece_size(cell + cols, stamp);
}

int main(void) {
    int rows, count = 0, year = 0;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int cell = 0; cell < rows * cols && scanf("%d", &height[cell]) == 1; ++cell)
        if (height[cell] > 0) ice[count++] = cell;

    for (; count > 0 && piece_size(ice[0], year + 1) == count; ++year) {
        int kept = 0;
        for (int i = 0; i < count; ++i)
            loss[i] = !height[ice[i] - cols] + !height[ice[i] - 1] + !height[ice[i] + 1] + !height[ice[i] + cols];
        for (int i = 0; i < count; ++i) {
            height[ice[i]] = height[ice[i]] > loss[i] ? height[ice[i]] - loss[i] : 0;
            if (height[ice[i]] > 0) ice[kept++] = ice[i];
        }
        count = kept;
    }
    printf("%d\n", count > 0 ? year : 0);
    return 0;
}
