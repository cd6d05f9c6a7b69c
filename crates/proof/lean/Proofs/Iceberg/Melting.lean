import Spec.Iceberg
import Proofs.Common.Connected
import Proofs.Common.First

/-! Ice beside the sea wears away, so every valid iceberg melts, and has a fate. -/

namespace Iceberg

variable {berg : Grid} {a b : Cell} {year later : Nat} {fate : Fate}

theorem IsValid.whole (valid : IsValid berg) : berg.isWhole := valid.rectangle.whole

theorem height_le (le : year ≤ later) : height berg later a ≤ height berg year a := by
  induction le with
  | refl => omega
  | step _ sofar => exact Nat.le_trans (Nat.sub_le ..) sofar

theorem stays_sea (isSea : height berg year a = 0) (le : year ≤ later) : height berg later a = 0 :=
  Nat.le_zero.mp (isSea ▸ height_le le)

theorem IsIce.earlier (h : IsIce berg later a) (le : year ≤ later) : IsIce berg year a :=
  ⟨h.1, Nat.lt_of_lt_of_le h.2 (height_le le)⟩

/-- What a cell loses in the coming year: its number of sides on the sea. -/
def loss (berg : Grid) (year : Nat) (a : Cell) : Nat := (berg.neighbours a).countP (height berg year · = 0)

theorem height_succ : height berg (year + 1) a = height berg year a - loss berg year a := rfl

theorem loss_pos_iff : 0 < loss berg year a ↔ ∃ b, berg.Beside a b ∧ height berg year b = 0 := by
  have := @Grid.Beside.right berg a
  grind [loss, List.countP_pos_iff, Grid.neighbours]

/-- A cell beside the sea loses at least 1 a year. -/
theorem melts_beside (isSea : height berg year b = 0) (beside : berg.Beside a b) :
    height berg (year + berg.value a) a = 0 := by
  have wears (years : Nat) : height berg (year + years) a ≤ berg.value a - years := by
    induction years with
    | zero => exact height_le (Nat.zero_le _)
    | succ years sofar =>
      have : 0 < loss berg (year + years) a := loss_pos_iff.mpr ⟨b, beside, stays_sea isSea (by omega)⟩
      rw [← Nat.add_assoc, height_succ]
      omega
  simpa using wears (berg.value a)

/-- If there is ever any sea, every cell melts. -/
theorem all_melt (whole : berg.isWhole) (seaInside : b < berg.size) (isSea : height berg year b = 0)
    (inside : a < berg.size) : ∃ later, height berg later a = 0 := by
  have walk := Grid.connected whole seaInside inside
  clear inside
  induction walk with
  | start => exact ⟨year, isSea⟩
  | step _ beside _ sofar => exact sofar.elim fun _ melted => ⟨_, melts_beside melted beside.symm⟩

/-- An iceberg that has a fate has some sea at some time. Ice that fills the grid is in one piece. -/
theorem HasFate.some_sea (whole : berg.isWhole) (h : HasFate berg fate) :
    ∃ year b, b < berg.size ∧ height berg year b = 0 := by
  refine Classical.byContradiction fun noSea => ?_
  have allIce (year b : Nat) (inside : b < berg.size) : IsIce berg year b :=
    ⟨inside, Nat.pos_of_ne_zero fun isSea => noSea ⟨year, b, inside, isSea⟩⟩
  cases fate with
  | splits year =>
    obtain ⟨a, b, aIsIce, bIsIce, apart⟩ := h.1
    exact apart ((Grid.connected whole aIsIce.1 bIsIce.1).mono fun c inside _ => allIce year c inside)
  | meltsAway year => exact h.1.1 0 (allIce year 0 (Grid.size_pos whole))

theorem IsValid.corner_is_sea (valid : IsValid berg) : height berg year 0 = 0 :=
  stays_sea (year := 0) (valid.border 0 valid.rectangle.1 Cheese.onBorder_first) (by omega)

/-- Each cell melts within ten years of an earlier one. -/
theorem IsValid.melts_in_turn (valid : IsValid berg) (inside : a < berg.size) :
    height berg (10 * a) a = 0 := by
  induction a using Nat.strongRecOn with
  | ind a sofar =>
    by_cases isFirst : a = 0
    · rw [isFirst, valid.corner_is_sea]
    · obtain ⟨b, isEarlier, beside, _⟩ := Cheese.exists_earlier_side valid.whole inside isFirst
      have := valid.heights a inside
      exact stays_sea (melts_beside (sofar b isEarlier beside.left) beside.symm) (by omega)

theorem IsValid.gone_at_last (valid : IsValid berg) (isLate : 10 * berg.size ≤ year) : IsGone berg year :=
  fun a ⟨inside, isLeft⟩ => Nat.ne_of_gt isLeft (stays_sea (valid.melts_in_turn inside) (by omega))

/-- Every valid iceberg has a fate. -/
theorem has_fate (valid : IsValid berg) : ∃ fate, HasFate berg fate := by
  by_cases everSplits : ∃ year, InPieces berg year
  · obtain ⟨year, isFirst⟩ := everSplits.elim fun _ => exists_first
    exact ⟨.splits year, isFirst⟩
  · obtain ⟨year, isFirst⟩ := exists_first (Holds := IsGone berg) (valid.gone_at_last (Nat.le_refl _))
    exact ⟨.meltsAway year, isFirst, fun any pieces => everSplits ⟨any, pieces⟩⟩

/-- So every valid iceberg has an answer. -/
theorem has_answer (valid : IsValid berg) : ∃ answer, IsAnswer berg answer :=
  (has_fate valid).elim fun fate h => ⟨fate.answer, fate, h, rfl⟩

end Iceberg
