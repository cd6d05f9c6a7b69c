import Proofs.Cheese.Sound
import Proofs.Common.Connected
import Proofs.Common.First

/-! Every board has a certificate that the checker accepts: the true hour of each cell. -/

namespace Cheese

variable {board : Grid} {hours : Times} {a : Cell} {hour later answer : Nat}

theorem IsValid.isBoard (valid : IsValid board) : isBoard board := by
  simp only [Cheese.isBoard, List.all_eq_true, Grid.mem_all]
  intro a inside
  have := few_sides_iff valid.rectangle.whole inside
  have := valid.border a inside
  have := valid.cells a inside
  grind

theorem stays_melted (melted : ¬ IsCheese board hour a) (le : hour ≤ later) : ¬ IsCheese board later a := by
  induction le with
  | refl => exact melted
  | step _ sofar => exact fun isLeft => sofar isLeft.1

/-- The first cheese in reading order has outside air to its north and its west, so it melts in an hour. -/
theorem IsValid.melts_in_turn (valid : IsValid board) (hour : Nat) :
    ∀ a < hour, a < board.size → ¬ IsCheese board hour a := by
  have whole := valid.rectangle.whole
  induction hour with
  | zero => simp
  | succ hour sofar =>
    intro a isDue inside ⟨isCheese, isSheltered⟩
    obtain rfl : a = hour := by grind
    have notOnBorder : ¬ OnBorder board a := fun border =>
      stays_melted (hour := 0) (by simp [IsCheese, valid.border a inside border]) (by omega) isCheese
    have hasSides := (not_onBorder_iff whole inside).mp notOnBorder
    have air (b : Cell) (isEarlier : b < a) : IsAir board a b :=
      have walk := Grid.joined_first (a := b) whole (by omega)
      ⟨0, onBorder_first, walk.mono fun c inside _ => sofar c (by omega) inside⟩
    have ⟨north, west⟩ : board.Beside a (a - board.cols) ∧ board.Beside a (a - 1) := by
      simp [← Grid.mem_sides whole inside, Grid.sides, hasSides]
    exact isSheltered ⟨_, _, by omega, north, west, air _ (by omega), air _ (by omega)⟩

/-- Every valid board has an answer. -/
theorem has_answer (valid : IsValid board) : ∃ answer, IsAnswer board answer :=
  exists_first (n := board.size) fun a inside => valid.melts_in_turn _ a inside inside

/-- The true hours obey the rule. Cheese was exposed in its last hour, and not in the one before. -/
theorem Fits.obeys_of_true (h : Fits board hours) (isTrue : ∀ hour, IsTrueIn board hours hour)
    (inside : a < board.size) : obeys board hours (airHours board hours) a := by
  have melts (hour : Nat) : hour + 1 < hours.of a ↔
      hour < hours.of a ∧ airedBefore board (airHours board hours) a (hour + 1) < 2 := by
    simp only [← isTrue _ a inside, IsCheese, h.exposed_iff (isTrue hour) inside, Nat.not_le]
  have noAirYet : airedBefore board (airHours board hours) a 0 = 0 := by simp [airedBefore]
  simp only [obeys, h.empty_iff inside]
  match hour : hours.of a with
  | 0 => simp
  | 1 => simpa [hour, noAirYet] using melts 0
  | before + 2 =>
    have exposed := melts (before + 1)
    have sheltered := melts before
    simp [hour, Nat.add_assoc] at exposed sheltered
    simp [exposed, sheltered]

/-- **Completeness.** The answer of a board has a certificate that the checker accepts. -/
theorem complete (valid : IsValid board) (isAnswer : IsAnswer board answer) :
    ∃ hours, (check board hours answer).Accepts := by
  have whole := valid.rectangle.whole
  obtain ⟨hours, length, melted⟩ := exists_times (HasMelted := (¬ IsCheese board · ·))
    (fun a inside => ⟨answer, isAnswer.1 a inside⟩) stays_melted
  have isTrue (hour : Nat) : IsTrueIn board hours hour := fun a inside => by
    have := melted hour a inside
    grind
  have h : Fits board hours := ⟨whole, valid.isBoard, length, fun inside => by
    simpa [cheese_at_start valid.isBoard inside] using melted 0 _ inside⟩
  have noneLater : ∀ a < board.size, hours.of a ≤ answer :=
    fun a inside => (melted answer a inside).mp (isAnswer.1 a inside)
  have oneSoLate : ∃ a, a < board.size ∧ hours.of a = answer := by
    cases answer with
    | zero => exact ⟨0, Grid.size_pos whole, by simpa using noneLater 0 (Grid.size_pos whole)⟩
    | succ before =>
      obtain ⟨a, inside, isLeft⟩ : ∃ a, a < board.size ∧ IsCheese board before a := by
        simpa [IsGone] using isAnswer.2 before (by omega)
      exact ⟨a, inside, Nat.le_antisymm (noneLater a inside) ((isTrue before a inside).mp isLeft)⟩
  exact ⟨hours, by simpa [check] using
    ⟨⟨whole, valid.isBoard⟩, length, fun _ => h.obeys_of_true isTrue, noneLater, oneSoLate⟩⟩

end Cheese
