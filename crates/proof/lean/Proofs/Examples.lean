import Proofs.Swans.Sound
import Proofs.Iceberg.Sound
import Proofs.Cheese.Sound

/-!
The specifications give the known answers of small grids, so the theorems are not empty. Each proof
has Lean's kernel run the checker on a certificate. The samples come from Baekjoon Online Judge.
-/

def lake (cols : Nat) (cells : List Char) : Grid := ⟨cols, (cells.map Char.toNat).toArray⟩

/-- The first sample. -/
example : Swans.IsAnswer (lake 2 ".L..XXXXXXXXXXXX...L".toList) 3 :=
  Swans.sound (days := #[0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 2, 2, 1, 1, 0, 0, 0, 0]) (by decide +kernel)

/-- Swans that touch only at a corner must wait. -/
example : Swans.IsAnswer (lake 2 "LXXL".toList) 1 :=
  Swans.sound (days := #[0, 1, 1, 0]) (by decide +kernel)

/-- Swans side by side need not. -/
example : Swans.IsAnswer (lake 2 "LL".toList) 0 :=
  Swans.sound (days := #[0, 0]) (by decide +kernel)

/-- The sample. -/
example : Iceberg.IsAnswer ⟨7,
    #[0, 0, 0, 0, 0, 0, 0,
      0, 2, 4, 5, 3, 0, 0,
      0, 3, 0, 2, 5, 2, 0,
      0, 7, 6, 2, 4, 0, 0,
      0, 0, 0, 0, 0, 0, 0]⟩ 2 :=
  Iceberg.sound_answer (fate := .splits 2) (order := [9, 10, 17, 11, 24, 18, 23, 25, 22, 15, 8, 19]) (years :=
    #[0, 0, 0, 0, 0, 0, 0,
      0, 1, 2, 3, 2, 0, 0,
      0, 2, 0, 2, 3, 1, 0,
      0, 3, 3, 2, 2, 0, 0,
      0, 0, 0, 0, 0, 0, 0]) (by decide +kernel)

/-- An iceberg that melts away in one piece has the answer 0. -/
example : Iceberg.IsAnswer ⟨4,
    #[0, 0, 0, 0,
      0, 9, 2, 0,
      0, 0, 0, 0]⟩ 0 :=
  Iceberg.sound_answer (fate := .meltsAway 3) (order := [5, 6]) (years :=
    #[0, 0, 0, 0,
      0, 3, 1, 0,
      0, 0, 0, 0]) (by decide +kernel)

/-- The sample. -/
example : Cheese.IsAnswer ⟨9,
    #[0, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 1, 1, 0, 0, 0, 0,
      0, 0, 0, 1, 1, 0, 1, 1, 0,
      0, 0, 1, 1, 1, 1, 1, 1, 0,
      0, 0, 1, 1, 1, 1, 1, 0, 0,
      0, 0, 1, 1, 0, 1, 1, 0, 0,
      0, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 0, 0, 0, 0, 0, 0]⟩ 4 :=
  Cheese.sound (hours :=
    #[0, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 1, 1, 0, 0, 0, 0,
      0, 0, 0, 2, 2, 0, 1, 1, 0,
      0, 0, 1, 3, 4, 3, 2, 1, 0,
      0, 0, 2, 3, 4, 3, 2, 0, 0,
      0, 0, 1, 1, 0, 1, 1, 0, 0,
      0, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 0, 0, 0, 0, 0, 0]) (by decide +kernel)

/-- A hole melts nothing while it is closed. -/
example : Cheese.IsAnswer ⟨7,
    #[0, 0, 0, 0, 0, 0, 0,
      0, 1, 1, 1, 1, 1, 0,
      0, 1, 1, 1, 1, 1, 0,
      0, 1, 1, 0, 1, 1, 0,
      0, 1, 1, 1, 1, 1, 0,
      0, 1, 1, 1, 1, 1, 0,
      0, 0, 0, 0, 0, 0, 0]⟩ 4 :=
  Cheese.sound (hours :=
    #[0, 0, 0, 0, 0, 0, 0,
      0, 1, 2, 3, 2, 1, 0,
      0, 2, 3, 4, 3, 2, 0,
      0, 3, 4, 0, 4, 3, 0,
      0, 2, 3, 4, 3, 2, 0,
      0, 1, 2, 3, 2, 1, 0,
      0, 0, 0, 0, 0, 0, 0]) (by decide +kernel)
