static void check_rows(int rows, int cols) {
    std::vector<int> heights = bordered_numbers(rows, cols, 10), ice;
    for (int cell = 0; cell < rows * cols; ++cell)
        if (heights[cell] > 0) ice.push_back(cell);
    require(!ice.empty() && ice.size() <= @MAX_SOLID@, "1 to @MAX_SOLID@ cells of ice");

    std::vector<int> piece = {ice[0]};
    heights[ice[0]] = 0;
    for (std::size_t i = 0; i < piece.size(); ++i) {
        for (int step : {-cols, -1, 1, cols}) {
            int side = piece[i] + step;
            if (heights[side] > 0) {
                heights[side] = 0;
                piece.push_back(side);
            }
        }
    }
    require(piece.size() == ice.size(), "ice in one piece");
}
