import Proofs.Common.Joined
import Proofs.Common.Lists

/-!
Both frontier solvers have a search that pauses at the cells which it cannot pass, and goes on when it can.
Whenever its queue is empty, it has found just what a fresh search would.
-/

namespace Grid

variable {g : Grid} {P Q : Cell → Prop} {start a : Cell} {seen : Vec g.size Bool}
  {done queue pending woken : List Cell}

/-- The cell is the start, or a side of a cell that is joined to the start. -/
def IsNear (g : Grid) (P : Cell → Prop) (start a : Cell) : Prop :=
  a < g.size ∧ (a = start ∨ ∃ b, g.Joined P start b ∧ g.Beside b a)

theorem IsNear.joined (h : g.IsNear P start a) (passable : P a) : g.Joined P start a := by
  obtain ⟨inside, rfl | ⟨b, walk, beside⟩⟩ := h
  · exact .start inside passable
  · exact walk.step beside passable

/-- What holds at every moment of such a search over the cells `P`. It has taken `done` from its queue, and
has yet to look at the sides `pending` of the last of those. It has seen only cells near its own region, and
has queued the passable ones once each. It has seen every other side of a cell that is done. -/
structure Pausing (g : Grid) (P : Cell → Prop) (start : Cell) (seen : Vec g.size Bool)
    (done queue pending : List Cell) : Prop where
  start_seen : seen.get start
  near : ∀ a, seen.get a ∨ a ∈ pending → g.IsNear P start a
  queued : Lists (done ++ queue) fun a => seen.get a ∧ P a
  sides_seen : ∀ b ∈ done, ∀ a, g.Beside b a → seen.get a ∨ a ∈ pending

namespace Pausing

/-- At first it has seen only its start, and is paused there. -/
theorem new (inside : start < g.size) (closed : ¬ P start) :
    g.Pausing P start ((Vec.filled false).set start true) [] [] [] :=
  ⟨by grind, by grind [IsNear], .nil (by grind), by simp⟩

theorem joined (h : g.Pausing P start seen done queue pending) (isQueued : a ∈ done ++ queue) :
    g.Joined P start a :=
  have ⟨isSeen, passable⟩ := (h.queued.mem a).mp isQueued
  (h.near a (.inl isSeen)).joined passable

/-- It takes a cell from the queue, and has that cell's sides to look at. -/
theorem pop {sides : List Cell} (h : g.Pausing P start seen done (a :: queue) [])
    (areSides : Lists sides (g.Beside a)) : g.Pausing P start seen (done ++ [a]) queue sides := by
  have walk := h.joined (a := a) (by simp)
  refine ⟨h.start_seen, ?_, by simpa using h.queued, by grind [h.sides_seen, areSides.mem]⟩
  rintro b (isSeen | isSide)
  · exact h.near b (.inl isSeen)
  · have beside := (areSides.mem b).mp isSide
    exact ⟨beside.right, .inr ⟨a, walk, beside⟩⟩

/-- It passes over a side that it has seen before. -/
theorem skip (h : g.Pausing P start seen done queue (a :: pending)) (isSeen : seen.get a) :
    g.Pausing P start seen done queue pending :=
  ⟨h.start_seen, by grind [h.near], h.queued, by grind [h.sides_seen]⟩

theorem inside (h : g.Pausing P start seen done queue (a :: pending)) : a < g.size :=
  (h.near a (by simp)).1

/-- It queues a new side that it can pass. -/
theorem enter (h : g.Pausing P start seen done queue (a :: pending)) (isNew : ¬ seen.get a) (passable : P a) :
    g.Pausing P start (seen.set a true) done (queue ++ [a]) pending := by
  have := h.inside
  exact ⟨by grind [h.start_seen], by grind [h.near],
    List.append_assoc .. ▸ h.queued.push (by grind) (by grind), by grind [h.sides_seen]⟩

/-- It pauses at a new side that it cannot pass. -/
theorem pause (h : g.Pausing P start seen done queue (a :: pending)) (closed : ¬ P a) :
    g.Pausing P start (seen.set a true) done queue pending := by
  have := h.inside
  exact ⟨by grind [h.start_seen], by grind [h.near], h.queued.congr (by grind), by grind [h.sides_seen]⟩

/-- When more cells become passable, it goes on from those of them at which it had paused. -/
theorem resume (h : g.Pausing P start seen done [] []) (more : ∀ a, P a → Q a)
    (areWoken : Lists woken fun a => seen.get a ∧ ¬ P a ∧ Q a) : g.Pausing Q start seen done woken [] := by
  refine ⟨h.start_seen, fun a isSeen => ?_, ?_, h.sides_seen⟩
  · have ⟨inside, near⟩ := h.near a isSeen
    exact ⟨inside, near.imp_right (·.imp fun _ ⟨walk, beside⟩ => ⟨walk.mono fun c _ => more c, beside⟩)⟩
  · obtain ⟨⟨_, _⟩, ⟨_, _⟩⟩ := And.intro h.queued areWoken
    exact ⟨by grind [List.nodup_append], by grind⟩

/-- When the queue is empty, no walk can leave the cells that are done. -/
theorem done_iff (h : g.Pausing P start seen done [] []) : a ∈ done ↔ g.Joined P start a := by
  refine ⟨fun isDone => h.joined (by simpa), fun walk => ?_⟩
  have queued := List.append_nil done ▸ h.queued.mem
  induction walk with
  | start _ passable => exact (queued _).mpr ⟨h.start_seen, passable⟩
  | step _ beside passable sofar =>
    exact (queued _).mpr ⟨by simpa using h.sides_seen _ sofar _ beside, passable⟩

/-- No cell is taken twice, so the search takes no more cells than the grid has. -/
theorem length_le (h : g.Pausing P start seen done queue pending) : done.length ≤ g.size := by
  have := length_le_of_subset (all := List.range g.size) h.queued.distinct
    fun a isQueued => List.mem_range.mpr (h.joined isQueued).last.1
  grind

end Pausing

end Grid
