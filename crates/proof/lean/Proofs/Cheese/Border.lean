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

/-- Each cell but the first has an earlier one beside it. Go north along the left and right edges,
and west elsewhere: then a cell of the border leads to another. -/
theorem exists_earlier_side (whole : board.isWhole) (inside : a < board.size) (notFirst : a ≠ 0) :
    ∃ b < a, board.Beside b a ∧ (OnBorder board a → OnBorder board b) := by
  have place := board.row_add_col a
  have := Grid.cols_pos whole
  by_cases north : (board.col a = 0 ∨ board.col a + 1 = board.cols) ∧ board.row a > 0
  · have : board.cols ≤ board.row a * board.cols := Nat.le_mul_of_pos_left _ north.2
    have := (@Grid.south_iff board (a - board.cols) a whole).mpr (by omega)
    exact ⟨a - board.cols, by omega, by grind [Grid.Beside], by grind [OnBorder]⟩
  · have := (@Grid.west_iff board a (a - 1) whole).mpr ⟨by grind, rfl⟩
    exact ⟨a - 1, by omega, by grind [Grid.Beside], by grind [OnBorder]⟩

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
