import Proofs.Common.Connected
import Proofs.Common.First
import Proofs.Swans.Sound

/-! Water spreads until it fills the lake, so every valid lake has an answer. -/

namespace Swans

variable {lake : Grid} {first second a b : Cell} {day later answer : Nat}

theorem IsValid.whole (valid : IsValid lake) : lake.isWhole := valid.rectangle.whole

theorem IsValid.two_swans (valid : IsValid lake) : ∃ first second, swans lake = [first, second] := by
  have two : (swans lake).length = 2 := List.countP_eq_length_filter ▸ valid.swan_count
  match swans lake, two with
  | [first, second], _ => exact ⟨first, second, rfl⟩

theorem IsValid.water_at_start (valid : IsValid lake) (inside : a < lake.size) :
    IsWater lake 0 a ↔ lake.value a ≠ 'X'.toNat := by
  have kind := valid.letters a inside
  simp [IsWater, IsSwan] at kind ⊢
  omega

theorem IsWater.stays (h : IsWater lake day a) (le : day ≤ later) : IsWater lake later a := by
  induction le with
  | refl => exact h
  | step _ sofar => exact .inl sofar

theorem IsWater.spreads (h : IsWater lake day a) (beside : lake.Beside a b) : IsWater lake (day + 1) b :=
  .inr ⟨a, beside.symm, h⟩

/-- A swan is in the lake, and is on water on every day. -/
theorem swims (isListed : a ∈ swans lake) : a < lake.size ∧ IsWater lake day a :=
  have ⟨inside, isSwan⟩ := mem_swans.mp isListed
  ⟨inside, IsWater.stays (day := 0) (.inr isSwan) (by omega)⟩

/-- Water needs at most `a` days to go between the first cell and the cell `a`, either way. -/
theorem water_travels (whole : lake.isWhole) (inside : a < lake.size) (day : Nat) :
    (IsWater lake day a → IsWater lake (day + a) 0) ∧ (IsWater lake day 0 → IsWater lake (day + a) a) := by
  induction a using Nat.strongRecOn generalizing day with
  | ind a sofar =>
    by_cases isFirst : a = 0
    · simp [isFirst]
    · obtain ⟨b, isEarlier, beside, _⟩ := Cheese.exists_earlier_side whole inside isFirst
      have travels := sofar b isEarlier beside.left
      exact ⟨fun water => ((travels (day + 1)).1 (water.spreads beside.symm)).stays (by omega),
        fun water => (((travels day).2 water).spreads beside).stays (by omega)⟩

/-- So the water of a swan has come everywhere after twice as many days as there are cells. -/
theorem IsValid.all_water (valid : IsValid lake) (inside : a < lake.size) :
    IsWater lake (2 * lake.size) a := by
  obtain ⟨swan, _, two⟩ := valid.two_swans
  have ⟨swanInside, onWater⟩ := @swims lake swan 0 (by simp [two])
  have inCorner := (water_travels valid.whole swanInside 0).1 onWater
  exact ((water_travels valid.whole inside _).2 inCorner).stays (by omega)

theorem IsValid.meet_at_last (valid : IsValid lake) : Meet lake (2 * lake.size) := by
  obtain ⟨first, second, two⟩ := valid.two_swans
  have walk := Grid.connected valid.whole (@swims lake first 0 (by simp [two])).1
    (@swims lake second 0 (by simp [two])).1
  exact (meet_iff two).mpr (walk.mono fun _ inside _ => valid.all_water inside)

/-- Every valid lake has an answer. -/
theorem has_answer (valid : IsValid lake) : ∃ answer, IsAnswer lake answer :=
  exists_first valid.meet_at_last

end Swans
