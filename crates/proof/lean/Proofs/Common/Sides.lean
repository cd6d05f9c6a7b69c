import Checker.Table
import Proofs.Common.Joined

/-!
The checkers find the sides of a cell by adding to its number. The specification compares rows and
columns. This file shows that the two agree.
-/

namespace Grid

variable {g : Grid} {a b r c : Nat}

theorem size_pos (whole : g.isWhole) : 0 < g.size := by
  grind [isWhole]

theorem cols_pos (whole : g.isWhole) : 0 < g.cols := by
  cases h : g.cols <;> simp_all [isWhole] <;> omega

theorem size_eq (whole : g.isWhole) : g.size = g.rows * g.cols := by
  simp [isWhole] at whole
  exact (Nat.div_mul_cancel (Nat.dvd_of_mod_eq_zero whole.2)).symm

theorem col_lt (whole : g.isWhole) (a : Cell) : g.col a < g.cols := Nat.mod_lt _ (cols_pos whole)

theorem lt_size_iff (whole : g.isWhole) : a < g.size ↔ g.row a < g.rows := by
  rw [row, Nat.div_lt_iff_lt_mul (cols_pos whole), ← size_eq whole]

theorem row_add_col (g : Grid) (a : Cell) : g.row a * g.cols + g.col a = a := Nat.div_add_mod' ..

/-- Each row and column name one cell. -/
theorem place_of (inRow : c < g.cols) (h : a = r * g.cols + c) : g.row a = r ∧ g.col a = c := by
  rw [row, col, Nat.div_mod_unique (by omega)]
  grind

/-- The cell to the east is the next one, unless the row ends first. -/
theorem east_iff (whole : g.isWhole) :
    g.row a = g.row b ∧ g.col a + 1 = g.col b ↔ g.col a + 1 < g.cols ∧ b = a + 1 := by
  have := g.row_add_col a
  have := g.row_add_col b
  have := col_lt whole b
  have := @place_of g b (g.row a) (g.col a + 1)
  grind

/-- The cell to the west is the one before, unless the row starts here. -/
theorem west_iff (whole : g.isWhole) :
    g.row a = g.row b ∧ g.col b + 1 = g.col a ↔ g.col a > 0 ∧ b = a - 1 := by
  have := g.row_add_col a
  have := g.row_add_col b
  have := col_lt whole a
  have := @place_of g b (g.row a) (g.col a - 1)
  grind

/-- The cell to the south is a row's length further on. -/
theorem south_iff (whole : g.isWhole) : g.col a = g.col b ∧ g.row a + 1 = g.row b ↔ b = a + g.cols := by
  have := g.row_add_col a
  have := g.row_add_col b
  have := @place_of g b (g.row a + 1) (g.col a) (col_lt whole a)
  grind

theorem mem_sides (whole : g.isWhole) (inside : a < g.size) : b ∈ g.sides a ↔ g.Beside a b := by
  have rowIsInside : g.col a + 1 < g.cols → a + 1 < g.size := fun notLast => by
    rwa [lt_size_iff whole, ← ((east_iff whole).mpr ⟨notLast, rfl⟩).1, ← lt_size_iff whole]
  have north := @south_iff g b a whole
  rw [eq_comm] at north
  rw [Beside, and_or_left (a := g.row a = g.row b), and_or_left (a := g.col a = g.col b),
    east_iff whole, west_iff whole, south_iff whole, north]
  simp only [sides, List.mem_append, List.mem_ite_nil_right, List.mem_singleton]
  clear north
  grind

/-- No side is listed twice, not even in a grid of one column. -/
theorem nodup_sides (whole : g.isWhole) (a : Cell) : (g.sides a).Nodup := by
  have := col_lt whole a
  have := g.row_add_col a
  unfold sides
  repeat' split
  all_goals simp <;> omega

theorem sides_perm (whole : g.isWhole) (inside : a < g.size) : (g.sides a).Perm (g.neighbours a) := by
  refine (List.perm_ext_iff_of_nodup (nodup_sides whole a) (List.nodup_range.filter _)).mpr fun b => ?_
  simpa [mem_sides whole inside] using Beside.right

end Grid
