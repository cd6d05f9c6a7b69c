import Model.Sets
import Model.Swans.Lake

/-!
`crates/solvers/src/swans/plain_union_find.rs`, step by step.

The body of a `for` loop is a function here, which `foldl` applies to each cell in turn. The loop over the
days takes fuel, and gives `none` if that runs out.
-/

namespace Swans.UnionFind

variable {lake : Grid}

/-- The cells that are about to become water, and all that have been listed so. -/
structure Fresh (lake : Grid) where
  cells : Array Cell
  wasListed : Vec lake.size Bool

def Fresh.list (ice : Fresh lake) (side : Cell) : Fresh lake :=
  if !ice.wasListed.get side then
    { wasListed := ice.wasListed.set side true, cells := ice.cells.push side }
  else
    ice

/-- The ice that melts on the day after `fresh` became water. -/
def Fresh.iceBeside (fresh : Fresh lake) : Fresh lake :=
  (fresh.cells.toList.flatMap lake.around).foldl Fresh.list { fresh with cells := #[] }

/-- The bodies of water. A cell of ice is alone in its set. -/
structure Waters (lake : Grid) where
  isWater : Vec lake.size Bool
  sets : Sets lake.size
  log : Log

/-- Starts with no water at all. -/
def Waters.new (lake : Grid) : Waters lake := { isWater := .filled false, sets := .new, log := [] }

def Waters.merge (cell : Cell) (waters : Waters lake) (side : Cell) : Waters lake :=
  if waters.isWater.get side then
    let (wereApart, sets) := waters.sets.join cell side
    { waters with sets, log := if wereApart then waters.log.note (.merges cell side) else waters.log }
  else
    waters

/-- Makes water of a cell, and merges it with the water on each of its sides. -/
def Waters.add (waters : Waters lake) (cell : Cell) : Waters lake :=
  let waters := { waters with isWater := waters.isWater.set cell true, log := waters.log.note (.melts cell) }
  (lake.around cell).foldl (Waters.merge cell) waters

def Waters.areJoined (waters : Waters lake) (one other : Cell) : Bool × Waters lake :=
  let (one, sets) := waters.sets.root one
  let (other, sets) := sets.root other
  (one == other, { waters with sets })

/-- The loop of `solve`. -/
def passDays (first second : Cell) : (fuel day : Nat) → Fresh lake → Waters lake → Option (Run Nat)
  | 0, _, _, _ => none
  | fuel + 1, day, fresh, waters =>
    let waters := fresh.cells.toList.foldl Waters.add { waters with log := waters.log.note (.step day) }
    let (haveMet, waters) := waters.areJoined first second
    if haveMet then
      some ⟨day, waters.sets.noteParents waters.log⟩
    else
      passDays first second fuel (day + 1) fresh.iceBeside waters

def solve (lake : Grid) : Option (Run Nat) :=
  match lake.swans with
  | [first, second] =>
    let fresh := { cells := (lake.positions.filter lake.isWater).toArray, wasListed := .ofFn lake.isWater }
    passDays first second (2 * lake.size + 1) 0 fresh (Waters.new lake)
  | _ => none

end Swans.UnionFind
