static void check_rows(int rows, int cols) {
    int swans = 0;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            int cell = std::getchar();
            require(cell == '.' || cell == 'X' || cell == 'L', "., X or L");
            swans += cell == 'L';
        }
        expect('\n', "a line feed");
    }
    require(swans == 2, "exactly two swans");
}
