import Model.Sets

/-! Halving a path changes no root, and a join changes just the roots of one set. -/

namespace Sets

variable {size item target a b : Nat} {sets : Sets size}

/-- The root that the pointers lead to. Two numbers are in one set when they have the same. -/
def rootOf (sets : Sets size) (item : Nat) : Nat :=
  if sets.parent.get item < item then sets.rootOf (sets.parent.get item) else item

theorem rootOf_eq_self (isRoot : sets.parent.get item = item) : sets.rootOf item = item := by
  grind [rootOf]

theorem rootOf_parent (sets : Sets size) (item : Nat) :
    sets.rootOf (sets.parent.get item) = sets.rootOf item := by
  have := sets.descends item
  rw [rootOf.eq_1 sets item]
  split
  · rfl
  · grind [rootOf_eq_self]

theorem rootOf_le (sets : Sets size) (item : Nat) : sets.rootOf item ≤ item := by
  fun_induction rootOf sets item <;> omega

theorem parent_rootOf (sets : Sets size) (item : Nat) :
    sets.parent.get (sets.rootOf item) = sets.rootOf item := by
  fun_induction rootOf sets item with
  | case1 _ _ sofar => exact sofar
  | case2 item _ => have := sets.descends item; omega

theorem rootOf_rootOf (sets : Sets size) (item : Nat) : sets.rootOf (sets.rootOf item) = sets.rootOf item :=
  rootOf_eq_self (sets.parent_rootOf item)

theorem rootOf_new (inside : item < size) : (new : Sets size).rootOf item = item :=
  rootOf_eq_self (by simp [new, inside])

/-- To show which roots some sets have, show that the pointers keep them and that the roots are right. -/
theorem rootOf_eq {claimed : Nat → Nat} (kept : ∀ a, claimed (sets.parent.get a) = claimed a)
    (atRoots : ∀ a, sets.parent.get a = a → claimed a = a) (item : Nat) :
    sets.rootOf item = claimed item := by
  fun_induction rootOf sets item with
  | case1 item _ sofar => rw [sofar, kept]
  | case2 item _ => exact (atRoots item (by have := sets.descends item; omega)).symm

/-- A number may point to any lower one of its own set. -/
theorem rootOf_shortcut (isLess : target < item) (sameSet : sets.rootOf target = sets.rootOf item) (a : Nat) :
    (sets.point item target (Nat.le_of_lt isLess)).rootOf a = sets.rootOf a := by
  refine rootOf_eq (fun b => ?_) (fun b isRoot => rootOf_eq_self ?_) a
  · grind [point, sets.rootOf_parent b]
  · grind [point]

/-- When one root points to another, all its set takes that root. -/
theorem rootOf_link (le : target ≤ item) (inside : item < size) (isRoot : sets.parent.get item = item)
    (alsoRoot : sets.parent.get target = target) (a : Nat) :
    (sets.point item target le).rootOf a = if sets.rootOf a = item then target else sets.rootOf a := by
  have := rootOf_eq_self isRoot
  have := rootOf_eq_self alsoRoot
  refine rootOf_eq (claimed := fun a => if sets.rootOf a = item then target else sets.rootOf a)
    (fun b => ?_) (fun b staysRoot => ?_) a
  · grind [point, sets.rootOf_parent b]
  · grind [point, @rootOf_eq_self size b sets]

/-- `root` finds the root, and changes none. -/
theorem root_spec (sets : Sets size) (item : Nat) :
    (sets.root item).1 = sets.rootOf item ∧ (sets.root item).2.rootOf = sets.rootOf := by
  fun_induction root sets item with
  | case1 sets item parent grandparent arrived =>
    exact ⟨by rw [← sets.rootOf_parent item, rootOf_eq_self arrived], rfl⟩
  | case2 sets item parent grandparent _ isLess sofar =>
    have sameSet : sets.rootOf grandparent = sets.rootOf item := by rw [rootOf_parent, rootOf_parent]
    rwa [funext (rootOf_shortcut isLess sameSet), sameSet] at sofar

/-- `join` tells whether the two roots differed, and replaces the higher by the lower. -/
theorem join_spec (sets : Sets size) (aInside : a < size) (bInside : b < size) :
    ((sets.join a b).1 ↔ sets.rootOf a ≠ sets.rootOf b) ∧
    ∀ c, (sets.join a b).2.rootOf c =
      if sets.rootOf c = max (sets.rootOf a) (sets.rootOf b) then min (sets.rootOf a) (sets.rootOf b)
      else sets.rootOf c := by
  have ⟨firstRoot, keptOnce⟩ := sets.root_spec a
  have ⟨secondRoot, kept⟩ := (sets.root a).2.root_spec b
  rw [keptOnce] at secondRoot kept
  have aIsRoot := kept ▸ ((sets.root a).2.root b).2.parent_rootOf a
  have bIsRoot := kept ▸ ((sets.root a).2.root b).2.parent_rootOf b
  have := sets.rootOf_le a
  have := sets.rootOf_le b
  simp only [join, firstRoot, secondRoot]
  exact ⟨by simp, fun c => by rw [rootOf_link _ (by omega) (by grind) (by grind), kept]⟩

end Sets
