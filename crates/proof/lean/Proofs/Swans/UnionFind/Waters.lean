import Model.Swans.UnionFind
import Proofs.Common.Around
import Proofs.Common.Regions

/-! The sets are the bodies of the water that has been added. -/

namespace Swans.UnionFind

variable {lake : Grid} {waters : Waters lake} {P Q : Cell → Prop} {cells : List Cell} {cell one other : Cell}

/-- What holds between two cells: the cells `P` have been added, and the sets are their regions. -/
structure Filled (P : Cell → Prop) (waters : Waters lake) : Prop where
  isWater : ∀ a < lake.size, (waters.isWater.get a ↔ P a)
  regions : lake.AreRegions (waters.isWater.get ·) waters.sets

theorem filled_new : Filled (fun _ => False) (Waters.new lake) :=
  ⟨by simp [Waters.new], .new (by simp [Waters.new])⟩

theorem Filled.congr (h : Filled P waters) (same : ∀ a < lake.size, (P a ↔ Q a)) : Filled Q waters :=
  ⟨fun a inside => (h.isWater a inside).trans (same a inside), h.regions⟩

/-- The log plays no part. -/
theorem Filled.noted (h : Filled P waters) (log : Log) : Filled P { waters with log } :=
  ⟨h.isWater, h.regions⟩

/-- A new cell is joined with each side that is water, which restores the regions. -/
theorem Filled.add (h : Filled P waters) (whole : lake.isWhole) (inside : cell < lake.size) :
    Filled (fun a => P a ∨ a = cell) (waters.add cell) := by
  let isWater := waters.isWater.set cell true
  -- The water stays as it is, and the cell has been joined with all sides but the pending ones.
  let Holds (pending : List Cell) (now : Waters lake) :=
    now.isWater = isWater ∧ lake.Merging (isWater.get ·) now.sets cell pending
  have ⟨same, merged⟩ : Holds [] (waters.add cell) := by
    refine List.foldl_invariant Holds ⟨rfl, h.regions.add (by grind) (Grid.lists_around whole inside)⟩ ?_
    intro side rest now ⟨same, merging⟩
    unfold Waters.merge
    split
    next isAdded => exact ⟨same, merging.join (same ▸ isAdded)⟩
    next notAdded => exact ⟨same, merging.skip (same ▸ notAdded)⟩
  exact ⟨by grind [h.isWater], cell, same ▸ merged⟩

theorem Filled.addAll (h : Filled P waters) (whole : lake.isWhole) (inside : ∀ a ∈ cells, a < lake.size) :
    Filled (fun a => P a ∨ a ∈ cells) (cells.foldl Waters.add waters) := by
  induction cells generalizing waters P with
  | nil => exact h.congr (by simp)
  | cons cell rest sofar => exact (sofar (h.add whole (inside cell (by simp))) (by grind)).congr (by grind)

/-- `areJoined` tells the truth, and leaves the sets as they were. -/
theorem Filled.areJoined (h : Filled P waters) (inside : one < lake.size) (alsoInside : other < lake.size)
    (isAdded : P one) :
    ((waters.areJoined one other).1 ↔ lake.Joined P one other) ∧ Filled P (waters.areJoined one other).2 := by
  have ⟨firstRoot, keptOnce⟩ := waters.sets.root_spec one
  have ⟨secondRoot, kept⟩ := (waters.sets.root one).2.root_spec other
  refine ⟨?_, h.isWater, h.regions.of_same_roots (kept.trans keptOnce)⟩
  rw [← Grid.joined_congr h.isWater,
    ← h.regions.same_root_iff inside alsoInside ((h.isWater one inside).mpr isAdded)]
  simp [Waters.areJoined, firstRoot, secondRoot, keptOnce]

end Swans.UnionFind
