import Checker.Table

/-! What it means for a check to accept, and for a cell to be marked. -/

@[simp] theorem accepts_require {holds : Bool} {refusal : Refusal} :
    (require holds refusal).Accepts ↔ holds := by
  cases holds <;> simp [require, Check.Accepts, Except.isOk, Except.toBool]

/-- A series of checks accepts just when each of them does. -/
@[simp] theorem accepts_bind {first : Check} {rest : Unit → Check} :
    Check.Accepts (first >>= rest) ↔ first.Accepts ∧ (rest ()).Accepts := by
  cases first <;> simp [Check.Accepts, Except.isOk, Except.toBool, bind, Except.bind]

@[simp] theorem not_accepts_error {refusal : Refusal} : ¬ Check.Accepts (.error refusal) := by
  simp [Check.Accepts, Except.isOk, Except.toBool]

@[simp] theorem Grid.mem_all {g : Grid} {a : Cell} : a ∈ g.all ↔ a < g.size := List.mem_range

@[simp] theorem Grid.accepts_checkEach {g : Grid} {obeys : Cell → Bool} :
    (g.checkEach obeys).Accepts ↔ ∀ a < g.size, obeys a := by
  have : g.all.find? (!obeys ·) = none ↔ ∀ a < g.size, obeys a := by simp
  rw [← this, checkEach]
  split <;> simp only [*] <;> simp [Check.Accepts, Except.isOk, Except.toBool]

@[simp] theorem Marks.has_add {marks : Marks} {a b : Cell} :
    (marks.add a).has b ↔ b = a ∨ marks.has b := by
  grind [Marks.has, Marks.add]

@[simp] theorem Grid.has_unmarked {g : Grid} {a : Cell} : g.unmarked.has a = decide (g.size ≤ a) := by
  grind [Marks.has, Grid.unmarked]
