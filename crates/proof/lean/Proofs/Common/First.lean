import Checker.Table

/-! What happens at all happens for a first time. A certificate is the table of those times. -/

theorem exists_first {Holds : Nat → Prop} {n : Nat} (h : Holds n) : ∃ first, IsFirst Holds first := by
  induction n using Nat.strongRecOn with
  | ind n sofar =>
    by_cases someEarlier : ∃ earlier < n, Holds earlier
    · obtain ⟨earlier, isEarlier, holds⟩ := someEarlier
      exact sofar earlier isEarlier holds
    · exact ⟨n, h, by grind⟩

/-- If every cell melts and stays melted, there is a table of the steps in which they do. -/
theorem exists_times {size : Nat} {HasMelted : Nat → Cell → Prop}
    (melts : ∀ a < size, ∃ step, HasMelted step a)
    (stays : ∀ {a step later}, HasMelted step a → step ≤ later → HasMelted later a) :
    ∃ times : Times, times.size = size ∧ ∀ step, ∀ a < size, (HasMelted step a ↔ times.of a ≤ step) := by
  have first (a : Fin size) := (melts a a.isLt).elim fun _ => exists_first (Holds := (HasMelted · a))
  refine ⟨Array.ofFn fun a => (first a).choose, by simp, fun step a inside => ?_⟩
  have ⟨isMelted, notBefore⟩ := (first ⟨a, inside⟩).choose_spec
  simp only [Times.of, Array.getElem?_ofFn, inside, dite_true, Option.getD_some]
  exact ⟨fun melted => Nat.le_of_not_lt (notBefore step · melted), stays isMelted⟩
