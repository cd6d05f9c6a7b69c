import Spec.Grid

/-! The order in which the solvers look at cells. It decides the order of their queues. -/

namespace Grid

/-- `Size::positions`: every cell, in reading order. -/
def positions (g : Grid) : List Cell := List.range g.size

/-- `Size::neighbours`: the cells to the north, west, east and south, where there are any. -/
def around (g : Grid) (a : Cell) : List Cell :=
  (if g.cols ≤ a then [a - g.cols] else []) ++
  (if g.col a > 0 then [a - 1] else []) ++
  (if g.col a + 1 < g.cols then [a + 1] else []) ++
  (if a + g.cols < g.size then [a + g.cols] else [])

/-- `Flat::sides`: the same four, with no regard for the edge. That is right only inside the border. -/
def flatSides (g : Grid) (a : Cell) : List Cell := [a - g.cols, a - 1, a + 1, a + g.cols]

end Grid
