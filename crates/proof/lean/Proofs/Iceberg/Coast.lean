import Proofs.Common.Around
import Proofs.Iceberg.Melting

/-! Both solvers lower only the ice beside the sea, and stop when there is none. That is enough. -/

namespace Iceberg

variable {berg : Grid} {heights : Vec berg.size Nat} {a : Cell} {year : Nat}

theorem isIce_iff : IsIce berg year a ↔ height berg year a > 0 := by
  have : height berg year a ≤ berg.value a := height_le (Nat.zero_le _)
  grind [IsIce, Grid.value, Grid.size]

theorem heights_at_start : (Vec.ofFn berg.value : Vec berg.size Nat).get a = height berg 0 a := by
  grind [height, Grid.value, Grid.size]

/-- No ice is on the border, so it has all four sides. -/
theorem IsValid.sides (valid : IsValid berg) (isIce : height berg year a > 0) :
    Lists (berg.flatSides a) (berg.Beside a) :=
  have inside := (isIce_iff.mpr isIce).1
  Grid.lists_flatSides valid.whole inside fun border =>
    Nat.ne_of_gt isIce (stays_sea (year := 0) (valid.border a inside border) (by omega))

theorem counts_loss : Counts (loss berg year a) fun b => berg.Beside a b ∧ height berg year b = 0 :=
  (Lists.range.filter (Q := berg.Beside a) (by simpa using fun _ => Grid.Beside.right)).countP (by simp)

/-- A solver that counts the sea on the four sides of some ice finds its loss. -/
theorem IsValid.count_sea (valid : IsValid berg) (areTrue : ∀ b, heights.get b = height berg year b)
    (isIce : height berg year a > 0) : (berg.flatSides a).countP (heights.get · = 0) = loss berg year a :=
  ((valid.sides isIce).countP (by simp [areTrue])).unique counts_loss

/-- The cell is ice, and has a side on the sea. -/
def IsOnCoast (berg : Grid) (year : Nat) (a : Cell) : Prop := height berg year a > 0 ∧ loss berg year a > 0

theorem height_inland (inland : ¬ IsOnCoast berg year a) : height berg (year + 1) a = height berg year a := by
  grind [IsOnCoast, height_succ]

/-- While there is ice there is a coast, since a walk from the ice to the first cell reaches the sea. -/
theorem IsValid.gone_iff (valid : IsValid berg) : IsGone berg year ↔ ∀ a, ¬ IsOnCoast berg year a := by
  refine ⟨fun gone a onCoast => gone a (isIce_iff.mpr onCoast.1), fun noCoast a ⟨inside, isIce⟩ => ?_⟩
  have walk := Grid.connected valid.whole inside valid.rectangle.1
  obtain ⟨ice, sea, beside, isIce, isSea, _⟩ :=
    walk.exists_exit (Q := (height berg year · > 0)) isIce (by simp [valid.corner_is_sea])
  exact noCoast ice ⟨isIce, loss_pos_iff.mpr ⟨sea, beside, by omega⟩⟩

/-- A solver that has seen ice in every year so far has years left. -/
theorem IsValid.year_le (valid : IsValid berg) (notYet : ∀ earlier < year, ¬ IsGone berg earlier) :
    year ≤ 10 * berg.size :=
  Nat.le_of_not_lt (notYet _ · (valid.gone_at_last (Nat.le_refl _)))

end Iceberg
