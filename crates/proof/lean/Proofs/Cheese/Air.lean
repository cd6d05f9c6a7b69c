import Proofs.Cheese.Border
import Proofs.Common.Search

/-! `airHours` gives cheese its own hour, and each region of empty cells the hour in which it opens. -/

namespace Cheese

variable {board : Grid} {hours airFrom : Times} {seen : Marks} {a b start : Cell} {hour other : Nat}

abbrev InOneRegion (board : Grid) (a b : Cell) : Prop := board.Joined (isEmpty board ·) a b

/-- `cheese` lies beside the region of `a`. -/
def IsAround (board : Grid) (a cheese : Cell) : Prop :=
  ¬ isEmpty board cheese ∧ ∃ b, InOneRegion board a b ∧ board.Beside b cheese

/-- The region of `a` opens in hour 0 if it is the border's, and else with the first cheese around it. -/
inductive Opens (board : Grid) (hours : Times) (a : Cell) : Nat → Prop
  | border : InOneRegion board 0 a → Opens board hours a 0
  | hole {first : Cell} : ¬ InOneRegion board 0 a → IsAround board a first →
      (∀ cheese, IsAround board a cheese → hours.of first ≤ hours.of cheese) →
      Opens board hours a (hours.of first)

theorem Opens.unique (h : Opens board hours a hour) (h' : Opens board hours a other) : hour = other := by
  cases h <;> cases h' <;> grind

/-- All the cells of a region open together. -/
theorem Opens.together (h : Opens board hours a hour) (joined : InOneRegion board a b) :
    Opens board hours b hour := by
  cases h with
  | border outside => exact .border (outside.trans joined)
  | hole closed around least =>
    obtain ⟨isCheese, c, toC, beside⟩ := around
    exact .hole (fun outside => closed (outside.trans joined.symm))
      ⟨isCheese, c, joined.symm.trans toC, beside⟩
      fun cheese ⟨isCheese, c, toC, beside⟩ => least cheese ⟨isCheese, c, joined.trans toC, beside⟩

theorem size_setAll {region : List Cell} : (setAll airFrom region hour).size = airFrom.size := by
  induction region generalizing airFrom <;> simp_all [setAll]

theorem of_setAll {region : List Cell} (inside : a < airFrom.size) :
    (setAll airFrom region hour).of a = if a ∈ region then hour else airFrom.of a := by
  induction region generalizing airFrom with
  | nil => simp [setAll]
  | cons b rest sofar =>
    have := @sofar (airFrom.setIfInBounds b hour) (by simpa)
    grind [setAll, Times.of]

/-- The least hour around a closed region is the hour in which it opens. -/
theorem opens_at_opening {region : List Cell} (whole : board.isWhole)
    (isRegion : ∀ a, a ∈ region ↔ InOneRegion board start a) (closed : ¬ InOneRegion board 0 start)
    (someCheese : IsAround board start b) :
    Opens board hours start ((opening board hours region).getD 0) := by
  have around : ∀ c, c ∈ (region.flatMap board.sides).filter (!isEmpty board ·) ↔ IsAround board start c := by
    intro c
    have : ∀ a, InOneRegion board start a → (c ∈ board.sides a ↔ board.Beside a c) :=
      fun a joined => Grid.mem_sides whole joined.last.1
    simp only [List.mem_filter, List.mem_flatMap, IsAround, isRegion]
    grind
  unfold opening
  generalize (region.flatMap board.sides).filter (!isEmpty board ·) = cheese at around
  cases least : (cheese.map hours.of).min? with
  | none => simp_all
  | some hour =>
    simp only [List.min?_eq_some_iff, List.forall_mem_map, around] at least
    obtain ⟨first, isAround, rfl⟩ := List.mem_map.mp least.1
    exact .hole closed ((around first).mp isAround) least.2

/-- What holds when `airHours` has dealt with the cells before `next`. -/
structure Aired (board : Grid) (hours : Times) (next : Cell) (airFrom : Times) (seen : Marks) : Prop where
  size : airFrom.size = board.size
  cheese : ∀ a < board.size, ¬ isEmpty board a → airFrom.of a = hours.of a
  opens : ∀ a < board.size, seen.has a → Opens board hours a (airFrom.of a)
  regions_seen : ∀ a b, InOneRegion board a b → seen.has a → seen.has b
  earlier_seen : ∀ a < next, isEmpty board a → seen.has a

/-- A new region that is not the first is closed, and has cheese beside its first cell. -/
theorem Aired.new_region_opens {region : List Cell} (h : Aired board hours start airFrom seen)
    (whole : board.isWhole) (inside : start < board.size) (empty : isEmpty board start)
    (isNew : ¬ seen.has start) (isRegion : ∀ a, a ∈ region ↔ InOneRegion board start a) :
    Opens board hours start (if start == 0 then 0 else (opening board hours region).getD 0) := by
  have here : InOneRegion board start start := .start inside empty
  have apart : ∀ a < start, ¬ InOneRegion board a start := fun a isEarlier joined =>
    isNew (h.regions_seen a start joined (h.earlier_seen a isEarlier joined.symm.last.2))
  by_cases isFirst : start = 0
  · subst isFirst
    exact .border here
  · obtain ⟨b, isEarlier, beside, _⟩ := exists_earlier_side whole inside isFirst
    have isCheese : ¬ isEmpty board b := fun alsoEmpty =>
      apart b isEarlier (here.step beside.symm alsoEmpty).symm
    simpa [isFirst] using
      opens_at_opening whole isRegion (apart 0 (by omega)) ⟨isCheese, start, here, beside.symm⟩

theorem Aired.step (h : Aired board hours start airFrom seen) (whole : board.isWhole)
    (inside : start < board.size) :
    Aired board hours (start + 1) (airRegion board hours (airFrom, seen) start).1
      (airRegion board hours (airFrom, seen) start).2 := by
  rw [airRegion]
  split
  next isNew =>
    simp only [Bool.and_eq_true, Bool.not_eq_true'] at isNew
    have found := Grid.search_spec (before := seen) whole inside isNew.1 fun a joined => by
      have := h.regions_seen a start joined.symm
      grind
    have opens := h.new_region_opens whole inside isNew.1 (by simp [isNew.2]) fun a => (found a).1
    generalize board.search start (isEmpty board) seen = result at found opens
    obtain ⟨region, marks⟩ := result
    dsimp only at found opens ⊢
    refine ⟨by simp [size_setAll, h.size], fun a inside isCheese => ?_, fun a inside isSeen => ?_,
      fun a b joined isSeen => ?_, fun a isEarlier empty => ?_⟩
    · have : a ∉ region := fun isFound => isCheese ((found a).1.mp isFound).last.2
      simp [of_setAll (h.size ▸ inside), this, h.cheese a inside isCheese]
    · rw [of_setAll (h.size ▸ inside)]
      by_cases isFound : a ∈ region
      · rw [if_pos isFound]
        exact opens.together ((found a).1.mp isFound)
      · rw [if_neg isFound]
        exact h.opens a inside (by have := found a; grind)
    · exact (found b).2.mpr (((found a).2.mp isSeen).imp (h.regions_seen a b joined) (·.trans joined))
    · have := h.earlier_seen a
      have : InOneRegion board start start := .start inside isNew.1
      have := found a
      grind
  next => exact { h with earlier_seen := by have := h.earlier_seen; grind }

theorem airHours_spec (whole : board.isWhole) (length : hours.size = board.size) (inside : a < board.size) :
    (¬ isEmpty board a → (airHours board hours).of a = hours.of a) ∧
    (isEmpty board a → Opens board hours a ((airHours board hours).of a)) := by
  let upTo next := (List.range next).foldl (airRegion board hours) (hours, board.unmarked)
  have aired : ∀ next ≤ board.size, Aired board hours next (upTo next).1 (upTo next).2 := by
    intro next inside
    induction next with
    | zero =>
      refine ⟨length, by simp [upTo], by simp [upTo]; omega, fun a b joined => ?_, by simp⟩
      have := joined.symm.last.1
      simp [upTo]; omega
    | succ next sofar => simpa [upTo, List.range_succ] using (sofar (by omega)).step whole inside
  have h := aired board.size (by omega)
  exact ⟨h.cheese a inside, fun empty => h.opens a inside (h.earlier_seen a inside empty)⟩

end Cheese
