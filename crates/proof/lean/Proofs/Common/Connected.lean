import Model.Valid
import Proofs.Common.Border

/-! A grid is in one piece, so whatever spreads from side to side comes to every cell. -/

namespace Grid

variable {g : Grid} {P Q : Cell → Prop} {a b : Cell}

theorem IsRectangle.whole (h : g.IsRectangle) : g.isWhole := by
  simpa [isWhole, IsRectangle] using h

/-- One can walk from the first cell to any other, over cells that come no later than that one. -/
theorem joined_first (whole : g.isWhole) (inside : a < g.size) : g.Joined (· ≤ a) 0 a := by
  induction a using Nat.strongRecOn with
  | ind a sofar =>
    by_cases isFirst : a = 0
    · subst isFirst
      exact .start inside (by omega)
    · obtain ⟨b, isEarlier, beside, _⟩ := Cheese.exists_earlier_side whole inside isFirst
      exact ((sofar b isEarlier beside.left).mono (by omega)).step beside (by omega)

theorem connected (whole : g.isWhole) (inside : a < g.size) (alsoInside : b < g.size) :
    g.Joined (fun _ => True) a b :=
  have toA : g.Joined (fun _ => True) 0 a := (joined_first whole inside).mono (by simp)
  toA.symm.trans ((joined_first whole alsoInside).mono (by simp))

/-- A walk that starts in a set and ends outside it has a step that leaves the set. -/
theorem Joined.exists_exit (h : g.Joined P a b) (startsIn : Q a) (endsOut : ¬ Q b) :
    ∃ c d, g.Beside c d ∧ Q c ∧ ¬ Q d ∧ P d := by
  induction h with
  | start => contradiction
  | @step c d _ beside passable sofar =>
    by_cases isIn : Q c
    · exact ⟨c, d, beside, isIn, endsOut, passable⟩
    · exact sofar isIn

end Grid
