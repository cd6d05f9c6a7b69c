import Proofs.Iceberg.Backwards
import Proofs.Iceberg.Frontier.Search

/-! With the true years, the search backwards from a cell that melts last finds the fate. -/

namespace Iceberg

open Frontier

variable {berg : Grid} {meltsIn : Vec berg.size Nat} {lastYear year : Nat} {s : Search berg lastYear}
  {start : Cell} {done : List Cell} {fate : Fate}

theorem Frontier.get_countMelting (years : List Nat) (inTime : year ≤ lastYear) :
    (countMelting (lastYear := lastYear) years).get year = years.count year := by
  -- Each cell of that year has been counted, or is still to come.
  let Holds (rest : List Nat) (melting : Vec (lastYear + 1) Nat) :=
    melting.get year + rest.count year = years.count year
  exact List.foldl_invariant Holds (by grind) (by grind)

/-- `countMelting` counts the cells of each year after year 0. -/
theorem Frontier.counts_melting (inTime : year + 1 ≤ lastYear) :
    Counts ((countMelting (lastYear := lastYear) (berg.positions.map meltsIn.get)).get (year + 1))
      (meltsIn.get · = year + 1) := by
  rw [get_countMelting _ inTime, List.count, List.countP_map]
  exact Grid.lists_positions.countP fun a => by
    have := meltsIn.inside_of_ne (index := a)
    grind

/-- If the later years are undone rightly, so are all the rest. -/
theorem Frontier.undoYears_correct (valid : IsValid berg) (years : AreYears berg meltsIn)
    (meltsLast : meltsIn.get start = lastYear) (inTime : year ≤ lastYear)
    (h : Searching meltsIn start year done [] s) (isEmpty : s.queue.toList = [])
    (sofar : IsFateFrom berg year fate) :
    ∃ run, undoYears meltsIn (countMelting (berg.positions.map meltsIn.get)) year s fate = some run ∧
      HasFate berg run.answer := by
  induction year generalizing s done fate with
  | zero => exact ⟨_, rfl, sofar.hasFate⟩
  | succ year earlierYears =>
    have resumed := h.resume years isEmpty (counts_melting inTime)
    obtain ⟨after, done, ends, h, isEmpty⟩ :=
      resumed.spread valid years (by omega) (fuel := berg.size + 1) (by omega)
    have isRight := h.missed_iff isEmpty ((years year start).mpr (by omega))
    rw [undoYears, ends]
    exact earlierYears (by omega) ⟨h.search, h.paused, h.missed⟩ isEmpty (sofar.undo isRight)

/-- The greatest year in the table is the first with no ice, and some cell has it. -/
theorem Frontier.searchBackwards_correct (valid : IsValid berg) (years : AreYears berg meltsIn) (log : Log) :
    ∃ run, searchBackwards meltsIn log = some run ∧ HasFate berg run.answer := by
  obtain ⟨lastYear, greatest⟩ : ∃ lastYear, (berg.positions.map meltsIn.get).max? = some lastYear :=
    ⟨_, List.max?_eq_some_max (by simpa [Grid.positions] using Nat.ne_of_gt valid.rectangle.1)⟩
  have ⟨⟨last, _, isLast⟩, noneLater⟩ :
      (∃ a, a < berg.size ∧ meltsIn.get a = lastYear) ∧ ∀ a < berg.size, meltsIn.get a ≤ lastYear := by
    simpa using List.max?_eq_some_iff.mp greatest
  have firstGone : IsFirst (IsGone berg) lastYear :=
    ⟨fun a isIce => Nat.not_lt.mpr (noneLater a isIce.1) ((years ..).mp isIce),
     fun _ isEarlier gone => gone last ((years ..).mpr (by omega))⟩
  simp only [searchBackwards]
  rw [greatest, Option.getD_some]
  split
  next noStart => exact absurd isLast (by simpa using List.find?_eq_none.mp noStart last (by simpa))
  next start found =>
    have meltsLast : meltsIn.get start = lastYear := by simpa using List.find?_some found
    have inside := Grid.mem_positions.mp (List.mem_of_find?_eq_some found)
    have atStart := searching_new firstGone.1 inside meltsLast log
    exact undoYears_correct valid years meltsLast (Nat.le_refl _) atStart rfl (isFateFrom_last firstGone)

/-- **The frontier solver is right.** On every valid iceberg its fuel is enough, and it gives the fate. -/
theorem frontier_correct (valid : IsValid berg) :
    ∃ run, Frontier.solve berg = some run ∧ HasFate berg run.answer := by
  obtain ⟨m, ends, years⟩ :=
    (melted_new valid).meltYears valid (by simp) (fuel := 10 * berg.size + 1) (by omega)
  rw [Frontier.solve, ends]
  exact searchBackwards_correct valid years m.log

end Iceberg
