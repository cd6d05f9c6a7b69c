import Model.Sides

/-! What the solvers ask of a `Lake`. -/

namespace Grid

def isWater (lake : Grid) (cell : Cell) : Bool := lake.value cell != 'X'.toNat

/-- The swans, in reading order. -/
def swans (lake : Grid) : List Cell := lake.positions.filter (lake.value · == 'L'.toNat)

end Grid
