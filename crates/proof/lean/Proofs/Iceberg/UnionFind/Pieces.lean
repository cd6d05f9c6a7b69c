import Model.Iceberg.UnionFind
import Proofs.Common.Regions

/-! The sets are the pieces of the ice that is back, and the count is the number of their roots. -/

namespace Iceberg.UnionFind

variable {berg : Grid} {pieces : Pieces berg} {P Q : Cell → Prop} {cells pending : List Cell}
  {cell side : Cell}

/-- What holds at every moment: the cells `P` are back, and `count` is the number of them that are roots. -/
structure Counted (P : Cell → Prop) (pieces : Pieces berg) : Prop where
  isIce : ∀ a, pieces.isIce.get a ↔ P a
  roots : Counts pieces.count fun a => P a ∧ pieces.sets.rootOf a = a

/-- A join of two sets leaves one root fewer, and a join within one set changes none. -/
theorem Counted.merge (h : Counted P pieces) (merging : berg.Merging P pieces.sets cell (side :: pending)) :
    Counted P (pieces.merge cell side) ∧ berg.Merging P (pieces.merge cell side).sets cell pending := by
  unfold Pieces.merge
  split
  next isBack =>
    rw [h.isIce] at isBack
    have ⟨cellIsBack, beside⟩ := merging.are_sides side (by simp)
    have ⟨wereApart, roots⟩ := pieces.sets.join_spec beside.left beside.right
    have := And.intro (pieces.sets.rootOf_rootOf cell) (merging.root_added beside.left cellIsBack).2
    have := And.intro (pieces.sets.rootOf_rootOf side) (merging.root_added beside.right isBack).2
    dsimp only
    split
    · refine ⟨⟨h.isIce, ?_⟩, merging.join isBack⟩
      exact h.roots.erase (a := max (pieces.sets.rootOf cell) (pieces.sets.rootOf side)) (by grind) (by grind)
    · exact ⟨⟨h.isIce, h.roots.congr (by grind)⟩, merging.join isBack⟩
  next notBack => exact ⟨h, merging.skip (by rwa [← h.isIce])⟩

/-- What holds between two cells: the sets are also the regions of the cells that are back. -/
structure Rebuilt (P : Cell → Prop) (pieces : Pieces berg) : Prop where
  counted : Counted P pieces
  regions : berg.AreRegions P pieces.sets

theorem rebuilt_new (noneBack : ∀ a, ¬ P a) (log : Log) : Rebuilt P (Pieces.new berg log) :=
  ⟨⟨by simpa [Pieces.new], .zero (by simp [noneBack])⟩, .new noneBack⟩

/-- The log plays no part. -/
theorem Rebuilt.noted (h : Rebuilt P pieces) (log : Log) : Rebuilt P { pieces with log } :=
  ⟨⟨h.counted.isIce, h.counted.roots⟩, h.regions⟩

/-- A cell that comes back is a root at first, since it was alone in its set. -/
theorem Rebuilt.putBack (h : Rebuilt P pieces) (inside : cell < berg.size) (isNew : ¬ P cell)
    (sides : Lists (berg.flatSides cell) (berg.Beside cell)) :
    Rebuilt (fun a => P a ∨ a = cell) (pieces.putBack cell) := by
  have isRoot : pieces.sets.rootOf cell = cell :=
    h.regions.elim fun _ merging => merging.rootOf_eq_self inside isNew
  -- The count stays right, and the cell has been joined with all sides but the pending ones.
  let Holds (pending : List Cell) (now : Pieces berg) :=
    Counted (fun a => P a ∨ a = cell) now ∧ berg.Merging (fun a => P a ∨ a = cell) now.sets cell pending
  have ⟨counted, merged⟩ : Holds [] (pieces.putBack cell) := by
    refine List.foldl_invariant Holds ⟨⟨?_, ?_⟩, ?_⟩ fun _ _ _ ⟨counted, merging⟩ => counted.merge merging
    · grind [h.counted.isIce]
    · exact h.counted.roots.insert (a := cell) (by simp [isNew]) (by grind)
    · exact h.regions.add (by simp) sides
  exact ⟨counted, cell, merged⟩

theorem Rebuilt.putAllBack (h : Rebuilt P pieces) (distinct : cells.Nodup)
    (areNew : ∀ a ∈ cells, a < berg.size ∧ ¬ P a ∧ Lists (berg.flatSides a) (berg.Beside a))
    (grown : ∀ a, P a ∨ a ∈ cells ↔ Q a) : Rebuilt Q (cells.foldl Pieces.putBack pieces) := by
  induction cells generalizing pieces P with
  | nil => exact (funext fun a => by simpa using grown a : P = Q) ▸ h
  | cons cell rest sofar =>
    have ⟨inside, isNew, sides⟩ := areNew cell (by simp)
    exact sofar (h.putBack inside isNew sides) (by grind) (by grind) (by grind)

/-- There are several roots just if some two cells are not joined. -/
theorem Rebuilt.several_iff (h : Rebuilt P pieces) (inside : ∀ a, P a → a < berg.size) :
    pieces.count > 1 ↔ ∃ a b, P a ∧ P b ∧ ¬ berg.Joined P a b := by
  have joined (a b : Cell) (aIsBack : P a) (bIsBack : P b) :=
    h.regions.same_root_iff (inside a aIsBack) (inside b bIsBack) aIsBack
  obtain ⟨_, merging⟩ := h.regions
  have rootOf (a : Cell) (isBack : P a) :=
    And.intro (merging.root_added (inside a isBack) isBack).2 (pieces.sets.rootOf_rootOf a)
  rw [h.counted.roots.several_iff]
  constructor
  · intro ⟨a, b, differ, ⟨aIsBack, aIsRoot⟩, bIsBack, bIsRoot⟩
    exact ⟨a, b, aIsBack, bIsBack, by rwa [← joined a b aIsBack bIsBack, aIsRoot, bIsRoot]⟩
  · intro ⟨a, b, aIsBack, bIsBack, apart⟩
    exact ⟨_, _, mt (joined a b aIsBack bIsBack).mp apart, rootOf a aIsBack, rootOf b bIsBack⟩

end Iceberg.UnionFind
