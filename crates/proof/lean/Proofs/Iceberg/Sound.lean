import Proofs.Iceberg.Order
import Proofs.Common.Search

/-! The checker of icebergs accepts only the true fate. The argument is the one in `src/iceberg.rs`. -/

namespace Iceberg

variable {berg : Grid} {years : Times} {order : List Cell} {a b : Cell} {year later : Nat} {fate : Fate}

theorem lostBy_zero : lostBy berg years a 0 = 0 := by
  unfold lostBy
  induction berg.sides a <;> simp_all

/-- In each year, a cell loses 1 for each side that is sea by then. -/
theorem lostBy_succ : lostBy berg years a (year + 1) =
    lostBy berg years a year + (berg.sides a).countP (years.of · ≤ year) := by
  unfold lostBy
  induction berg.sides a <;> grind

theorem lostBy_mono (le : year ≤ later) : lostBy berg years a year ≤ lostBy berg years a later := by
  induction le <;> grind [lostBy_succ]

/-- If the table is true about the sea of a year, it is true about what a cell loses in that year. -/
theorem height_eq_succ (whole : berg.isWhole) (inside : a < berg.size)
    (sea : ∀ b < berg.size, (height berg year b = 0 ↔ years.of b ≤ year))
    (sofar : height berg year a = berg.value a - lostBy berg years a year) :
    height berg (year + 1) a = berg.value a - lostBy berg years a (year + 1) := by
  have sameSea : (berg.sides a).countP (height berg year · = 0) =
      (berg.sides a).countP (years.of · ≤ year) :=
    List.countP_congr fun b isSide => by simp [sea b ((Grid.mem_sides whole inside).mp isSide).right]
  rw [height, ← (Grid.sides_perm whole inside).countP_eq, sameSea, sofar, lostBy_succ]
  omega

/-- The grid is whole, and each of its cells obeys the rule. -/
structure Obeyed (berg : Grid) (years : Times) : Prop where
  whole : berg.isWhole
  rule : ∀ a < berg.size, obeys berg years a

/-- A cell has lost its whole height from its year on, and not before. -/
theorem Obeyed.lost_iff (h : Obeyed berg years) (inside : a < berg.size) :
    berg.value a ≤ lostBy berg years a year ↔ years.of a ≤ year := by
  have := h.rule a inside
  have := @lostBy_mono berg years a (years.of a) year
  have := @lostBy_mono berg years a year (years.of a - 1)
  grind [obeys]

/-- Only the true years obey the rule: what they say that a cell has lost is what it has lost. -/
theorem Obeyed.height_eq (h : Obeyed berg years) (year : Nat) :
    ∀ a < berg.size, height berg year a = berg.value a - lostBy berg years a year := by
  induction year with
  | zero => simp [height, lostBy_zero]
  | succ year sofar =>
    refine fun a inside => height_eq_succ h.whole inside (fun b alsoInside => ?_) (sofar a inside)
    rw [sofar b alsoInside, Nat.sub_eq_zero_iff_le, h.lost_iff alsoInside]

/-- The ice of a year is the cells with a later year. -/
theorem Obeyed.ice_iff (h : Obeyed berg years) : IsIce berg year a ↔ a ∈ left berg years year := by
  have := h.height_eq year a
  have := @Obeyed.lost_iff berg years a year h
  grind [IsIce, mem_left]

theorem Obeyed.joined_iff (h : Obeyed berg years) :
    berg.Joined (IsIce berg year) a b ↔ berg.Joined (years.of · > year) a b :=
  Grid.joined_congr fun c inside => by simp [h.ice_iff, mem_left, inside]

/-- If one search finds fewer cells than there are of ice, the ice is in pieces. -/
theorem Obeyed.inPieces (h : Obeyed berg years) (accepted : isSplit berg years year) :
    InPieces berg year := by
  unfold isSplit at accepted
  split at accepted
  next => contradiction
  next first rest ice =>
    false_or_by_contra
    rename_i isOnePiece
    have isLeft : first ∈ left berg years year := by simp [ice]
    have allFound : left berg years year ⊆ (berg.search first (years.of · > year) berg.unmarked).1 := by
      intro b alsoLeft
      have ⟨inside, isIce⟩ := mem_left.mp isLeft
      rw [(Grid.search_unmarked h.whole inside (by simpa) (mem_left.mp alsoLeft).1).1]
      false_or_by_contra
      rename_i apart
      exact isOnePiece ⟨first, b, h.ice_iff.mpr isLeft, h.ice_iff.mpr alsoLeft,
        by simpa [h.joined_iff] using apart⟩
    have := length_le_of_subset (some := left berg years year) (List.nodup_range.filter _) allFound
    grind

/-- The order rules out pieces in every year before the fate's. -/
theorem Obeyed.whole_before (h : Obeyed berg years) (accepted : showsWhole berg years order later)
    (isEarlier : year < later) : ¬ InPieces berg year :=
  fun ⟨_, _, aIsIce, bIsIce, apart⟩ => apart <| h.joined_iff.mpr <|
    joined_of_showsWhole h.whole accepted isEarlier (h.ice_iff.mp aIsIce) (h.ice_iff.mp bIsIce)

/-- **Soundness.** A fate that the checker accepts is the iceberg's fate. -/
theorem sound (accepted : (check berg years order fate).Accepts) : HasFate berg fate := by
  simp [check] at accepted
  obtain ⟨whole, _, rule, isSo, lasts, inOrder⟩ := accepted
  have h : Obeyed berg years := ⟨whole, rule⟩
  have wholeBefore : ∀ year < fate.year, ¬ InPieces berg year :=
    fun year isEarlier => h.whole_before (inOrder.resolve_left (by omega)) isEarlier
  cases fate with
  | splits last => exact ⟨h.inPieces isSo, wholeBefore⟩
  | meltsAway last =>
    simp only [holds, Fate.year, List.isEmpty_iff, List.eq_nil_iff_forall_not_mem] at isSo lasts wholeBefore
    have goneAfter : ∀ year ≥ last, IsGone berg year := by
      intro year isLater a
      have := isSo a
      grind [h.ice_iff, mem_left]
    refine ⟨⟨goneAfter last (by omega), fun year isEarlier isGone => ?_⟩, fun year pieces => ?_⟩
    · obtain ⟨a, inside, isLast⟩ := lasts.resolve_left (by omega)
      exact isGone a (h.ice_iff.mpr (mem_left.mpr (by omega)))
    · by_cases isEarlier : year < last
      · exact wholeBefore year isEarlier pieces
      · obtain ⟨a, _, isIce, _⟩ := pieces
        exact goneAfter year (by omega) a isIce

/-- The number that is printed for an accepted fate is the answer. -/
theorem sound_answer (accepted : (check berg years order fate).Accepts) : IsAnswer berg fate.answer :=
  ⟨fate, sound accepted, rfl⟩

theorem unique_fate : ∀ {one other : Fate}, HasFate berg one → HasFate berg other → one = other
  | .splits _, .splits _, h, h' => congrArg _ (IsFirst.unique h h')
  | .splits _, .meltsAway _, h, h' => (h'.2 _ h.1).elim
  | .meltsAway _, .splits _, h, h' => (h.2 _ h'.1).elim
  | .meltsAway _, .meltsAway _, h, h' => congrArg _ (IsFirst.unique h.1 h'.1)

/-- An iceberg has at most one answer. -/
theorem unique {one other : Nat} (h : IsAnswer berg one) (h' : IsAnswer berg other) : one = other := by
  obtain ⟨⟨_, has, rfl⟩, ⟨_, has', rfl⟩⟩ := And.intro h h'
  rw [unique_fate has has']

end Iceberg
