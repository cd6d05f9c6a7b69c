import Proofs.Iceberg.Melting

/-!
Both solvers go through the years from the last to the first, and keep the earliest with several pieces.
-/

namespace Iceberg

variable {berg : Grid} {year : Nat} {fate : Fate}

/-- What holds of the fate that a solver has in hand. It would be the true one if the years before `year`
did not count. -/
def IsFateFrom (berg : Grid) (year : Nat) : Fate → Prop
  | .splits first => InPieces berg first ∧ ∀ earlier < first, year ≤ earlier → ¬ InPieces berg earlier
  | .meltsAway last => IsFirst (IsGone berg) last ∧ ∀ any, year ≤ any → ¬ InPieces berg any

/-- There are no pieces once the ice is gone. -/
theorem isFateFrom_last (isLast : IsFirst (IsGone berg) year) : IsFateFrom berg year (.meltsAway year) :=
  ⟨isLast, fun _ isLater ⟨a, _, isIce, _⟩ => isLast.1 a (isIce.earlier isLater)⟩

/-- It still holds when one more year is undone, if the solver tells rightly whether that year has pieces. -/
theorem IsFateFrom.undo (h : IsFateFrom berg (year + 1) fate) {several : Prop} [Decidable several]
    (isRight : several ↔ InPieces berg year) :
    IsFateFrom berg year (if several then .splits year else fate) := by
  split
  next pieces => exact ⟨isRight.mp pieces, by omega⟩
  next => cases fate <;> exact ⟨h.1, by have := h.2; grind⟩

theorem IsFateFrom.hasFate (h : IsFateFrom berg 0 fate) : HasFate berg fate := by
  cases fate <;> exact ⟨h.1, by simpa using h.2⟩

end Iceberg
