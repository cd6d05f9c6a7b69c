import Spec.Cheese
import Proofs.Common.Sides

/-! The border of a grid is the cells that have fewer than four sides. -/

namespace Cheese

variable {g : Grid} {a : Cell}

theorem onBorder_first : OnBorder g 0 := by
  simp [OnBorder, Grid.row]

/-- A cell inside the border has room to its north, south, west and east. -/
theorem not_onBorder_iff (whole : g.isWhole) (inside : a < g.size) :
    ¬ OnBorder g a ↔ g.cols ≤ a ∧ a + g.cols < g.size ∧ g.col a > 0 ∧ g.col a + 1 < g.cols := by
  have north : g.row a = 0 ↔ a < g.cols := Nat.div_eq_zero_iff_lt (Grid.cols_pos whole)
  have := (@Grid.south_iff g a (a + g.cols) whole).mpr rfl
  have := @Grid.lt_size_iff g (a + g.cols) whole
  have := (Grid.lt_size_iff whole).mp inside
  have := Grid.col_lt whole a
  unfold OnBorder
  omega

theorem few_sides_iff (whole : g.isWhole) (inside : a < g.size) :
    (g.sides a).length < 4 ↔ OnBorder g a := by
  rw [← Classical.not_not (a := OnBorder g a), not_onBorder_iff whole inside, Grid.sides]
  repeat' split
  all_goals simp [*]

/-- Each cell but the first has an earlier one beside it. Go north along the left and right edges,
and west elsewhere: then a cell of the border leads to another. -/
theorem exists_earlier_side (whole : g.isWhole) (inside : a < g.size) (notFirst : a ≠ 0) :
    ∃ b < a, g.Beside b a ∧ (OnBorder g a → OnBorder g b) := by
  have place := g.row_add_col a
  have := Grid.cols_pos whole
  by_cases north : (g.col a = 0 ∨ g.col a + 1 = g.cols) ∧ g.row a > 0
  · have : g.cols ≤ g.row a * g.cols := Nat.le_mul_of_pos_left _ north.2
    have := (@Grid.south_iff g (a - g.cols) a whole).mpr (by omega)
    exact ⟨a - g.cols, by omega, by grind [Grid.Beside], by grind [OnBorder]⟩
  · have := (@Grid.west_iff g a (a - 1) whole).mpr ⟨by grind, rfl⟩
    exact ⟨a - 1, by omega, by grind [Grid.Beside], by grind [OnBorder]⟩

end Cheese
