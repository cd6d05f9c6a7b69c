/-! What the checkers learn by counting the members of a list. -/

/-- A list with no repeats cannot fit inside a shorter one. -/
theorem length_le_of_subset {some all : List Nat} (distinct : some.Nodup) (inside : some ⊆ all) :
    some.length ≤ all.length := by
  induction some generalizing all with
  | nil => simp
  | cons a rest sofar =>
    have isThere : a ∈ all := inside (by simp)
    have := @sofar (all.erase a) (by grind) (by grind)
    have := List.length_erase_of_mem isThere
    have := List.length_pos_of_mem isThere
    grind

/-- If it fits inside one of its own length, it misses nothing. -/
theorem subset_of_length_eq {some all : List Nat} (distinct : some.Nodup) (inside : some ⊆ all)
    (asLong : some.length = all.length) : all ⊆ some := by
  intro a isThere
  false_or_by_contra
  have := @length_le_of_subset (a :: some) all (by grind) (by grind)
  grind

theorem two_le_countP_iff {list : List Nat} {holds : Nat → Bool} (distinct : list.Nodup) :
    2 ≤ list.countP holds ↔ ∃ a b, a ≠ b ∧ a ∈ list.filter holds ∧ b ∈ list.filter holds := by
  have : (list.filter holds).Nodup := distinct.filter _
  rw [List.countP_eq_length_filter]
  generalize list.filter holds = chosen at this
  match chosen with
  | [] | [_] => simp <;> grind
  | a :: b :: _ => exact ⟨fun _ => ⟨a, b, by grind, by simp, by simp⟩, fun _ => by simp⟩
