import Proofs.Cheese.Air
import Proofs.Common.Counting

/-! The checker of cheese accepts only the true answer. The argument is the one in `src/cheese.rs`. -/

namespace Cheese

variable {board : Grid} {hours airFrom : Times} {a b : Cell} {hour later answer : Nat}

abbrev IsAir (board : Grid) (hour : Nat) : Cell → Prop := IsOutsideAir board (IsCheese board hour)

theorem IsAir.spread (h : IsAir board hour a) (walk : board.Joined (¬ IsCheese board hour ·) a b) :
    IsAir board hour b :=
  h.imp fun _ ⟨border, joined⟩ => ⟨border, joined.trans walk⟩

theorem IsAir.beside (h : IsAir board hour a) (beside : board.Beside a b) (free : ¬ IsCheese board hour b) :
    IsAir board hour b :=
  h.imp fun _ ⟨border, joined⟩ => ⟨border, joined.step beside free⟩

theorem IsAir.stays (h : IsAir board hour a) : IsAir board (hour + 1) a :=
  h.imp fun _ ⟨border, joined⟩ => ⟨border, joined.mono fun _ _ free isLeft => free isLeft.1⟩

/-- Cheese melts only beside outside air, so its place is outside air from then on. -/
theorem isAir_of_melted (wasCheese : IsCheese board 0 a) (melted : ¬ IsCheese board hour a) :
    IsAir board hour a := by
  induction hour with
  | zero => contradiction
  | succ hour sofar =>
    by_cases wasLeft : IsCheese board hour a
    · obtain ⟨b, _, _, beside, _, air, _⟩ : IsExposed board (IsCheese board hour) a :=
        Classical.byContradiction fun sheltered => melted ⟨wasLeft, sheltered⟩
      exact (IsAir.stays air).beside beside.symm melted
    · exact (sofar wasLeft).stays

theorem airedBefore_mono (le : hour ≤ later) :
    airedBefore board airFrom a hour ≤ airedBefore board airFrom a later :=
  List.countP_mono_left (by grind)

theorem cheese_at_start (valid : isBoard board) (inside : a < board.size) :
    IsCheese board 0 a ↔ ¬ isEmpty board a := by
  have := List.all_eq_true.mp valid a (by simpa)
  grind [IsCheese, isEmpty]

/-- The board is a board, and the table gives each cell an hour, which is 0 for the empty ones alone. -/
structure Fits (board : Grid) (hours : Times) : Prop where
  whole : board.isWhole
  valid : isBoard board
  length : hours.size = board.size
  empty_iff : ∀ {a}, a < board.size → (isEmpty board a ↔ hours.of a = 0)

/-- The rule gives no cheese the hour 0. -/
theorem empty_iff_of_obeys (rule : obeys board hours airFrom a) : isEmpty board a ↔ hours.of a = 0 := by
  have : airedBefore board airFrom a 0 = 0 := by simp [airedBefore]
  grind [obeys]

/-- The table tells truly which cells hold cheese in this hour. -/
def IsTrueIn (board : Grid) (hours : Times) (hour : Nat) : Prop :=
  ∀ a < board.size, (IsCheese board hour a ↔ hour < hours.of a)

/-- A walk from the border meets only cells whose hour of air has come. -/
theorem Fits.aired_of_isAir (h : Fits board hours) (isTrue : IsTrueIn board hours hour)
    (air : IsAir board hour a) : (airHours board hours).of a ≤ hour := by
  obtain ⟨edge, border, walk⟩ := air
  have spec := fun a => @airHours_spec board hours a h.whole h.length
  induction walk with
  | start inside =>
    have opens := (spec edge inside).2 (border.isEmpty h.whole h.valid inside)
    have := opens.unique (.border (border.joined_first h.whole h.valid inside))
    omega
  | @step b c _ beside free sofar =>
    by_cases empty : isEmpty board c
    · have opens := (spec c beside.right).2 empty
      have here : InOneRegion board c c := .start beside.right empty
      by_cases alsoEmpty : isEmpty board b
      · rwa [(opens.together (here.step beside.symm alsoEmpty)).unique ((spec b beside.left).2 alsoEmpty)]
      · rw [(spec b beside.left).1 alsoEmpty] at sofar
        generalize (airHours board hours).of c = opened at opens
        cases opens with
        | border => omega
        | hole _ _ least => exact Nat.le_trans (least b ⟨alsoEmpty, c, here, beside.symm⟩) sofar
    · rw [(spec c beside.right).1 empty]
      simpa [isTrue c beside.right] using free

/-- Melted cheese is outside air, and opens the regions beside it. -/
theorem Fits.isAir_of_aired (h : Fits board hours) (isTrue : IsTrueIn board hours hour)
    (inside : a < board.size) (aired : (airHours board hours).of a ≤ hour) : IsAir board hour a := by
  have spec := @airHours_spec board hours a h.whole h.length inside
  have melted : ∀ b < board.size, ¬ isEmpty board b → hours.of b ≤ hour → IsAir board hour b :=
    fun b inside isCheese le =>
      isAir_of_melted ((cheese_at_start h.valid inside).mpr isCheese) (by simpa [isTrue b inside])
  have free : ∀ b < board.size, isEmpty board b → ¬ IsCheese board hour b :=
    fun b inside empty => by simp [isTrue b inside, (h.empty_iff inside).mp empty]
  by_cases empty : isEmpty board a
  · have opens := spec.2 empty
    generalize (airHours board hours).of a = opened at opens aired
    cases opens with
    | border outside => exact ⟨0, onBorder_first, outside.mono free⟩
    | hole _ around =>
      obtain ⟨isCheese, b, joined, beside⟩ := around
      exact ((melted _ beside.right isCheese aired).beside beside.symm
        (free b beside.left joined.last.2)).spread (joined.symm.mono free)
  · exact melted a inside empty (spec.1 empty ▸ aired)

/-- If the cheese of an hour is true, so is the count of each cell's sides on outside air. -/
theorem Fits.exposed_iff (h : Fits board hours) (isTrue : IsTrueIn board hours hour)
    (inside : a < board.size) : IsExposed board (IsCheese board hour) a ↔
      2 ≤ airedBefore board (airHours board hours) a (hour + 1) := by
  have air : ∀ b, board.Beside a b →
      (IsOutsideAir board (IsCheese board hour) b ↔ (airHours board hours).of b ≤ hour) :=
    fun b beside => ⟨h.aired_of_isAir isTrue, h.isAir_of_aired isTrue beside.right⟩
  rw [airedBefore, two_le_countP_iff (Grid.nodup_sides h.whole a)]
  simp only [IsExposed, List.mem_filter, Grid.mem_sides h.whole inside]
  exact exists_congr fun b => exists_congr fun c => by grind

/-- Only the true hours obey the rule. -/
theorem Fits.isTrue (h : Fits board hours)
    (rule : ∀ a < board.size, obeys board hours (airHours board hours) a) (hour : Nat) :
    IsTrueIn board hours hour := by
  induction hour with
  | zero =>
    intro a inside
    rw [cheese_at_start h.valid inside, h.empty_iff inside]
    omega
  | succ hour sofar =>
    intro a inside
    have := rule a inside
    have := @airedBefore_mono board (airHours board hours) a (hours.of a) (hour + 1)
    have := @airedBefore_mono board (airHours board hours) a (hour + 1) (hours.of a - 1)
    simp only [IsCheese, sofar a inside, h.exposed_iff sofar inside]
    grind [obeys]

/-- **Soundness.** An answer that the checker accepts is the answer. -/
theorem sound (accepted : (check board hours answer).Accepts) : IsAnswer board answer := by
  simp [check] at accepted
  obtain ⟨⟨whole, valid⟩, length, rule, noneLater, last, inside, isLast⟩ := accepted
  have h : Fits board hours := ⟨whole, valid, length, fun inside => empty_iff_of_obeys (rule _ inside)⟩
  refine ⟨fun a inside => ?_, fun earlier isEarlier isGone => isGone last inside ?_⟩
  · simpa [h.isTrue rule answer a inside] using noneLater a inside
  · exact (h.isTrue rule earlier last inside).mpr (by omega)

/-- A board has at most one answer. -/
theorem unique {one other : Nat} (h : IsAnswer board one) (h' : IsAnswer board other) : one = other :=
  IsFirst.unique h h'

end Cheese
