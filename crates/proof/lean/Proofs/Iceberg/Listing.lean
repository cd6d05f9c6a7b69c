import Proofs.Common.Connected
import Proofs.Iceberg.Order

/-!
Ice that is in one piece in every year before `last` has an order that the checker accepts. The order
is built a cell at a time, and always takes a cell that melts last of those that are not yet listed.
-/

namespace Iceberg

variable {berg : Grid} {years : Times} {rest : List Cell} {listed : Marks} {last previousYear : Nat}
  {isFirst : Bool}

/-- The table shows one piece, or none, in every year before `last`. -/
def IsWholeBefore (berg : Grid) (years : Times) (last : Nat) : Prop :=
  ∀ year < last, ∀ a ∈ left berg years year, ∀ b ∈ left berg years year, berg.Joined (years.of · > year) a b

/-- What holds while the order is built. `rest` is the ice that is not yet listed, and none of it melts
later than a listed cell, where all years from `last` on count as equal. -/
structure Listing (berg : Grid) (years : Times) (last : Nat) (rest : List Cell) (listed : Marks)
    (previousYear : Nat) (isFirst : Bool) : Prop where
  distinct : rest.Nodup
  mem_rest : ∀ a, a ∈ rest ↔ a < berg.size ∧ years.of a > 0 ∧ ¬ listed.has a
  in_turn : ∀ a ∈ rest, min (years.of a) last ≤ previousYear
  has_start : ¬ isFirst → ∃ b < berg.size, listed.has b ∧ ∀ a ∈ rest, min (years.of a) last ≤ years.of b

theorem exists_greatest (rank : Cell → Nat) (some : rest ≠ []) : ∃ a ∈ rest, ∀ b ∈ rest, rank b ≤ rank a := by
  have greatest := List.max?_eq_some_max (l := rest.map rank) (by simpa)
  simp only [List.max?_eq_some_iff, List.mem_map] at greatest
  grind

/-- One of the cells that melt last touches a listed one, since a walk over their ice must leave the list. -/
theorem Listing.exists_next (h : Listing berg years last rest listed previousYear isFirst)
    (whole : berg.isWhole) (onePiece : IsWholeBefore berg years last) (positive : last > 0)
    (some : rest ≠ []) :
    ∃ a ∈ rest, (∀ b ∈ rest, min (years.of b) last ≤ years.of a) ∧
      (isFirst ∨ (berg.sides a).any listed.has) := by
  obtain ⟨latest, isInRest, greatest⟩ := exists_greatest (fun a => min (years.of a) last) some
  by_cases first : isFirst
  · exact ⟨latest, isInRest, by grind, .inl first⟩
  obtain ⟨start, inside, isListed, lasts⟩ := h.has_start first
  have ⟨alsoInside, isIce, isNew⟩ := (h.mem_rest latest).mp isInRest
  have := lasts latest isInRest
  have walk := onePiece (min (years.of latest) last - 1) (by omega)
    start (mem_left.mpr (by omega)) latest (mem_left.mpr (by omega))
  obtain ⟨b, next, beside, wasListed, isNext, meltsLate⟩ :=
    walk.exists_exit (Q := (listed.has ·)) isListed isNew
  refine ⟨next, (h.mem_rest next).mpr ⟨beside.right, by omega, isNext⟩, by grind, .inr ?_⟩
  exact List.any_eq_true.mpr ⟨b, (Grid.mem_sides whole beside.right).mpr beside.symm, wasListed⟩

/-- So the rest can be listed, one such cell after another. -/
theorem Listing.finish (h : Listing berg years last rest listed previousYear isFirst)
    (whole : berg.isWhole) (onePiece : IsWholeBefore berg years last) (positive : last > 0) :
    ∃ order, isInOrder berg years last order listed previousYear isFirst ∧ order.length = rest.length := by
  induction count : rest.length generalizing rest listed previousYear isFirst with
  | zero => exact ⟨[], rfl, rfl⟩
  | succ count sofar =>
    obtain ⟨a, isInRest, meltsLast, touches⟩ := h.exists_next whole onePiece positive (by grind)
    have ⟨inside, isIce, isNew⟩ := (h.mem_rest a).mp isInRest
    have after : Listing berg years last (rest.erase a) (listed.add a) (years.of a) false := {
      distinct := h.distinct.erase a
      mem_rest := fun b => by grind [h.distinct.mem_erase_iff, h.mem_rest b, Marks.has_add]
      in_turn := fun b isLeft => meltsLast b (List.mem_of_mem_erase isLeft)
      has_start := fun _ => ⟨a, inside, by simp, fun b isLeft => meltsLast b (List.mem_of_mem_erase isLeft)⟩ }
    obtain ⟨order, accepted, length⟩ := sofar after (by grind)
    have := h.in_turn a isInRest
    exact ⟨a :: order, by grind [isInOrder], by simp [length]⟩

theorem exists_order (whole : berg.isWhole) (onePiece : IsWholeBefore berg years last) (positive : last > 0) :
    ∃ order, showsWhole berg years order last := by
  have atStart : Listing berg years last (left berg years 0) berg.unmarked last true :=
    ⟨List.nodup_range.filter _, by grind [mem_left, Grid.has_unmarked], by omega, by simp⟩
  simpa [showsWhole] using atStart.finish whole onePiece positive

end Iceberg
