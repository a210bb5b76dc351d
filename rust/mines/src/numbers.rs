//! The numbers that a layout shows.

use crate::Grid;

/// Every cell's number: the mines among the cells that it counts ([`crate::Size::counted_by`]). A mine gets one too.
///
/// In place of mines it also adds up weights, each of at most 28.
pub fn numbers<T: Copy + Into<u8>>(mines: &Grid<T>) -> Grid<u8> {
    let size = mines.size();
    let (width, mines) = (usize::from(size.width()), mines.values());
    // The mines in each cell's column of three. Three of those make its 3x3.
    let mut sums: Vec<u8> = mines.iter().map(|&mine| mine.into()).collect();
    sums.iter_mut().zip(&mines[width..]).for_each(|(sum, &below)| *sum += below.into());
    sums[width..].iter_mut().zip(mines).for_each(|(sum, &above)| *sum += above.into());
    for (row, mines) in sums.chunks_exact_mut(width).zip(mines.chunks_exact(width)) {
        let mut left = 0;
        for x in 0..width {
            let (middle, right) = (row[x], row.get(x + 1).copied().unwrap_or(0));
            row[x] = left + middle + right - mines[x].into();
            left = middle;
        }
    }
    Grid::from_values(size, sums)
}
