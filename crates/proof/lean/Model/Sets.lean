import Model.Log
import Model.Vec

/-! The disjoint sets of `crates/solvers/src/sets.rs`, with path halving. The lower root wins a join. -/

structure Sets (size : Nat) where
  parent : Vec size Nat
  /-- No number points to a greater one. This is why the way to a root ends. -/
  descends : ∀ item, parent.get item ≤ item

namespace Sets

variable {size : Nat}

/-- Each number is in a set of its own. -/
def new : Sets size := ⟨.ofFn id, by grind⟩

/-- `self.parent[item] = target`. -/
def point (sets : Sets size) (item target : Nat) (descends : target ≤ item) : Sets size :=
  ⟨sets.parent.set item target, fun other => by grind [sets.descends other]⟩

/-- The least number in an item's set, and the sets with the path to it halved. -/
def root (sets : Sets size) (item : Nat) : Nat × Sets size :=
  let parent := sets.parent.get item
  let grandparent := sets.parent.get parent
  if arrived : grandparent = parent then
    (parent, sets)
  else
    have isLess : grandparent < item := by grind [sets.descends item, sets.descends parent]
    (sets.point item grandparent (by omega)).root grandparent
termination_by item

/-- Merges two sets; false if they were one already. -/
def join (sets : Sets size) (a b : Nat) : Bool × Sets size :=
  let (a, sets) := sets.root a
  let (b, sets) := sets.root b
  (a != b, sets.point (max a b) (min a b) (by omega))

/-- Notes where each number points. -/
def noteParents (sets : Sets size) (log : Log) : Log :=
  log.noteAll ((List.range size).map fun item => .points item (sets.parent.get item))

end Sets
