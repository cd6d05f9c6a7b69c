static void check_rows(int rows, int cols) {
    int cheese = 0;
    for (int cell : bordered_numbers(rows, cols, 1)) cheese += cell;
    require(cheese > 0, "some cheese");
}
