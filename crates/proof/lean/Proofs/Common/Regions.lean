import Proofs.Common.Joined
import Proofs.Common.Lists
import Proofs.Common.Sets

/-!
Both union-find solvers add cells one at a time, and join each with the added cells on its sides. The sets
are then exactly the regions of the added cells.
-/

namespace Grid

variable {g : Grid} {P Q : Cell → Prop} {sets after : Sets g.size} {cell side a b : Cell}
  {pending : List Cell}

/-- What holds while `cell` is added, and has yet to be joined with its sides `pending`. Cells of one set are
joined over `P`. Any two cells of `P` that share a side are in one set, unless that side is pending. -/
structure Merging (g : Grid) (P : Cell → Prop) (sets : Sets g.size) (cell : Cell)
    (pending : List Cell) : Prop where
  sound : ∀ a < g.size, ∀ b < g.size, sets.rootOf a = sets.rootOf b → a = b ∨ g.Joined P a b
  merged : ∀ a b, g.Beside a b → P a → P b →
    sets.rootOf a = sets.rootOf b ∨ a = cell ∧ b ∈ pending ∨ b = cell ∧ a ∈ pending
  are_sides : ∀ side ∈ pending, P cell ∧ g.Beside cell side

/-- The sets are the regions of `P`: no side is pending. -/
def AreRegions (g : Grid) (P : Cell → Prop) (sets : Sets g.size) : Prop := ∃ cell, g.Merging P sets cell []

namespace Merging

/-- A side that has not been added needs no join. -/
theorem skip (h : g.Merging P sets cell (side :: pending)) (notAdded : ¬ P side) :
    g.Merging P sets cell pending :=
  ⟨h.sound, by grind [h.merged], by grind [h.are_sides]⟩

/-- A join with an added side merges two sets that a walk now connects. -/
theorem join (h : g.Merging P sets cell (side :: pending)) (isAdded : P side) :
    g.Merging P (sets.join cell side).2 cell pending := by
  have ⟨cellIsAdded, beside⟩ := h.are_sides side (by simp)
  have roots := (sets.join_spec beside.left beside.right).2
  have here : g.Joined P cell cell := .start beside.left cellIsAdded
  have toCell (a : Cell) (inside : a < g.size)
      (isMerged : sets.rootOf a = sets.rootOf cell ∨ sets.rootOf a = sets.rootOf side) :
      g.Joined P cell a := by
    have there := here.step beside isAdded
    rcases isMerged with same | same
    · exact (h.sound cell beside.left a inside same.symm).elim (· ▸ here) id
    · exact (h.sound side beside.right a inside same.symm).elim (· ▸ there) there.trans
  constructor
  case are_sides => grind [h.are_sides]
  case sound =>
    intro a inside b alsoInside same
    rw [roots, roots] at same
    by_cases wereSame : sets.rootOf a = sets.rootOf b
    · exact h.sound a inside b alsoInside wereSame
    · exact .inr ((toCell a inside (by grind)).symm.trans (toCell b alsoInside (by grind)))
  case merged =>
    intro a b beside aIsAdded bIsAdded
    rw [roots, roots]
    grind [h.merged a b beside aIsAdded bIsAdded]

/-- A cell that has not been added is alone in its set. -/
theorem rootOf_eq_self (h : g.Merging P sets cell pending) (inside : a < g.size) (notAdded : ¬ P a) :
    sets.rootOf a = a :=
  (h.sound _ (Nat.lt_of_le_of_lt (sets.rootOf_le a) inside) a inside (sets.rootOf_rootOf a)).resolve_right
    fun walk => notAdded walk.last.2

/-- The root of an added cell is an added cell. -/
theorem root_added (h : g.Merging P sets cell pending) (inside : a < g.size) (isAdded : P a) :
    sets.rootOf a < g.size ∧ P (sets.rootOf a) := by
  have rootInside := Nat.lt_of_le_of_lt (sets.rootOf_le a) inside
  rcases h.sound a inside _ rootInside (sets.rootOf_rootOf a).symm with isRoot | walk
  · exact ⟨rootInside, isRoot ▸ isAdded⟩
  · exact walk.last

end Merging

namespace AreRegions

theorem new (noneAdded : ∀ a, ¬ P a) : g.AreRegions P .new :=
  ⟨0, by grind [Sets.rootOf_new], by grind, by simp⟩

/-- Only the roots matter, and not the paths to them. -/
theorem of_same_roots (h : g.AreRegions P sets) (same : after.rootOf = sets.rootOf) : g.AreRegions P after :=
  h.imp fun _ h => ⟨same ▸ h.sound, same ▸ h.merged, h.are_sides⟩

/-- A cell is added, and all its sides are pending. -/
theorem add {sides : List Cell} (h : g.AreRegions P sets) (grown : ∀ a, Q a ↔ P a ∨ a = cell)
    (areSides : Lists sides (g.Beside cell)) : g.Merging Q sets cell sides := by
  obtain ⟨_, h⟩ := h
  refine ⟨fun a inside b alsoInside same => ?_, fun a b beside => ?_, by grind [areSides.mem]⟩
  · exact (h.sound a inside b alsoInside same).imp_right (·.mono (by grind))
  · grind [h.merged a b beside, areSides.mem, beside.symm]

/-- Two added cells have the same root just when they are joined. -/
theorem same_root_iff (h : g.AreRegions P sets) (inside : a < g.size) (alsoInside : b < g.size)
    (isAdded : P a) : sets.rootOf a = sets.rootOf b ↔ g.Joined P a b := by
  obtain ⟨_, h⟩ := h
  refine ⟨fun same => ?_, fun walk => ?_⟩
  · exact (h.sound a inside b alsoInside same).elim (· ▸ .start inside isAdded) id
  · clear alsoInside
    induction walk with
    | start => rfl
    | step walk beside added sofar => simpa [sofar] using h.merged _ _ beside walk.last.2 added

end AreRegions

end Grid
