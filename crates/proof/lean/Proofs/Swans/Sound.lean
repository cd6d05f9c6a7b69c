import Spec.Swans
import Checker.Swans
import Proofs.Common.Search

/-! The checker of lakes accepts only the true answer. The argument is the one in `src/swans.rs`. -/

namespace Swans

variable {lake : Grid} {days : Times} {first second a : Cell} {day later answer : Nat}

/-- The lake is a lake, and each of its cells obeys the rule. -/
structure Obeyed (lake : Grid) (days : Times) : Prop where
  whole : lake.isWhole
  cells : hasOnlyLakeCells lake
  rule : ∀ a < lake.size, obeys lake days a

/-- The cells with day 0 are exactly the water. -/
theorem Obeyed.water_at_start (h : Obeyed lake days) (inside : a < lake.size) :
    IsWater lake 0 a ↔ days.of a = 0 := by
  have kind := List.all_eq_true.mp h.cells a (by simpa)
  have rule := h.rule a inside
  simp [obeys] at kind rule
  simp [IsWater, IsSwan]
  grind

/-- Ice has 1 more than the least day beside it. -/
theorem Obeyed.least_beside (h : Obeyed lake days) (inside : a < lake.size) (isIce : days.of a > 0) :
    (∃ b, lake.Beside a b ∧ days.of b = days.of a - 1) ∧
    ∀ b, lake.Beside a b → days.of a - 1 ≤ days.of b := by
  have least : ((lake.sides a).map days.of).min? = some (days.of a - 1) := by
    have := h.rule a inside
    grind [obeys]
  rw [List.min?_eq_some_iff, List.forall_mem_map, List.mem_map] at least
  simpa only [Grid.mem_sides h.whole inside] using least

/-- Only the true days obey the rule: the cells with a day up to `day` are the water of that day. -/
theorem Obeyed.water_iff (h : Obeyed lake days) (day : Nat) :
    ∀ a < lake.size, (IsWater lake day a ↔ days.of a ≤ day) := by
  induction day with
  | zero => intro a inside; simpa using h.water_at_start inside
  | succ day sofar =>
    intro a inside
    have beside : ∀ b, lake.Beside a b → (IsWater lake day b ↔ days.of b ≤ day) :=
      fun b beside => sofar b beside.right
    have := h.least_beside inside
    rw [IsWater, sofar a inside]
    grind

/-- Water never freezes, so swans that can meet can also meet later. -/
theorem Obeyed.meet_later (h : Obeyed lake days) (meet : Meet lake day) (le : day ≤ later) :
    Meet lake later := by
  obtain ⟨a, b, differ, swanA, swanB, joined⟩ := meet
  refine ⟨a, b, differ, swanA, swanB, joined.mono fun c inside => ?_⟩
  rw [h.water_iff day c inside, h.water_iff later c inside]
  omega

theorem mem_swans : a ∈ swans lake ↔ a < lake.size ∧ IsSwan lake a := by
  simp [swans, IsSwan]

/-- With two swans, it does not matter which of them sets out. -/
theorem meet_iff (two : swans lake = [first, second]) :
    Meet lake day ↔ lake.Joined (IsWater lake day) first second := by
  have areSwans : ∀ a, a = first ∨ a = second ↔ a < lake.size ∧ IsSwan lake a := by
    simp [← mem_swans, two]
  have differ : first ≠ second := by
    have : (swans lake).Nodup := List.nodup_range.filter _
    simpa [two] using this
  constructor
  · intro ⟨a, b, _, swanA, swanB, joined⟩
    have := (areSwans a).mpr ⟨joined.symm.last.1, swanA⟩
    have := (areSwans b).mpr ⟨joined.last.1, swanB⟩
    have := joined.symm
    grind
  · exact fun joined => ⟨first, second, differ, by grind, by grind, joined⟩

/-- The checker's search tells whether the swans can meet. -/
theorem Obeyed.joinedOn_iff (h : Obeyed lake days) (two : swans lake = [first, second]) :
    joinedOn lake days first second day ↔ Meet lake day := by
  have ⟨inside, isSwan⟩ := (@mem_swans lake first).mp (by simp [two])
  have ⟨alsoInside, _⟩ := (@mem_swans lake second).mp (by simp [two])
  have swims : days.of first = 0 := (h.water_at_start inside).mp (.inr isSwan)
  rw [joinedOn, (Grid.search_unmarked h.whole inside (by simp [swims]) alsoInside).2, meet_iff two]
  exact Grid.joined_congr fun c inside => by simp [h.water_iff day c inside]

/-- **Soundness.** An answer that the checker accepts is the answer. -/
theorem sound (accepted : (check lake days answer).Accepts) : IsAnswer lake answer := by
  unfold check at accepted
  split at accepted
  next first second two =>
    simp at accepted
    obtain ⟨⟨whole, cells⟩, _, rule, joined, notBefore⟩ := accepted
    have h : Obeyed lake days := ⟨whole, cells, rule⟩
    refine ⟨(h.joinedOn_iff two).mp joined, fun earlier lt meet => ?_⟩
    have := (h.joinedOn_iff two).mpr (h.meet_later (later := answer - 1) meet (by omega))
    grind
  next => simp at accepted

/-- A lake has at most one answer. -/
theorem unique {one other : Nat} (h : IsAnswer lake one) (h' : IsAnswer lake other) : one = other :=
  IsFirst.unique h h'

end Swans
