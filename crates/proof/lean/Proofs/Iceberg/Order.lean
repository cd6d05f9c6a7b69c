import Checker.Iceberg
import Proofs.Common.Counting
import Proofs.Common.Sides
import Proofs.Common.Table

/-! An order that the checker accepts shows that the ice is in one piece in every earlier year. -/

namespace Iceberg

variable {berg : Grid} {years : Times} {order done : List Cell} {listed : Marks} {a b : Cell}
  {last year previousYear : Nat} {isFirst : Bool}

theorem mem_left : a ∈ left berg years year ↔ a < berg.size ∧ years.of a > year := by
  simp [left]

/-- These are distinct cells of ice, and those that are left in a year before `last` are joined. -/
structure StaysWhole (berg : Grid) (years : Times) (last : Nat) (cells : List Cell) : Prop where
  distinct : cells.Nodup
  ice : cells ⊆ left berg years 0
  joined : ∀ year < last, ∀ a ∈ cells, ∀ b ∈ cells, years.of a > year → years.of b > year →
    berg.Joined (years.of · > year) a b

/-- That stays so with one more cell, which touches one of them and melts no later than any. -/
theorem StaysWhole.add (h : StaysWhole berg years last done) (isNew : a ∉ done)
    (isIce : a ∈ left berg years 0) (meltsFirst : ∀ b ∈ done, min (years.of a) last ≤ years.of b)
    (touches : done = [] ∨ ∃ b ∈ done, berg.Beside a b) : StaysWhole berg years last (a :: done) := by
  refine ⟨List.nodup_cons.mpr ⟨isNew, h.distinct⟩, List.cons_subset.mpr ⟨isIce, h.ice⟩, ?_⟩
  intro year isEarlier
  have toNew : ∀ b ∈ a :: done, years.of a > year → years.of b > year →
      berg.Joined (years.of · > year) b a := by
    intro b isListed aIsLeft bIsLeft
    rcases List.mem_cons.mp isListed with rfl | isDone
    · exact .start (mem_left.mp isIce).1 aIsLeft
    · obtain ⟨c, alsoDone, beside⟩ := touches.resolve_left (List.ne_nil_of_mem isDone)
      have := meltsFirst c alsoDone
      exact (h.joined year isEarlier b isDone c alsoDone bIsLeft (by omega)).step beside.symm aIsLeft
  intro b bIsListed c cIsListed bIsLeft cIsLeft
  by_cases aIsLeft : years.of a > year
  · exact (toNew b bIsListed aIsLeft bIsLeft).trans (toNew c cIsListed aIsLeft cIsLeft).symm
  · exact h.joined year isEarlier b (by grind) c (by grind) bIsLeft cIsLeft

/-- So it holds for every start of an accepted order, and in the end for all of it. -/
theorem StaysWhole.finish (whole : berg.isWhole) (h : StaysWhole berg years last done)
    (marked : ∀ a, listed.has a ↔ berg.size ≤ a ∨ a ∈ done) (first : isFirst → done = [])
    (later : ∀ b ∈ done, min previousYear last ≤ years.of b)
    (accepted : isInOrder berg years last order listed previousYear isFirst) :
    StaysWhole berg years last (order.reverse ++ done) := by
  induction order generalizing done listed previousYear isFirst with
  | nil => exact h
  | cons a rest sofar =>
    simp only [isInOrder, Bool.and_eq_true, Bool.or_eq_true, List.any_eq_true] at accepted
    obtain ⟨⟨⟨⟨isIce, isNew⟩, inTurn⟩, touches⟩, restAccepted⟩ := accepted
    have inside : a < berg.size := by grind
    have longer := h.add (a := a) (by grind) (by grind [mem_left]) (by grind) <|
      touches.imp first fun ⟨b, isSide, isListed⟩ =>
        have beside := (Grid.mem_sides whole inside).mp isSide
        ⟨b, by have := beside.right; grind, beside⟩
    simpa using sofar longer (by grind [Marks.has_add]) (by simp) (by grind) restAccepted

/-- The order lists all the ice, so any two cells of ice are joined in every year before `last`. -/
theorem joined_of_showsWhole (whole : berg.isWhole) (accepted : showsWhole berg years order last)
    (isEarlier : year < last) (aIsLeft : a ∈ left berg years year) (bIsLeft : b ∈ left berg years year) :
    berg.Joined (years.of · > year) a b := by
  simp only [showsWhole, Bool.and_eq_true, beq_iff_eq] at accepted
  have none : StaysWhole berg years last [] := by constructor <;> simp
  have h := none.finish whole (by simp) (by simp) (by simp) accepted.1
  have all := subset_of_length_eq h.distinct h.ice (by simpa using accepted.2)
  rw [mem_left] at aIsLeft bIsLeft
  exact h.joined year isEarlier a (all (mem_left.mpr (by omega))) b (all (mem_left.mpr (by omega)))
    aIsLeft.2 bIsLeft.2

end Iceberg
