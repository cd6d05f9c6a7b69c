fun main() {
    val (n, m) = readln().split(" ").map { it.toInt() }
    val ice = Array(n) { readln().split(" ").map { it.toInt() }.toIntArray() }
    val steps = listOf(1 to 0, -1 to 0, 0 to 1, 0 to -1)
    var year = 0
    while (true) {
        val seen = Array(n) { BooleanArray(m) }
        fun dfs(x: Int, y: Int) {
            seen[x][y] = true
            for ((dx, dy) in steps) if (ice[x + dx][y + dy] > 0 && !seen[x + dx][y + dy]) dfs(x + dx, y + dy)
        }
        var pieces = 0
        for (x in 0 until n) for (y in 0 until m) if (ice[x][y] > 0 && !seen[x][y]) { pieces++; dfs(x, y) }
        if (pieces != 1) return println(if (pieces == 0) 0 else year)
        for (x in 0 until n) for (y in 0 until m) if (ice[x][y] > 0)
            ice[x][y] = maxOf(0, ice[x][y] - steps.count { (dx, dy) -> ice[x + dx][y + dy] == 0 })
        year++
    }
}
