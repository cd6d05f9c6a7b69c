import Proofs.Common.Pausing
import Proofs.Swans.Frontier.Ice

/-! The swan's two queues find all the water that it can reach, though they never start again. -/

namespace Swans.Frontier

variable {lake : Grid} {ice : Ice lake} {swan : Swan lake} {start goal side : Cell} {day : Nat}
  {done pending : List Cell}

/-- What holds while the swan swims. It is a search over this day's water, and `stoppedAt` holds the ice
that it has seen. -/
structure Swimming (start : Cell) (day : Nat) (done pending : List Cell) (swan : Swan lake) : Prop where
  search : lake.Pausing (IsWater lake day) start swan.wasSeen done swan.swimsFrom.toList pending
  stopped : Lists swan.stoppedAt.toList fun a => swan.wasSeen.get a ∧ ¬ IsWater lake day a

theorem swimming_new (inside : start < lake.size) (water : IsWater lake 0 start) :
    Swimming start 0 [] [] (Swan.new lake start) := by
  have search := Grid.Pausing.new (P := fun _ => False) inside id
  exact ⟨search.resume (by simp) ⟨by simp [Swan.new], by grind [Swan.new]⟩, .nil (by grind [Swan.new])⟩

/-- A new side joins `swimsFrom` if it is water, and `stoppedAt` if it is ice. -/
theorem Swimming.look (h : Swimming start day done (side :: pending) swan) (thawed : Thawed day ice) :
    Swimming start day done pending (swan.look ice side) := by
  have inside := h.search.inside
  have isIce := thawed.isIce side inside
  unfold Swan.look
  split
  next isSeen => exact ⟨h.search.skip isSeen, h.stopped⟩
  next isNew =>
    dsimp only
    split
    · exact ⟨h.search.pause (by grind), Std.Queue.toList_enqueue ▸ h.stopped.push (by grind) (by grind)⟩
    · exact ⟨Std.Queue.toList_enqueue ▸ h.search.enter isNew (by grind), h.stopped.congr (by grind)⟩

/-- The swan tells truly whether it reaches the goal today. If it does not, it has swum all that it can. -/
theorem Swimming.reaches (h : Swimming start day done [] swan) (whole : lake.isWhole)
    (thawed : Thawed day ice) (notYet : goal ∉ done) {fuel : Nat} (enough : lake.size < done.length + fuel)
    (log : Log) :
    ∃ hasMet after log', Swan.reaches goal ice fuel swan log = some (hasMet, after, log') ∧
      (hasMet ↔ lake.Joined (IsWater lake day) start goal) ∧
      (¬ hasMet → ∃ done, Swimming start day done [] after ∧ goal ∉ done ∧ after.swimsFrom.toList = []) := by
  induction fuel generalizing swan done log with
  | zero => exact absurd h.search.length_le (by omega)
  | succ fuel sofar =>
    unfold Swan.reaches
    split
    next empty =>
      have isEmpty := Std.Queue.toList_of_none empty
      exact ⟨_, _, _, rfl, by simpa [← (isEmpty ▸ h.search).done_iff], fun _ => ⟨done, h, notYet, isEmpty⟩⟩
    next cell rest front =>
      have search := Std.Queue.toList_of_some front ▸ h.search
      have walk := search.joined (a := cell) (by simp)
      dsimp only
      split
      next isGoal => exact ⟨_, _, _, rfl, by simpa [← isGoal], by simp⟩
      next notGoal =>
        refine sofar (done := done ++ [cell]) ?_ (by grind) (by grind) _
        exact List.foldl_invariant (Swimming start day (done ++ [cell]))
          ⟨search.pop (Grid.lists_around whole walk.last.1), h.stopped⟩ fun _ _ _ h => h.look thawed

/-- All that stopped the swan lay beside water, and so is water on the next day. -/
theorem Swimming.resume (h : Swimming start day done [] swan) (isEmpty : swan.swimsFrom.toList = [])
    (swims : IsWater lake day start) : Swimming start (day + 1) done [] swan.resume := by
  have melts (a : Cell) (isSeen : swan.wasSeen.get a) : IsWater lake (day + 1) a := by
    obtain ⟨_, rfl | ⟨b, walk, beside⟩⟩ := h.search.near a (.inl isSeen)
    · exact .inl swims
    · exact walk.last.2.spreads beside
  exact ⟨(isEmpty ▸ h.search).resume (fun _ => .inl) (h.stopped.congr (by grind)),
    .nil fun a ⟨isSeen, isIce⟩ => isIce (melts a isSeen)⟩

end Swans.Frontier
