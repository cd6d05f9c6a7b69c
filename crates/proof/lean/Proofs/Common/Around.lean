import Model.Sides
import Proofs.Common.Border
import Proofs.Common.Lists

/-! The cells at which a solver looks are just those that the specification calls "beside". -/

namespace Grid

variable {g : Grid} {a b : Cell}

@[simp, grind =] theorem mem_positions : a ∈ g.positions ↔ a < g.size := List.mem_range

theorem lists_positions : Lists g.positions (· < g.size) := .range

theorem lists_around (whole : g.isWhole) (inside : a < g.size) : Lists (g.around a) (g.Beside a) := by
  have reordered : (g.around a).Perm (g.sides a) := by
    simp only [around, sides, List.perm_iff_count, List.count_append]
    omega
  exact { distinct := reordered.nodup_iff.mpr (nodup_sides whole a)
          mem := fun _ => reordered.mem_iff.trans (mem_sides whole inside) }

theorem lists_flatSides (whole : g.isWhole) (inside : a < g.size) (notOnBorder : ¬ Cheese.OnBorder g a) :
    Lists (g.flatSides a) (g.Beside a) := by
  have hasSides := (Cheese.not_onBorder_iff whole inside).mp notOnBorder
  simpa [around, flatSides, hasSides] using lists_around whole inside

end Grid
