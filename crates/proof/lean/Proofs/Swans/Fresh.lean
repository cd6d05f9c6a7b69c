import Model.Swans.Lake
import Proofs.Common.Around
import Proofs.Swans.Water

/-! Both solvers melt only beside the newest water. That is enough, since older water has no ice beside it. -/

namespace Swans

variable {lake : Grid} {a : Cell} {day : Nat}

/-- The cell is water on this day for the first time. -/
def IsFresh (lake : Grid) : Nat → Cell → Prop
  | 0, a => a < lake.size ∧ IsWater lake 0 a
  | day + 1, a => a < lake.size ∧ IsWater lake (day + 1) a ∧ ¬ IsWater lake day a

theorem IsFresh.water (h : IsFresh lake day a) : a < lake.size ∧ IsWater lake day a := by
  cases day <;> grind [IsFresh]

/-- Tomorrow's fresh water is the ice beside today's. -/
theorem fresh_succ :
    IsFresh lake (day + 1) a ↔ ¬ IsWater lake day a ∧ ∃ b, IsFresh lake day b ∧ lake.Beside b a := by
  constructor
  · intro ⟨_, melts, wasIce⟩
    obtain ⟨b, beside, water⟩ := melts.resolve_left wasIce
    refine ⟨wasIce, b, ?_, beside.symm⟩
    cases day with
    | zero => exact ⟨beside.right, water⟩
    | succ day => exact ⟨beside.right, water, fun older => wasIce (older.spreads beside.symm)⟩
  · exact fun ⟨wasIce, b, fresh, beside⟩ => ⟨beside.right, fresh.water.2.spreads beside, wasIce⟩

theorem water_succ (inside : a < lake.size) :
    IsWater lake (day + 1) a ↔ IsWater lake day a ∨ IsFresh lake (day + 1) a := by
  grind [IsFresh, IsWater]

theorem IsValid.isWater_iff (valid : IsValid lake) (inside : a < lake.size) :
    lake.isWater a ↔ IsWater lake 0 a := by
  simp [valid.water_at_start inside, Grid.isWater]

theorem IsValid.mem_first_water (valid : IsValid lake) :
    a ∈ lake.positions.filter lake.isWater ↔ IsFresh lake 0 a := by
  grind [IsFresh, valid.isWater_iff]

/-- A solver that has not yet seen the swans meet has days left. -/
theorem IsValid.day_le (valid : IsValid lake) (notYet : ∀ earlier < day, ¬ Meet lake earlier) :
    day ≤ 2 * lake.size :=
  Nat.le_of_not_lt (notYet _ · valid.meet_at_last)

end Swans
