import Spec.Cheese

/-!
The grids of which the theorems speak. They are those that `Lake`, `Iceberg` and `Cheese` in
`crates/grid` can hold, but with no limit on their size.
-/

/-- The grid is one or more whole rows. -/
abbrev Grid.IsRectangle (g : Grid) : Prop := 0 < g.size ∧ g.size % g.cols = 0

/-- The first and last rows and columns hold only 0. -/
abbrev Grid.HasEmptyBorder (g : Grid) : Prop := ∀ a < g.size, Cheese.OnBorder g a → g.value a = 0

/-- A lake has water, ice and exactly two swans. -/
structure Swans.IsValid (lake : Grid) : Prop where
  rectangle : lake.IsRectangle
  letters : ∀ a < lake.size, lake.value a ∈ ['.'.toNat, 'X'.toNat, 'L'.toNat]
  swan_count : (List.range lake.size).countP (lake.value · == 'L'.toNat) = 2

/-- An iceberg has heights up to 10, inside a border of sea. It may start in pieces, or have no ice. -/
structure Iceberg.IsValid (berg : Grid) : Prop where
  rectangle : berg.IsRectangle
  border : berg.HasEmptyBorder
  heights : ∀ a < berg.size, berg.value a ≤ 10

/-- A board has cells of 0 and 1, inside an empty border. -/
structure Cheese.IsValid (board : Grid) : Prop where
  rectangle : board.IsRectangle
  border : board.HasEmptyBorder
  cells : ∀ a < board.size, board.value a ≤ 1

/-! Lean can work out whether a given grid is valid. -/

instance (g : Grid) (a : Cell) : Decidable (Cheese.OnBorder g a) := inferInstanceAs (Decidable (_ ∨ _))

instance (lake : Grid) : Decidable (Swans.IsValid lake) :=
  decidable_of_iff (_ ∧ _ ∧ _) ⟨fun ⟨a, b, c⟩ => ⟨a, b, c⟩, fun ⟨a, b, c⟩ => ⟨a, b, c⟩⟩

instance (berg : Grid) : Decidable (Iceberg.IsValid berg) :=
  decidable_of_iff (_ ∧ _ ∧ _) ⟨fun ⟨a, b, c⟩ => ⟨a, b, c⟩, fun ⟨a, b, c⟩ => ⟨a, b, c⟩⟩

instance (board : Grid) : Decidable (Cheese.IsValid board) :=
  decidable_of_iff (_ ∧ _ ∧ _) ⟨fun ⟨a, b, c⟩ => ⟨a, b, c⟩, fun ⟨a, b, c⟩ => ⟨a, b, c⟩⟩
