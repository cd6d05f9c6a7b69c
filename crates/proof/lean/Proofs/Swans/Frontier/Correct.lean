import Proofs.Swans.Frontier.Swan

/-! The ice and the swan keep in step, day by day, until the swans meet. -/

namespace Swans

open Frontier

variable {lake : Grid} {ice : Ice lake} {swan : Swan lake} {start goal : Cell} {day : Nat} {done : List Cell}

/-- From any day on which the ice and the swan are right, and the swans have not yet met, the loop ends on
the answer. -/
theorem Frontier.passDays_correct (valid : IsValid lake) (two : swans lake = [start, goal])
    (thawed : Thawed day ice) (swimming : Swimming start day done [] swan) (notReached : goal ∉ done)
    (notYet : ∀ earlier < day, ¬ Meet lake earlier) {fuel : Nat} (enough : 2 * lake.size < day + fuel)
    (log : Log) :
    ∃ run, passDays goal fuel day ice swan log = some run ∧ IsAnswer lake run.answer := by
  induction fuel generalizing day ice swan done log with
  | zero => exact absurd (valid.day_le notYet) (by omega)
  | succ fuel sofar =>
    obtain ⟨hasMet, after, _, ends, isRight, paused⟩ :=
      swimming.reaches valid.whole thawed notReached (fuel := lake.size + 1) (by omega) log
    rw [← meet_iff two] at isRight
    rw [passDays, ends]
    cases hasMet with
    | true => exact ⟨_, rfl, isRight.mp rfl, notYet⟩
    | false =>
      obtain ⟨done, swimming, notReached, isEmpty⟩ := paused (by simp)
      have resumed := swimming.resume isEmpty (swims (by simp [two])).2
      exact sofar (thawed.melt valid.whole) resumed notReached (by grind) (by omega) _

/-- **The frontier solver is right.** On every valid lake its fuel is enough, and it gives the answer. -/
theorem frontier_correct (valid : IsValid lake) :
    ∃ run, Frontier.solve lake = some run ∧ IsAnswer lake run.answer := by
  obtain ⟨start, goal, two⟩ := valid.two_swans
  have ⟨inside, water⟩ := @swims lake start 0 (by simp [two])
  rw [Frontier.solve, show lake.swans = [start, goal] from two]
  have swimming := swimming_new inside water
  exact passDays_correct valid two (thawed_new valid) swimming (by simp) (by simp) (by omega) _

end Swans
