import Proofs.Iceberg.Backwards
import Proofs.Iceberg.UnionFind.Melting
import Proofs.Iceberg.UnionFind.Pieces

/-! Putting each year's cells back gives the ice of the year before, and so its number of pieces. -/

namespace Iceberg

open UnionFind

variable {berg : Grid} {meltedByYear : Array (List Cell)} {pieces : Pieces berg} {year lastYear : Nat}
  {fate : Fate}

/-- If the later years are undone rightly, so are all the rest. -/
theorem UnionFind.undoYears_correct (valid : IsValid berg) (lists : AreMelted berg lastYear meltedByYear)
    (inTime : year ≤ lastYear) (h : Rebuilt (IsIce berg year) pieces) (sofar : IsFateFrom berg year fate) :
    HasFate berg (undoYears meltedByYear year pieces fate).answer := by
  induction year generalizing pieces fate with
  | zero => exact sofar.hasFate
  | succ year earlierYears =>
    have melted := lists.2 year inTime
    have noted := h.noted (pieces.log.note (.step (year + 1)))
    have rebuilt := noted.putAllBack (Q := IsIce berg year) melted.distinct
      (fun a isMelted =>
        have ⟨wasIce, isSea⟩ := (melted.mem a).mp isMelted
        ⟨(isIce_iff.mpr wasIce).1, by simp [isIce_iff, isSea], valid.sides wasIce⟩)
      (fun a => by simp only [melted.mem, MeltsAfter, isIce_iff, height_succ]; omega)
    exact earlierYears (by omega) (rebuilt.noted _) (sofar.undo (rebuilt.several_iff fun _ isIce => isIce.1))

/-- **The union-find solver is right.** On every valid iceberg its fuel is enough, and it gives the fate. -/
theorem unionFind_correct (valid : IsValid berg) :
    ∃ run, UnionFind.solve berg = some run ∧ HasFate berg run.answer := by
  obtain ⟨m, _, ends, firstGone, lists⟩ :=
    (melted_new valid).meltAll valid (by simp) (fuel := 10 * berg.size + 1) (by omega)
  obtain rfl := lists.1
  rw [UnionFind.solve, ends]
  have noIce : Rebuilt _ (Pieces.new berg m.log) := rebuilt_new firstGone.1 _
  exact ⟨_, rfl, undoYears_correct valid lists (Nat.le_refl _) noIce (isFateFrom_last firstGone)⟩

end Iceberg
