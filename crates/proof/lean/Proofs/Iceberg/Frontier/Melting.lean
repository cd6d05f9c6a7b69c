import Model.Iceberg.Frontier
import Proofs.Iceberg.Coast

/-! The queue of the coast finds the true year of every cell. -/

namespace Iceberg.Frontier

variable {berg : Grid} {m : Melting berg} {waiting : List Cell} {cell side : Cell} {year : Nat}

/-- The queue, behind the cells that are still `waiting` for this year's loss, holds all the ice that was
ever queued, once each. -/
def HoldsQueued (waiting : List Cell) (m : Melting berg) : Prop :=
  Lists (waiting ++ m.coast.toList) fun a => m.heights.get a > 0 ∧ m.wasQueued.get a

/-- What holds between any two cells. The ice that was queued is just that beside a height of 0, and each
height of 0 has its true year. -/
structure Tracking (waiting : List Cell) (m : Melting berg) : Prop where
  queued : HoldsQueued waiting m
  wet : ∀ a, m.heights.get a > 0 → (m.wasQueued.get a ↔ ∃ b, berg.Beside a b ∧ m.heights.get b = 0)
  years : ∀ a, m.heights.get a = 0 → ∀ year, (height berg year a > 0 ↔ year < m.meltsIn.get a)

theorem HoldsQueued.expose (h : HoldsQueued waiting m) : HoldsQueued waiting (m.expose side) := by
  unfold Melting.expose
  split
  next isNew =>
    have inside : side < berg.size := m.heights.inside_of_ne (by grind)
    simpa [HoldsQueued] using h.push (a := side) (by grind) (Q := fun a =>
      m.heights.get a > 0 ∧ (m.wasQueued.set side true).get a) (by grind)
  next => exact h

/-- The loop over some sides queues those that are ice, and changes no height or year. -/
theorem foldl_expose (sides : List Cell) (m : Melting berg) :
    let after := sides.foldl Melting.expose m
    after.heights = m.heights ∧ after.meltsIn = m.meltsIn ∧
    ∀ a, m.heights.get a > 0 → (after.wasQueued.get a ↔ m.wasQueued.get a ∨ a ∈ sides) := by
  induction sides generalizing m with
  | nil => simp
  | cons side rest sofar =>
    have ⟨heights, years, wasQueued⟩ := sofar (m.expose side)
    have same : (m.expose side).heights = m.heights ∧ (m.expose side).meltsIn = m.meltsIn := by
      grind [Melting.expose]
    refine ⟨heights.trans same.1, years.trans same.2, fun a isIce => ?_⟩
    have inside : a < berg.size := m.heights.inside_of_ne (by grind)
    rw [List.foldl_cons, wasQueued a (same.1 ▸ isIce)]
    clear sofar heights years wasQueued
    grind [Melting.expose]

theorem heights_lower {loss : Nat} :
    (m.lower year cell loss).heights = m.heights.set cell (m.heights.get cell - loss) := by
  simp only [Melting.lower]
  split
  · rfl
  · exact (foldl_expose ..).1

/-- It still holds when the next cell takes its loss, whether it stays on the coast or melts. -/
theorem Tracking.lower (h : Tracking (cell :: waiting) m) (valid : IsValid berg)
    (isTrue : m.heights.get cell = height berg year cell) :
    Tracking waiting (m.lower (year + 1) cell (loss berg year cell)) := by
  have ⟨isIce, wasQueued⟩ := (h.queued.mem cell).mp (by simp)
  have inside : cell < berg.size := m.heights.inside_of_ne (by grind)
  have others : Lists (waiting ++ m.coast.toList)
      fun a => a ≠ cell ∧ m.heights.get a > 0 ∧ m.wasQueued.get a := by
    obtain ⟨distinct, mem⟩ := h.queued
    rw [List.cons_append, List.nodup_cons] at distinct
    exact ⟨distinct.2, fun a => by grind [mem a]⟩
  simp only [Melting.lower, isTrue, ← height_succ]
  generalize lowered : m.heights.set cell (height berg (year + 1) cell) = heights
  have now (a : Cell) :
      heights.get a = if a = cell then height berg (year + 1) cell else m.heights.get a := by
    simp [← lowered, inside]
  clear lowered
  split
  next stays =>
    have sameSea (a : Cell) : heights.get a = 0 ↔ m.heights.get a = 0 := by grind
    refine ⟨?_, fun a => ?_, fun a => by simpa only [sameSea] using h.years a⟩
    · simpa [HoldsQueued] using others.push (a := cell) (by simp)
        (Q := fun a => heights.get a > 0 ∧ m.wasQueued.get a) (by grind)
    · simpa only [Nat.pos_iff_ne_zero, gt_iff_lt, ne_eq, sameSea] using h.wet a
  next melts =>
    have sides := (valid.sides (isTrue ▸ isIce)).mem
    have ⟨sameHeights, sameYears, nowQueued⟩ := foldl_expose (berg.flatSides cell)
      { m with heights, meltsIn := m.meltsIn.set cell (year + 1), log := m.log.note (.melts cell) }
    refine ⟨?_, fun a => ?_, fun a => ?_⟩
    · refine List.foldl_invariant (fun _ => HoldsQueued waiting) ?_ fun _ _ _ h => h.expose
      exact others.congr (by grind)
    · rw [sameHeights]
      intro alsoIce
      rw [nowQueued a alsoIce, sides, h.wet a (by grind)]
      grind [@Grid.Beside.symm berg a cell, @Grid.Beside.symm berg cell a]
    · rw [sameHeights, sameYears]
      intro isSea any
      have := @height_le berg cell any year
      have := @height_le berg cell (year + 1) any
      grind [h.years a]

/-- What holds between two years: the heights are those of the specification. -/
structure Melted (year : Nat) (m : Melting berg) : Prop where
  tracking : Tracking [] m
  heights : ∀ a, m.heights.get a = height berg year a

/-- So the queue is the specification's coast. -/
theorem Melted.coast (h : Melted year m) : Lists m.coast.toList (IsOnCoast berg year) :=
  h.tracking.queued.congr fun a => by
    have := h.tracking.wet a
    simp only [h.heights, ← loss_pos_iff] at this ⊢
    grind [IsOnCoast]

theorem melted_new (valid : IsValid berg) : Melted 0 (Melting.new berg) := by
  have heights (a : Cell) : (Melting.new berg).heights.get a = height berg 0 a := heights_at_start
  have wasQueued (a : Cell) : (Melting.new berg).wasQueued.get a ↔ IsOnCoast berg 0 a := by
    have := valid.count_sea (a := a) fun _ => heights_at_start
    have := @isIce_iff berg a 0
    rw [Melting.new, Vec.get_ofFn, heights_at_start]
    grind [IsOnCoast, wetSides, IsIce]
  refine ⟨⟨?_, fun a => ?_, fun a isSea year => ?_⟩, heights⟩
  · have coast :
      (Melting.new berg).coast = .ofList (berg.positions.filter (Melting.new berg).wasQueued.get) := rfl
    rw [HoldsQueued, coast]
    simpa using Grid.lists_positions.filter fun a => by grind [IsOnCoast, @isIce_iff berg a 0, IsIce]
  · simp +contextual only [heights, wasQueued, IsOnCoast, loss_pos_iff, true_and, implies_true]
  · simp [stays_sea (heights a ▸ isSea) (Nat.zero_le year), Melting.new]

/-- The losses were worked out from this year's sea, so taking them in turn gives the next year's heights. -/
theorem Melted.passYear (h : Melted year m) (valid : IsValid berg) :
    Melted (year + 1) (m.passYear (year + 1)) := by
  have losses : (m.coast.toList.map fun cell => (cell, wetSides m.heights cell)) =
      m.coast.toList.map fun cell => (cell, loss berg year cell) :=
    List.map_congr_left fun a onCoast => by
      rw [wetSides, valid.count_sea h.heights ((h.coast.mem a).mp onCoast).1]
  -- The waiting cells still have this year's height, and all others have the next year's.
  let Holds (waiting : List Cell) (now : Melting berg) := Tracking waiting now ∧
    ∀ a, now.heights.get a = if a ∈ waiting then height berg year a else height berg (year + 1) a
  have ⟨tracking, heights⟩ : Holds [] (m.passYear (year + 1)) := by
    simp only [Melting.passYear, losses, List.foldl_map]
    refine List.foldl_invariant Holds ⟨⟨?_, h.tracking.wet, h.tracking.years⟩, fun a => ?_⟩ ?_
    · simpa [HoldsQueued] using h.tracking.queued
    · grind [h.heights a, h.coast.mem a, @height_inland berg a year]
    · intro cell rest now ⟨tracking, heights⟩
      have once : cell ∉ rest := by grind [tracking.queued.distinct]
      have inside : cell < berg.size := now.heights.inside_of_ne (by grind [tracking.queued.mem cell])
      refine ⟨tracking.lower valid (by simp [heights]), fun a => ?_⟩
      rw [heights_lower]
      grind [@height_succ berg cell year]
  exact ⟨tracking, by simpa using heights⟩

/-- The table gives the true year of each cell. -/
def AreYears (berg : Grid) (meltsIn : Vec berg.size Nat) : Prop :=
  ∀ year a, IsIce berg year a ↔ year < meltsIn.get a

/-- The coast runs empty before the fuel does, and every cell then has its year. -/
theorem Melted.meltYears (h : Melted year m) (valid : IsValid berg)
    (notYet : ∀ earlier < year, ¬ IsGone berg earlier) {fuel : Nat} (enough : 10 * berg.size < year + fuel) :
    ∃ after, meltYears fuel year m = some after ∧ AreYears berg after.meltsIn := by
  induction fuel generalizing year m with
  | zero => exact absurd (valid.year_le notYet) (by omega)
  | succ fuel sofar =>
    have isGone : m.coast.isEmpty ↔ IsGone berg year := by
      simp [Std.Queue.isEmpty_iff, List.eq_nil_iff_forall_not_mem, h.coast.mem, valid.gone_iff]
    unfold Frontier.meltYears
    split
    next noCoast =>
      refine ⟨m, rfl, fun any a => isIce_iff.trans (h.tracking.years a ?_ any)⟩
      simpa [h.heights, isIce_iff] using isGone.mp noCoast a
    next => exact sofar (h.passYear valid) (by grind) (by omega)

end Iceberg.Frontier
