import Proofs.Common.Sides
import Proofs.Common.Table

/-! A search finds exactly the cells that are joined to its start. -/

namespace Grid

variable {g : Grid} {passable : Cell → Bool} {start a : Cell} {before marks : Marks}
  {waiting found : List Cell}

/-- What holds at every moment of a search that began with the marks `before`. -/
structure Searching (g : Grid) (passable : Cell → Bool) (start : Cell) (before : Marks)
    (waiting found : List Cell) (marks : Marks) : Prop where
  marked : ∀ a, marks.has a ↔ before.has a ∨ a ∈ found
  found_joined : ∀ a ∈ found, g.Joined (passable ·) start a
  waiting_joined : ∀ a ∈ waiting, passable a → g.Joined (passable ·) start a
  start_known : start ∈ found ∨ start ∈ waiting
  sides_known : ∀ a ∈ found, ∀ b, g.Beside a b → passable b → b ∈ found ∨ b ∈ waiting

/-- It still holds when a new cell is marked, and its sides are made to wait. -/
theorem Searching.mark (whole : g.isWhole) (isPassable : passable a)
    (s : Searching g passable start before (a :: waiting) found marks) :
    Searching g passable start before (g.sides a ++ waiting) (a :: found) (marks.add a) := by
  have joined := s.waiting_joined a (by simp) isPassable
  have sides := fun b => @mem_sides g a b whole joined.last.1
  have onward := fun b => @Joined.step g (passable ·) start a b joined
  obtain ⟨_, _, _, _, _⟩ := s
  constructor <;> grind [Marks.has_add]

/-- It still holds when a cell that was found before, or that is not passable, is passed over. -/
theorem Searching.skip (isOld : passable a → a ∈ found) (canStart : passable start)
    (s : Searching g passable start before (a :: waiting) found marks) :
    Searching g passable start before waiting found marks := by
  obtain ⟨_, _, _, _, _⟩ := s
  constructor <;> grind

/-- So it holds at the end, when nothing waits. -/
theorem Searching.finish (whole : g.isWhole) (canStart : passable start)
    (fresh : ∀ a, g.Joined (passable ·) start a → before.has a = false)
    (s : Searching g passable start before waiting found marks) :
    Searching g passable start before []
      (g.visit passable waiting found marks).1 (g.visit passable waiting found marks).2 := by
  fun_induction visit g passable waiting found marks with
  | case1 => exact s
  | case2 found marks a others isNew _ _ rest => exact rest (s.mark whole isNew.2)
  | case3 found marks a others isOld rest =>
    refine rest (s.skip (fun isPassable => ?_) canStart)
    have := fresh a (s.waiting_joined a (by simp) isPassable)
    have := s.marked a
    grind

/-- When nothing waits, no walk can leave the cells that were found. -/
theorem Searching.found_iff (s : Searching g passable start before [] found marks) :
    a ∈ found ↔ g.Joined (passable ·) start a := by
  refine ⟨s.found_joined a, fun joined => ?_⟩
  induction joined with
  | start => simpa using s.start_known
  | step _ beside isPassable sofar => simpa using s.sides_known _ sofar _ beside isPassable

/-- If the region of `start` is unmarked, a search lists just that region, and marks it. -/
theorem search_spec (whole : g.isWhole) (inside : start < g.size) (canStart : passable start)
    (fresh : ∀ a, g.Joined (passable ·) start a → before.has a = false) (a : Cell) :
    (a ∈ (g.search start passable before).1 ↔ g.Joined (passable ·) start a) ∧
    ((g.search start passable before).2.has a ↔ before.has a ∨ g.Joined (passable ·) start a) := by
  have atStart : Searching g passable start before [start] [] before := by
    have := @Joined.start g (passable ·) start inside canStart
    constructor <;> grind
  have atEnd := atStart.finish whole canStart fresh
  exact ⟨atEnd.found_iff, by rw [search, atEnd.marked, atEnd.found_iff]⟩

/-- The same, for a search that begins with no marks. -/
theorem search_unmarked (whole : g.isWhole) (inside : start < g.size) (canStart : passable start)
    (alsoInside : a < g.size) :
    (a ∈ (g.search start passable g.unmarked).1 ↔ g.Joined (passable ·) start a) ∧
    ((g.search start passable g.unmarked).2.has a ↔ g.Joined (passable ·) start a) := by
  have := search_spec (before := g.unmarked) whole inside canStart (by simpa using fun _ h => h.last.1) a
  simpa [Nat.not_le.mpr alsoInside] using this

/-- A cell is marked when it is found, so none is found twice. -/
theorem nodup_visit (distinct : found.Nodup) (marked : ∀ a ∈ found, marks.has a) :
    (g.visit passable waiting found marks).1.Nodup := by
  fun_induction visit g passable waiting found marks <;> grind [Marks.has_add]

theorem nodup_search : (g.search start passable before).1.Nodup :=
  nodup_visit (by simp) (by simp)

end Grid
