import Model.Swans.UnionFind
import Proofs.Swans.Fresh

/-! Each day's list holds just the cells that become water on that day. -/

namespace Swans.UnionFind

variable {lake : Grid} {fresh : Fresh lake} {day : Nat}

/-- What holds on each day: the list is its fresh water, and just its water has ever been listed. -/
structure Listed (day : Nat) (fresh : Fresh lake) : Prop where
  cells : ∀ a, a ∈ fresh.cells ↔ IsFresh lake day a
  wasListed : ∀ a < lake.size, (fresh.wasListed.get a ↔ IsWater lake day a)

/-- The loop over some sides lists those that were never listed. -/
theorem foldl_list {sides : List Cell} (inside : ∀ a ∈ sides, a < lake.size) (a : Cell) :
    let after := sides.foldl Fresh.list fresh
    (after.wasListed.get a ↔ fresh.wasListed.get a ∨ a ∈ sides) ∧
    (a ∈ after.cells ↔ a ∈ fresh.cells ∨ a ∈ sides ∧ ¬ fresh.wasListed.get a) := by
  induction sides generalizing fresh with
  | nil => simp
  | cons side rest sofar =>
    have ⟨sideInside, restInside⟩ := List.forall_mem_cons.mp inside
    simp only [List.foldl_cons, sofar restInside]
    clear sofar inside restInside
    grind [Fresh.list]

/-- The sides of today's list that were never listed are tomorrow's list. -/
theorem Listed.iceBeside (h : Listed day fresh) (whole : lake.isWhole) :
    Listed (day + 1) fresh.iceBeside := by
  have sides (a : Cell) :
      a ∈ fresh.cells.toList.flatMap lake.around ↔ ∃ b, IsFresh lake day b ∧ lake.Beside b a := by
    simp only [List.mem_flatMap, Array.mem_toList_iff, h.cells]
    exact exists_congr fun b => and_congr_right fun isFresh => (Grid.lists_around whole isFresh.water.1).mem a
  have inLake (a : Cell) (isSide : a ∈ fresh.cells.toList.flatMap lake.around) : a < lake.size :=
    ((sides a).mp isSide).elim fun _ ⟨_, beside⟩ => beside.right
  have after := foldl_list (fresh := { fresh with cells := #[] }) inLake
  refine ⟨fun a => ?_, fun a inside => ?_⟩
  · rw [Fresh.iceBeside, (after a).2, sides, fresh_succ]
    grind [h.wasListed a, inLake a, sides a]
  · rw [Fresh.iceBeside, (after a).1, sides, water_succ inside, fresh_succ, h.wasListed a inside]
    grind

end Swans.UnionFind
