import Proofs.Swans.Water

/-! Every lake has a certificate that the checker accepts: the true day of each cell. -/

namespace Swans

variable {lake : Grid} {days : Times} {a : Cell} {answer : Nat}

/-- The true days obey the rule. Ice melts beside water of the day before, and had none beside it earlier. -/
theorem obeys_of_true (valid : IsValid lake)
    (isTrue : ∀ day, ∀ a < lake.size, (IsWater lake day a ↔ days.of a ≤ day)) (inside : a < lake.size) :
    obeys lake days a := by
  have atStart := (isTrue 0 a inside).symm.trans (valid.water_at_start inside)
  cases day : days.of a with
  | zero => grind [obeys]
  | succ before =>
    have noneEarlier : ∀ b, lake.Beside a b → before ≤ days.of b := fun b beside => by
      have water := ((isTrue _ b beside.right).mpr (Nat.le_refl _)).spreads beside.symm
      have := (isTrue _ a inside).mp water
      omega
    have oneJustBefore : ∃ b, lake.Beside a b ∧ days.of b = before := by
      have wasIce : ¬ IsWater lake before a := by simp [isTrue before a inside, day]
      obtain ⟨b, beside, water⟩ := ((isTrue (before + 1) a inside).mpr (by omega)).resolve_left wasIce
      exact ⟨b, beside, Nat.le_antisymm ((isTrue _ b beside.right).mp water) (noneEarlier b beside)⟩
    have least : ((lake.sides a).map days.of).min? = some before := by
      rw [List.min?_eq_some_iff, List.forall_mem_map, List.mem_map]
      simpa only [Grid.mem_sides valid.whole inside] using ⟨oneJustBefore, noneEarlier⟩
    have isIce : lake.value a = 'X'.toNat := by omega
    simp [obeys, isIce, day, least]

/-- **Completeness.** The answer of a lake has a certificate that the checker accepts. -/
theorem complete (valid : IsValid lake) (isAnswer : IsAnswer lake answer) :
    ∃ days, (check lake days answer).Accepts := by
  obtain ⟨first, second, two⟩ := valid.two_swans
  obtain ⟨days, length, isTrue⟩ :=
    exists_times (HasMelted := IsWater lake) (fun _ inside => ⟨_, valid.all_water inside⟩) IsWater.stays
  have cells : hasOnlyLakeCells lake := by simpa [hasOnlyLakeCells] using valid.letters
  have h : Obeyed lake days := ⟨valid.whole, cells, fun _ => obeys_of_true valid isTrue⟩
  have joined := (h.joinedOn_iff two).mpr isAnswer.1
  have notBefore : answer = 0 ∨ joinedOn lake days first second (answer - 1) = false := by
    have := isAnswer.2 (answer - 1)
    have := h.joinedOn_iff (day := answer - 1) two
    grind
  exact ⟨days, by simpa [check, two] using ⟨⟨valid.whole, cells⟩, length, h.rule, joined, notBefore⟩⟩

end Swans
