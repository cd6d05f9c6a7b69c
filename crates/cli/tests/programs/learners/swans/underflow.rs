use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut lake: Vec<Vec<u8>> = text.lines().skip(1).map(|line| line.bytes().collect()).collect();
    let (rows, cols) = (lake.len(), lake[0].len());
    let all = || (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
    let swans: Vec<_> = all().filter(|&(r, c)| lake[r][c] == b'L').collect();
    let sides = |(r, c): (usize, usize)| [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)];
    for day in 0.. {
        let (mut seen, mut todo) = (vec![vec![false; cols]; rows], vec![swans[0]]);
        while let Some(cell) = todo.pop() {
            for (r, c) in sides(cell) {
                if r != rows && c != cols && lake[r][c] != b'X' && !seen[r][c] {
                    seen[r][c] = true;
                    todo.push((r, c));
                }
            }
        }
        if seen[swans[1].0][swans[1].1] {
            return println!("{day}");
        }
        let wet: Vec<_> = all().filter(|&(r, c)| lake[r][c] != b'X').flat_map(sides).collect();
        wet.into_iter().filter(|&(r, c)| r < rows && c < cols).for_each(|(r, c)| lake[r][c] = b'.');
    }
}
