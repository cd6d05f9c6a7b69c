import Spec.Grid

/-! Plain facts about "beside", "joined" and "first". -/

theorem IsFirst.unique {Holds : Nat → Prop} {m n : Nat} (hm : IsFirst Holds m) (hn : IsFirst Holds n) :
    m = n := by
  grind [IsFirst]

namespace Grid

variable {g : Grid} {P Q : Cell → Prop} {a b c : Cell}

theorem Beside.symm (h : g.Beside a b) : g.Beside b a := by
  grind [Beside]

theorem Beside.left (h : g.Beside a b) : a < g.size := h.1
theorem Beside.right (h : g.Beside a b) : b < g.size := h.2.1

/-- A walk ends on a passable cell of the grid. -/
theorem Joined.last (h : g.Joined P a b) : b < g.size ∧ P b := by
  cases h with
  | start inside passable => exact ⟨inside, passable⟩
  | step _ beside passable => exact ⟨beside.right, passable⟩

theorem Joined.trans (first : g.Joined P a b) (second : g.Joined P b c) : g.Joined P a c := by
  induction second with
  | start => exact first
  | step _ beside passable sofar => exact sofar.step beside passable

theorem Joined.symm (h : g.Joined P a b) : g.Joined P b a := by
  induction h with
  | start inside passable => exact .start inside passable
  | step walk beside passable back =>
    exact ((Joined.start beside.right passable).step beside.symm walk.last.2).trans back

/-- Cells stay joined when more cells become passable. -/
theorem Joined.mono (h : g.Joined P a b) (more : ∀ c < g.size, P c → Q c) : g.Joined Q a b := by
  induction h with
  | start inside passable => exact .start inside (more _ inside passable)
  | step _ beside passable sofar => exact sofar.step beside (more _ beside.right passable)

theorem joined_congr (same : ∀ c < g.size, (P c ↔ Q c)) : g.Joined P a b ↔ g.Joined Q a b :=
  ⟨(·.mono fun c inside => (same c inside).mp), (·.mono fun c inside => (same c inside).mpr)⟩

end Grid
