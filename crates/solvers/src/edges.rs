//! Masks for the edges of a tile.

use crate::tiles::{SIDE, Tile};

/// The cells on some of a tile's edges, for each set of edges. A set has one bit an edge, in the
/// order of `Tiling::sides`: 1 north, 2 south, 4 west and 8 east.
///
/// ```text
///   EDGES[1]      EDGES[4]      EDGES[2 + 8]
///   # # # #       # . . .       . . . #          The western and eastern edges are bits 0 and 15
///   . . . .       # . . .       . . . #          of every row. The northern and southern ones are
///   . . . .       # . . .       # # # #          the whole first and last row.
/// ```
///
/// One test against the entry for a tile's quiet edges thus tells whether anything has melted that
/// could wake a neighbour.
pub const EDGES: [Tile; 16] = {
    let mut edges = [Tile::EMPTY; 16];
    let mut set = 0;
    while set < 16 {
        edges[set] = Tile([(set as u16 >> 2 & 1) | (set as u16 >> 3) << 15; SIDE]);
        if set & 1 != 0 {
            edges[set].0[0] = !0;
        }
        if set & 2 != 0 {
            edges[set].0[SIDE - 1] = !0;
        }
        set += 1;
    }
    edges
};
