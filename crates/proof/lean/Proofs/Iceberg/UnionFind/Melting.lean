import Model.Iceberg.UnionFind
import Proofs.Iceberg.Coast

/-! The counts of wet sides stay true, so each year's list holds just the cells that melt in it. -/

namespace Iceberg.UnionFind

variable {berg : Grid} {m : Melting berg} {melted : List Cell} {a side : Cell} {year : Nat}

/-- The cell is ice in this year, and sea in the next. -/
def MeltsAfter (berg : Grid) (year : Nat) (a : Cell) : Prop :=
  height berg year a > 0 ∧ height berg (year + 1) a = 0

/-- A cell's loss grows by 1 for each time that it is a side of a cell that has just melted. -/
theorem loss_succ (valid : IsValid berg) (areMelted : Lists melted (MeltsAfter berg year)) :
    loss berg (year + 1) a = loss berg year a + (melted.flatMap berg.flatSides).count a := by
  have oncePerSide (cells : List Cell) (areIce : ∀ b ∈ cells, height berg year b > 0) :
      (cells.flatMap berg.flatSides).count a = cells.countP (berg.Beside · a) := by
    induction cells with
    | nil => rfl
    | cons b rest sofar =>
      have ⟨isIce, restAreIce⟩ := List.forall_mem_cons.mp areIce
      have sides := valid.sides isIce
      simp [List.countP_cons, sofar restAreIce, sides.distinct.count, sides.mem, Nat.add_comm]
  rw [oncePerSide melted fun b isMelted => ((areMelted.mem b).mp isMelted).1]
  have newSea := areMelted.countP (keeps := (berg.Beside · a)) fun _ => Iff.rfl
  refine counts_loss.unique (counts_loss.add newSea (by grind [MeltsAfter]) fun b => ?_)
  grind [MeltsAfter, @height_succ berg b year, @Grid.Beside.symm berg a b, @Grid.Beside.symm berg b a]

/-- The loop over the coast takes its wet sides from each cell's height, once. -/
theorem foldl_lower {heights wetSides : Vec berg.size Nat} {cells : List Cell} (distinct : cells.Nodup) :
    (cells.foldl (lower wetSides) heights).get a =
      if a ∈ cells then heights.get a - wetSides.get a else heights.get a := by
  induction cells generalizing heights with
  | nil => simp
  | cons cell rest sofar =>
    rw [List.foldl_cons, sofar (List.nodup_cons.mp distinct).2]
    clear sofar
    grind [lower, @Vec.inside_of_ne _ _ _ heights a]

/-- The coast holds the ice whose count of wet sides is not 0, once each. -/
def HoldsCoast (m : Melting berg) : Prop :=
  Lists m.coast.toList fun a => m.heights.get a > 0 ∧ m.wetSides.get a > 0

theorem HoldsCoast.wet (h : HoldsCoast m) : HoldsCoast (m.wet side) := by
  unfold Melting.wet
  split
  next isIce =>
    have inside : side < berg.size := m.heights.inside_of_ne (by grind)
    dsimp only
    split
    · rw [HoldsCoast, Array.toList_push]
      exact h.push (by grind) (by grind)
    · exact h.congr (by grind)
  next => exact h

/-- The loop over some sides counts each one that is ice, and changes no height and no year's list. -/
theorem foldl_wet (sides : List Cell) (m : Melting berg) :
    let after := sides.foldl Melting.wet m
    after.heights = m.heights ∧ after.meltedByYear = m.meltedByYear ∧
    ∀ a, m.heights.get a > 0 → after.wetSides.get a = m.wetSides.get a + sides.count a := by
  induction sides generalizing m with
  | nil => simp
  | cons side rest sofar =>
    have ⟨heights, lists, wetSides⟩ := sofar (m.wet side)
    have same : (m.wet side).heights = m.heights ∧ (m.wet side).meltedByYear = m.meltedByYear := by
      grind [Melting.wet]
    refine ⟨heights.trans same.1, lists.trans same.2, fun a isIce => ?_⟩
    have inside : a < berg.size := m.heights.inside_of_ne (by grind)
    rw [List.foldl_cons, wetSides a (same.1 ▸ isIce)]
    clear sofar heights lists wetSides
    grind [Melting.wet]

/-- There is a list for each year before `year`, which holds the cells that melt after it. -/
def AreMelted (berg : Grid) (year : Nat) (meltedByYear : Array (List Cell)) : Prop :=
  meltedByYear.size = year ∧ ∀ earlier < year, Lists meltedByYear[earlier]! (MeltsAfter berg earlier)

/-- What holds between two years: the heights are those of the specification, and each cell of ice has its
coming loss as its count of wet sides. -/
structure Melted (year : Nat) (m : Melting berg) : Prop where
  heights : ∀ a, m.heights.get a = height berg year a
  wetSides : ∀ a, height berg year a > 0 → m.wetSides.get a = loss berg year a
  holdsCoast : HoldsCoast m
  lists : AreMelted berg year m.meltedByYear

theorem Melted.coast (h : Melted year m) : Lists m.coast.toList (IsOnCoast berg year) :=
  h.holdsCoast.congr fun a => by grind [IsOnCoast, h.heights a, h.wetSides a]

theorem melted_new (valid : IsValid berg) : Melted 0 (Melting.new berg) := by
  have heights (a : Cell) : (Melting.new berg).heights.get a = height berg 0 a := heights_at_start
  have wetSides (a : Cell) :
      (Melting.new berg).wetSides.get a = if height berg 0 a > 0 then loss berg 0 a else 0 := by
    have := valid.count_sea (a := a) fun _ => heights_at_start
    have := @isIce_iff berg a 0
    rw [Melting.new, Vec.get_ofFn, heights_at_start]
    grind [IsIce]
  refine ⟨heights, by grind, ?_, rfl, by simp⟩
  exact Grid.lists_positions.filter (keeps := ((Melting.new berg).wetSides.get · > 0)) fun a => by
    grind [@isIce_iff berg a 0, IsIce]

/-- A year lowers the coast, lists what has melted, and wets the sides of that. -/
theorem Melted.passYear (h : Melted year m) (valid : IsValid berg) : Melted (year + 1) m.passYear := by
  have lowered (a : Cell) :
      (m.coast.toList.foldl (lower m.wetSides) m.heights).get a = height berg (year + 1) a := by
    rw [foldl_lower h.coast.distinct, height_succ]
    grind [IsOnCoast, h.heights a, h.wetSides a, h.coast.mem a]
  simp only [Melting.passYear]
  generalize m.coast.toList.foldl (lower m.wetSides) m.heights = heights at lowered
  have areMelted : Lists (m.coast.toList.filter (heights.get · = 0)) (MeltsAfter berg year) :=
    h.coast.filter fun a => by grind [MeltsAfter, IsOnCoast, @height_succ berg a year]
  generalize m.coast.toList.filter (heights.get · = 0) = melted at areMelted
  have wasIce (a : Cell) := @height_le berg a year (year + 1) (by omega)
  refine ⟨fun a => ?_, fun a isIce => ?_, ?_, ?_⟩
  · rw [(foldl_wet ..).1, lowered]
  · rw [(foldl_wet ..).2.2 a (lowered a ▸ isIce), loss_succ valid areMelted, h.wetSides a (by grind)]
  · refine List.foldl_invariant (fun _ => HoldsCoast) ?_ fun _ _ _ h => h.wet
    rw [HoldsCoast, Array.toList_filter]
    exact h.holdsCoast.filter fun a => by grind [h.heights a]
  · obtain ⟨size, lists⟩ := h.lists
    rw [(foldl_wet ..).2.1]
    exact ⟨by simp [size], fun earlier _ => by grind [lists earlier]⟩

/-- The coast runs empty before the fuel does, in the first year with no ice. -/
theorem Melted.meltAll (h : Melted year m) (valid : IsValid berg)
    (notYet : ∀ earlier < year, ¬ IsGone berg earlier) {fuel : Nat} (enough : 10 * berg.size < year + fuel) :
    ∃ after lastYear, meltAll fuel m = some after ∧ IsFirst (IsGone berg) lastYear ∧
      AreMelted berg lastYear after.meltedByYear := by
  induction fuel generalizing year m with
  | zero => exact absurd (valid.year_le notYet) (by omega)
  | succ fuel sofar =>
    have isGone : m.coast.isEmpty ↔ IsGone berg year := by
      rw [← Array.isEmpty_toList, List.isEmpty_iff, List.eq_nil_iff_forall_not_mem]
      simp only [h.coast.mem, valid.gone_iff]
    unfold UnionFind.meltAll
    split
    next noCoast => exact ⟨m, year, rfl, ⟨isGone.mp noCoast, notYet⟩, h.lists⟩
    next => exact sofar (h.passYear valid) (by grind) (by omega)

end Iceberg.UnionFind
