import Model.Sets
import Model.Sides
import Spec.Iceberg

/-!
`crates/solvers/src/iceberg/plain_union_find.rs`, step by step.

The variables that a Rust function changes are the fields of a structure here. The body of a `for` loop is a
function, which `foldl` applies to each cell in turn. The `while` loop takes fuel, and gives `none` if that
runs out.
-/

namespace Iceberg.UnionFind

variable {berg : Grid}

/-- The variables of `melt_all`. -/
structure Melting (berg : Grid) where
  heights : Vec berg.size Nat
  wetSides : Vec berg.size Nat
  coast : Array Cell
  meltedByYear : Array (List Cell)
  log : Log

def Melting.new (berg : Grid) : Melting berg :=
  let heights : Vec berg.size Nat := .ofFn berg.value
  let wetSides : Vec berg.size Nat := .ofFn fun cell =>
    if heights.get cell > 0 then (berg.flatSides cell).countP (heights.get · = 0) else 0
  let coast := (berg.positions.filter (wetSides.get · > 0)).toArray
  { heights, wetSides, coast, meltedByYear := #[], log := [] }

def lower (wetSides heights : Vec berg.size Nat) (cell : Cell) : Vec berg.size Nat :=
  heights.set cell (heights.get cell - wetSides.get cell)

def Melting.wet (m : Melting berg) (side : Cell) : Melting berg :=
  if m.heights.get side > 0 then
    let m := { m with wetSides := m.wetSides.set side (m.wetSides.get side + 1) }
    if m.wetSides.get side = 1 then { m with coast := m.coast.push side } else m
  else
    m

def Melting.passYear (m : Melting berg) : Melting berg :=
  let heights := m.coast.toList.foldl (lower m.wetSides) m.heights
  let melted := m.coast.toList.filter (heights.get · = 0)
  let coast := m.coast.filter (heights.get · > 0)
  let meltedByYear := m.meltedByYear.push melted
  let log := (m.log.note (.step meltedByYear.size)).noteAll (melted.map .melts)
  (melted.flatMap berg.flatSides).foldl Melting.wet { m with heights, coast, meltedByYear, log }

/-- Lists the cells that melt in each year, until no ice is left. -/
def meltAll : (fuel : Nat) → Melting berg → Option (Melting berg)
  | 0, _ => none
  | fuel + 1, m => if m.coast.isEmpty then some m else meltAll fuel m.passYear

/-- The pieces of ice. A cell of sea is alone in its set, and is not counted. -/
structure Pieces (berg : Grid) where
  count : Nat
  isIce : Vec berg.size Bool
  sets : Sets berg.size
  log : Log

/-- Starts with no ice at all. -/
def Pieces.new (berg : Grid) (log : Log) : Pieces berg :=
  { count := 0, isIce := .filled false, sets := .new, log }

def Pieces.merge (cell : Cell) (pieces : Pieces berg) (side : Cell) : Pieces berg :=
  if pieces.isIce.get side then
    let (wereApart, sets) := pieces.sets.join cell side
    if wereApart then
      { pieces with sets, count := pieces.count - 1, log := pieces.log.note (.merges cell side) }
    else
      { pieces with sets }
  else
    pieces

def Pieces.putBack (pieces : Pieces berg) (cell : Cell) : Pieces berg :=
  let pieces := { pieces with isIce := pieces.isIce.set cell true, count := pieces.count + 1 }
  (berg.flatSides cell).foldl (Pieces.merge cell) pieces

/-- The loop of `solve`, from the last year to the first. -/
def undoYears (meltedByYear : Array (List Cell)) : (years : Nat) → Pieces berg → Fate → Run Fate
  | 0, pieces, fate => ⟨fate, pieces.sets.noteParents pieces.log⟩
  | year + 1, pieces, fate =>
    let pieces := { pieces with log := pieces.log.note (.step (year + 1)) }
    let pieces := meltedByYear[year]!.foldl Pieces.putBack pieces
    let fate := if pieces.count > 1 then .splits year else fate
    undoYears meltedByYear year { pieces with log := pieces.log.note (.counts pieces.count) } fate

def solve (berg : Grid) : Option (Run Fate) :=
  match meltAll (10 * berg.size + 1) (Melting.new berg) with
  | none => none
  | some m =>
    let lastYear := m.meltedByYear.size
    some (undoYears m.meltedByYear lastYear (Pieces.new berg m.log) (.meltsAway lastYear))

end Iceberg.UnionFind
