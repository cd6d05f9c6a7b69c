//! Iceberg, keeping a list of the cells that still hold ice.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (cols, mut heights) = (numbers[1], numbers[2..].to_vec());
    let sides = |cell: usize| [cell - cols, cell - 1, cell + 1, cell + cols];

    let mut ice: Vec<usize> = (0..heights.len()).filter(|&cell| heights[cell] > 0).collect();
    let mut year = 0;
    while let Some(&start) = ice.first() {
        let (mut unseen, mut stack, mut reached) = (heights.clone(), vec![start], 0);
        while let Some(cell) = stack.pop() {
            if std::mem::take(&mut unseen[cell]) > 0 {
                reached += 1;
                stack.extend(sides(cell));
            }
        }
        if reached < ice.len() {
            break;
        }
        let before = heights.clone();
        for &cell in &ice {
            let wet = sides(cell).iter().filter(|&&side| before[side] == 0).count();
            heights[cell] = before[cell].saturating_sub(wet);
        }
        ice.retain(|&cell| heights[cell] > 0);
        year += 1;
    }
    println!("{}", if ice.is_empty() { 0 } else { year });
}
