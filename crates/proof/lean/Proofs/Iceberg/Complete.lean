import Proofs.Iceberg.Listing
import Proofs.Iceberg.Melting
import Proofs.Iceberg.Sound

/-! Every fate has a certificate that the checker accepts: the true year of each cell, and an order. -/

namespace Iceberg

variable {berg : Grid} {years : Times} {a : Cell} {year : Nat} {fate : Fate}

/-- The true years obey the rule, since what they say that a cell has lost is what it has lost. -/
theorem obeyed_of_true (whole : berg.isWhole)
    (isTrue : ∀ year, ∀ a < berg.size, (height berg year a = 0 ↔ years.of a ≤ year)) : Obeyed berg years := by
  refine ⟨whole, fun a inside => ?_⟩
  have heights (year : Nat) : height berg year a = berg.value a - lostBy berg years a year := by
    induction year with
    | zero => simp [height, lostBy_zero]
    | succ year sofar => exact height_eq_succ whole inside (isTrue year) sofar
  have := heights (years.of a) ▸ isTrue (years.of a) a inside
  have := heights (years.of a - 1) ▸ isTrue (years.of a - 1) a inside
  grind [obeys]

/-- If the ice is in pieces, the search from its first cell misses some of it. -/
theorem Obeyed.isSplit_of_inPieces (h : Obeyed berg years) (pieces : InPieces berg year) :
    isSplit berg years year := by
  obtain ⟨a, b, aIsIce, bIsIce, apart⟩ := pieces
  rw [h.ice_iff] at aIsIce bIsIce
  unfold isSplit
  split
  next noIce => simp [noIce] at aIsIce
  next first rest ice =>
    have ⟨inside, isIce⟩ := (@mem_left berg years first year).mp (by simp [ice])
    have found (c : Cell) := (Grid.search_spec (passable := (years.of · > year)) (before := berg.unmarked)
      h.whole inside (by simpa) (by simpa using fun _ walk => walk.last.1) c).1
    simp only [decide_eq_true_eq] at found
    have foundIce : (berg.search first (years.of · > year) berg.unmarked).1 ⊆ left berg years year :=
      fun c isFound => mem_left.mpr ((found c).mp isFound).last
    have notMore := length_le_of_subset Grid.nodup_search foundIce
    have notAll := mt (subset_of_length_eq Grid.nodup_search foundIce) fun all =>
      apart (h.joined_iff.mpr (((found a).mp (all aIsIce)).symm.trans ((found b).mp (all bIsIce))))
    grind

/-- In the years before its fate, an iceberg is in one piece. -/
theorem HasFate.whole_before (h : HasFate berg fate) (isEarlier : year < fate.year) :
    ¬ InPieces berg year := by
  cases fate with
  | splits _ => exact h.2 year isEarlier
  | meltsAway _ => exact h.2 year

/-- In those years it also has some ice. -/
theorem HasFate.ice_before (h : HasFate berg fate) (isEarlier : year < fate.year) :
    ∃ a, IsIce berg year a := by
  cases fate with
  | splits _ =>
    obtain ⟨a, _, isIce, _⟩ := h.1
    exact ⟨a, isIce.earlier (Nat.le_of_lt isEarlier)⟩
  | meltsAway _ => simpa [IsGone] using h.1.2 year isEarlier

/-- **Completeness.** The fate of an iceberg has a certificate that the checker accepts. The iceberg needs
no border, and its heights may be any. -/
theorem complete (rectangle : berg.IsRectangle) (hasFate : HasFate berg fate) :
    ∃ years order, (check berg years order fate).Accepts := by
  have whole := rectangle.whole
  obtain ⟨_, _, seaInside, isSea⟩ := hasFate.some_sea whole
  obtain ⟨years, length, isTrue⟩ :=
    exists_times (HasMelted := (height berg · · = 0)) (fun _ => all_melt whole seaInside isSea) stays_sea
  have h := obeyed_of_true whole isTrue
  have isSo : holds berg years fate := by
    cases fate with
    | splits _ => exact h.isSplit_of_inPieces hasFate.1
    | meltsAway _ => simpa [holds, List.eq_nil_iff_forall_not_mem, IsGone, h.ice_iff] using hasFate.1.1
  by_cases atOnce : fate.year = 0
  · exact ⟨years, [], by simpa [check, atOnce] using ⟨whole, length, h.rule, isSo⟩⟩
  have lasts : ∃ a, a < berg.size ∧ fate.year ≤ years.of a := by
    obtain ⟨a, isIce⟩ := hasFate.ice_before (year := fate.year - 1) (by omega)
    exact ⟨a, by grind [h.ice_iff, mem_left]⟩
  have onePiece : IsWholeBefore berg years fate.year := fun year isEarlier a aIsLeft b bIsLeft =>
    h.joined_iff.mp <| Classical.byContradiction fun apart =>
      hasFate.whole_before isEarlier ⟨a, b, h.ice_iff.mpr aIsLeft, h.ice_iff.mpr bIsLeft, apart⟩
  obtain ⟨order, inOrder⟩ := exists_order whole onePiece (by omega)
  exact ⟨years, order, by simpa [check, atOnce] using ⟨whole, length, h.rule, isSo, lasts, inOrder⟩⟩

end Iceberg
