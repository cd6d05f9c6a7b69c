import Model.Swans.Frontier
import Proofs.Swans.Fresh

/-! The queue `meltsNext` melts just the ice that the specification melts. -/

namespace Swans.Frontier

variable {lake : Grid} {ice : Ice lake} {Old : Cell → Prop} {sources : List Cell} {cell : Cell} {day : Nat}

/-- What holds while ice is exposed. Of the cells that are not `Old`, the queue holds those beside the
`sources`, and the rest are ice that was never queued. No `Old` cell can be queued again. -/
structure Exposing (Old : Cell → Prop) (sources : List Cell) (ice : Ice lake) : Prop where
  queued : ∀ a, a ∈ ice.meltsNext.toList ↔ ¬ Old a ∧ ∃ b ∈ sources, lake.Beside b a
  untouched : ∀ a < lake.size, (ice.isIce.get a ∧ ¬ ice.wasQueued.get a ↔ ¬ Old a ∧ a ∉ ice.meltsNext.toList)

@[simp] theorem isIce_exposeBeside : (ice.exposeBeside cell).isIce = ice.isIce :=
  List.foldl_invariant (fun _ (now : Ice lake) => now.isIce = ice.isIce) rfl (by grind [Ice.expose])

/-- The loop over some sides queues those that are ice and were never queued. -/
theorem foldl_expose {sides : List Cell} (inside : ∀ a ∈ sides, a < lake.size) (a : Cell) :
    let after := sides.foldl Ice.expose ice
    (after.wasQueued.get a ↔ ice.wasQueued.get a ∨ a ∈ sides ∧ ice.isIce.get a) ∧
    (a ∈ after.meltsNext.toList ↔
      a ∈ ice.meltsNext.toList ∨ a ∈ sides ∧ ice.isIce.get a ∧ ¬ ice.wasQueued.get a) := by
  induction sides generalizing ice with
  | nil => simp
  | cons side rest sofar =>
    have ⟨sideInside, restInside⟩ := List.forall_mem_cons.mp inside
    simp only [List.foldl_cons, sofar restInside]
    clear sofar inside restInside
    grind [Ice.expose]

/-- It still holds with one more source. -/
theorem Exposing.exposeBeside (h : Exposing Old sources ice) (whole : lake.isWhole)
    (inside : cell < lake.size) : Exposing Old (cell :: sources) (ice.exposeBeside cell) := by
  have sides := (Grid.lists_around whole inside).mem
  have after := foldl_expose (ice := ice) fun a isSide => ((sides a).mp isSide).right
  have inLake := @Grid.Beside.right lake cell
  refine ⟨fun a => ?_, fun a inside => ?_⟩
  · rw [Ice.exposeBeside, (after a).2, sides]
    grind [h.queued a, h.untouched a]
  · rw [isIce_exposeBeside, Ice.exposeBeside, (after a).1, (after a).2]
    grind [h.untouched a inside]

/-- What holds between two days: `isIce` is true of this day, and the queue is what melts tomorrow. -/
structure Thawed (day : Nat) (ice : Ice lake) : Prop where
  isIce : ∀ a < lake.size, (ice.isIce.get a ↔ ¬ IsWater lake day a)
  queued : ∀ a, a ∈ ice.meltsNext.toList ↔ IsFresh lake (day + 1) a
  untouched : ∀ a < lake.size, (ice.isIce.get a ∧ ¬ ice.wasQueued.get a ↔ ¬ IsWater lake (day + 1) a)

/-- It holds once all the fresh water of a day has exposed its sides. -/
theorem Exposing.thawed (h : Exposing (IsWater lake day) sources ice)
    (allFresh : ∀ a, a ∈ sources ↔ IsFresh lake day a)
    (isIce : ∀ a < lake.size, (ice.isIce.get a ↔ ¬ IsWater lake day a)) : Thawed day ice := by
  have queued (a : Cell) : a ∈ ice.meltsNext.toList ↔ IsFresh lake (day + 1) a := by
    simp only [h.queued, fresh_succ, allFresh]
  exact ⟨isIce, queued, fun a inside => by rw [h.untouched a inside, queued, water_succ inside, not_or]⟩

/-- At the start, each cell of water exposes its sides. -/
theorem thawed_new (valid : IsValid lake) : Thawed 0 (Ice.new lake) := by
  -- Each cell of water has exposed its sides or is still to come, and no ice has melted.
  let Holds (rest : List Cell) (ice : Ice lake) := ∃ sources, Exposing (IsWater lake 0) sources ice ∧
    (∀ a, a ∈ sources ∨ a ∈ rest ↔ IsFresh lake 0 a) ∧ ice.isIce = .ofFn (!lake.isWater ·)
  obtain ⟨sources, exposing, allFresh, isIce⟩ : Holds [] (Ice.new lake) := by
    refine List.foldl_invariant Holds ⟨[], ⟨by simp, by grind [valid.isWater_iff]⟩, ?_, rfl⟩ ?_
    · simp only [valid.mem_first_water, List.not_mem_nil, false_or, implies_true]
    · intro cell rest ice ⟨sources, exposing, allFresh, isIce⟩
      have inside := ((allFresh cell).mp (by simp)).1
      exact ⟨_, exposing.exposeBeside valid.whole inside, by grind, by simpa⟩
  exact exposing.thawed (by simpa using allFresh) (by grind [valid.isWater_iff])

/-- Each cell of the queue turns to water, and exposes its sides. -/
theorem Thawed.melt (h : Thawed day ice) (whole : lake.isWhole) : Thawed (day + 1) ice.melt := by
  -- Each cell of the old queue has melted and exposed its sides, or is still to come.
  let Holds (rest : List Cell) (ice : Ice lake) := ∃ melted, Exposing (IsWater lake (day + 1)) melted ice ∧
    (∀ a, a ∈ melted ∨ a ∈ rest ↔ IsFresh lake (day + 1) a) ∧
    ∀ a < lake.size, (ice.isIce.get a ↔ ¬ IsWater lake day a ∧ a ∉ melted)
  obtain ⟨melted, exposing, allFresh, isIce⟩ : Holds [] ice.melt := by
    refine List.foldl_invariant Holds ⟨[], ⟨by simp, by simpa using h.untouched⟩, by simpa using h.queued,
      by simpa using h.isIce⟩ ?_
    intro cell rest ice ⟨melted, exposing, allFresh, isIce⟩
    have ⟨inside, water⟩ := ((allFresh cell).mp (by simp)).water
    have cleared : Exposing (IsWater lake (day + 1)) melted { ice with isIce := ice.isIce.set cell false } :=
      ⟨exposing.queued, by grind [exposing.untouched]⟩
    refine ⟨_, cleared.exposeBeside whole inside, by grind, ?_⟩
    rw [Ice.meltCell, isIce_exposeBeside]
    grind
  simp only [List.not_mem_nil, or_false] at allFresh
  exact exposing.thawed allFresh fun a inside => by rw [isIce a inside, allFresh, water_succ inside, not_or]

end Swans.Frontier
