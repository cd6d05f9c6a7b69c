import Proofs.Common.Pausing
import Proofs.Iceberg.Frontier.Melting

/-! After each year is undone, the search has found the piece of its start, and has counted the rest. -/

namespace Iceberg.Frontier

variable {berg : Grid} {meltsIn : Vec berg.size Nat} {lastYear year : Nat} {s : Search berg lastYear}
  {start side : Cell} {done pending : List Cell}

/-- What holds while the search goes over the ice of `year`. Each cell that it has seen, and that is not
back yet, is paused under the year in which it melts. `missed` counts the ice that it has not taken from
the queue. -/
structure Searching (meltsIn : Vec berg.size Nat) (start : Cell) (year : Nat) (done pending : List Cell)
    (s : Search berg lastYear) : Prop where
  search : berg.Pausing (IsIce berg year) start s.wasSeen done s.queue.toList pending
  paused : ∀ earlier ≤ year, Lists (s.pausedAt.get earlier).toList
    fun a => s.wasSeen.get a ∧ meltsIn.get a = earlier
  missed : Counts s.missed fun a => IsIce berg year a ∧ a ∉ done

theorem searching_new (gone : IsGone berg lastYear) (inside : start < berg.size)
    (meltsLast : meltsIn.get start = lastYear) (log : Log) :
    Searching meltsIn start lastYear [] [] (Search.new (lastYear := lastYear) start log) := by
  refine ⟨.new inside (gone start), fun earlier _ => ?_, .zero fun a h => gone a h.1⟩
  constructor <;> grind [Search.new]

/-- A new side joins the queue if it is back, and is paused under its year if it is not. -/
theorem Searching.look (h : Searching meltsIn start year done (side :: pending) s)
    (years : AreYears berg meltsIn) (inTime : year ≤ lastYear) :
    Searching meltsIn start year done pending (s.look meltsIn (year + 1) side) := by
  have inside := h.search.inside
  have isIce := years year side
  unfold Search.look
  split
  next isSeen => exact ⟨h.search.skip isSeen, h.paused, h.missed⟩
  next isNew =>
    dsimp only
    split
    next isBack =>
      exact ⟨Std.Queue.toList_enqueue ▸ h.search.enter isNew (isIce.mpr isBack),
        fun earlier le => (h.paused earlier le).congr (by grind), h.missed⟩
    next notBack =>
      refine ⟨h.search.pause (mt isIce.mp notBack), fun earlier le => ?_, h.missed⟩
      rw [Vec.get_set]
      split
      next itsYear =>
        rw [Std.Queue.toList_enqueue, ← itsYear.1]
        exact (h.paused earlier le).push (by grind) (by grind)
      next => exact (h.paused earlier le).congr (by grind)

/-- The queue of a year runs empty. -/
theorem Searching.spread (h : Searching meltsIn start year done [] s) (valid : IsValid berg)
    (years : AreYears berg meltsIn) (inTime : year ≤ lastYear) {fuel : Nat}
    (enough : berg.size < done.length + fuel) :
    ∃ after done, s.spread meltsIn (year + 1) fuel = some after ∧ Searching meltsIn start year done [] after ∧
      after.queue.toList = [] := by
  induction fuel generalizing s done with
  | zero => exact absurd h.search.length_le (by omega)
  | succ fuel sofar =>
    unfold Search.spread
    split
    next empty => exact ⟨s, done, rfl, h, Std.Queue.toList_of_none empty⟩
    next cell rest front =>
      have search := Std.Queue.toList_of_some front ▸ h.search
      have isIce := (search.joined (a := cell) (by simp)).last.2
      have once : cell ∉ done := by grind [search.queued.distinct, List.nodup_append]
      refine sofar (done := done ++ [cell]) ?_ (by grind)
      exact List.foldl_invariant (Searching meltsIn start year (done ++ [cell]))
        ⟨search.pop (valid.sides isIce.2), h.paused, h.missed.erase ⟨isIce, once⟩ (by grind)⟩
        fun _ _ _ h => h.look years inTime

/-- With one more year undone, the cells that were paused under it are just the seen ones that come back. -/
theorem Searching.resume {melting : Vec (lastYear + 1) Nat} (h : Searching meltsIn start (year + 1) done [] s)
    (years : AreYears berg meltsIn) (isEmpty : s.queue.toList = [])
    (counted : Counts (melting.get (year + 1)) (meltsIn.get · = year + 1)) :
    Searching meltsIn start year done [] (s.resume melting (year + 1)) := by
  have search := isEmpty ▸ h.search
  have wasIce (a : Cell) (isDone : a ∈ done) := (search.done_iff.mp isDone).last.2
  have ⟨before, after⟩ := And.intro (years (year + 1)) (years year)
  refine ⟨search.resume (fun _ h => h.earlier (by omega)) ((h.paused _ (Nat.le_refl _)).congr (by grind)),
    fun earlier le => ?_, h.missed.add counted (by grind) (by grind)⟩
  rw [Search.resume, Vec.get_set, if_neg (by omega)]
  exact h.paused earlier (by omega)

/-- When the queue is empty, some ice is missed just if the ice is in pieces. -/
theorem Searching.missed_iff (h : Searching meltsIn start year done [] s) (isEmpty : s.queue.toList = [])
    (startIsIce : IsIce berg year start) : s.missed > 0 ↔ InPieces berg year := by
  simp only [h.missed.pos_iff, (isEmpty ▸ h.search).done_iff]
  refine ⟨fun ⟨a, isIce, apart⟩ => ⟨start, a, startIsIce, isIce, apart⟩, ?_⟩
  intro ⟨a, b, aIsIce, bIsIce, apart⟩
  by_cases toA : berg.Joined (IsIce berg year) start a
  · exact ⟨b, bIsIce, fun toB => apart (toA.symm.trans toB)⟩
  · exact ⟨a, aIsIce, toA⟩

end Iceberg.Frontier
