import Proofs.Swans.UnionFind.Ice
import Proofs.Swans.UnionFind.Waters

/-! Each day adds its fresh water to the sets, until the swans are in one. -/

namespace Swans

open UnionFind

variable {lake : Grid} {fresh : Fresh lake} {waters : Waters lake} {Old : Cell → Prop} {first second : Cell}
  {day : Nat}

/-- Each day starts with the `Old` water in the sets. With the fresh water, that makes all of the day's. -/
theorem UnionFind.passDays_correct (valid : IsValid lake) (two : swans lake = [first, second])
    (listed : Listed day fresh) (filled : Filled Old waters)
    (allWater : ∀ a < lake.size, (IsWater lake day a ↔ Old a ∨ IsFresh lake day a))
    (notYet : ∀ earlier < day, ¬ Meet lake earlier) {fuel : Nat} (enough : 2 * lake.size < day + fuel) :
    ∃ run, passDays first second fuel day fresh waters = some run ∧ IsAnswer lake run.answer := by
  induction fuel generalizing day fresh waters Old with
  | zero => exact absurd (valid.day_le notYet) (by omega)
  | succ fuel sofar =>
    have ⟨inside, water⟩ := @swims lake first day (by simp [two])
    have ⟨alsoInside, _⟩ := @swims lake second day (by simp [two])
    have noted := filled.noted (waters.log.note (.step day))
    have added := noted.addAll (cells := fresh.cells.toList) valid.whole
      fun a isListed => ((listed.cells a).mp (by simpa using isListed)).water.1
    have today :=
      added.congr (Q := IsWater lake day) fun a inside => by simp [allWater a inside, listed.cells]
    have ⟨isRight, stillFilled⟩ := today.areJoined inside alsoInside water
    rw [← meet_iff two] at isRight
    simp only [passDays]
    split
    next haveMet => exact ⟨_, rfl, isRight.mp haveMet, notYet⟩
    next apart =>
      exact sofar (listed.iceBeside valid.whole) stillFilled (fun _ => water_succ) (by grind) (by omega)

/-- **The union-find solver is right.** On every valid lake its fuel is enough, and it gives the answer. -/
theorem unionFind_correct (valid : IsValid lake) :
    ∃ run, UnionFind.solve lake = some run ∧ IsAnswer lake run.answer := by
  obtain ⟨first, second, two⟩ := valid.two_swans
  rw [UnionFind.solve, show lake.swans = [first, second] from two]
  refine passDays_correct valid two ?_ filled_new (by grind [IsFresh]) (by simp) (by omega)
  exact { cells := fun _ => List.mem_toArray.trans valid.mem_first_water
          wasListed := fun a inside => by simpa [inside] using valid.isWater_iff inside }

end Swans
