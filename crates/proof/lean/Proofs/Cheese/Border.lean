import Checker.Cheese
import Proofs.Common.Border
import Proofs.Common.Table

/-! The border of a board is empty, and all of it is joined to the first cell. -/

namespace Cheese

variable {board : Grid} {a : Cell}

theorem OnBorder.isEmpty (h : OnBorder board a) (whole : board.isWhole) (valid : isBoard board)
    (inside : a < board.size) : isEmpty board a := by
  have fewSides := (few_sides_iff whole inside).mpr h
  simpa [Cheese.isEmpty, fewSides] using List.all_eq_true.mp valid a (by simpa)

theorem OnBorder.joined_first (h : OnBorder board a) (whole : board.isWhole) (valid : isBoard board)
    (inside : a < board.size) : board.Joined (Cheese.isEmpty board ·) 0 a := by
  induction a using Nat.strongRecOn with
  | ind a sofar =>
    have empty := h.isEmpty whole valid inside
    by_cases isFirst : a = 0
    · subst isFirst
      exact .start inside empty
    · obtain ⟨b, isEarlier, beside, border⟩ := exists_earlier_side whole inside isFirst
      exact (sofar b isEarlier (border h) beside.left).step beside empty

end Cheese
