import Model.Vec
import Proofs.Common.Counting

/-! The solvers keep lists of cells, and counts of them. The proofs say which set of cells each stands for. -/

/-- The list holds each cell of the set once, and nothing else. -/
structure Lists (cells : List Nat) (InSet : Nat → Prop) : Prop where
  distinct : cells.Nodup
  mem : ∀ a, a ∈ cells ↔ InSet a

/-- The set has so many cells. -/
def Counts (count : Nat) (InSet : Nat → Prop) : Prop := ∃ cells, Lists cells InSet ∧ cells.length = count

variable {cells : List Nat} {P Q R : Nat → Prop} {a m n size : Nat}

namespace Lists

theorem congr (h : Lists cells P) (same : ∀ a, P a ↔ Q a) : Lists cells Q :=
  ⟨h.distinct, fun a => (h.mem a).trans (same a)⟩

theorem nil (empty : ∀ a, ¬ P a) : Lists [] P := ⟨by simp, by simpa using empty⟩

theorem push (h : Lists cells P) (isNew : ¬ P a) (grown : ∀ b, Q b ↔ P b ∨ b = a) :
    Lists (cells ++ [a]) Q := by
  have := h.mem
  exact ⟨by grind [h.distinct, List.nodup_append], by grind⟩

theorem filter {keeps : Nat → Bool} (h : Lists cells P) (kept : ∀ a, Q a ↔ P a ∧ keeps a) :
    Lists (cells.filter keeps) Q :=
  ⟨h.distinct.filter _, by simp [h.mem, kept]⟩

theorem range : Lists (List.range size) (· < size) := ⟨List.nodup_range, by simp⟩

theorem countP {keeps : Nat → Bool} (h : Lists cells P) (kept : ∀ a, Q a ↔ P a ∧ keeps a) :
    Counts (cells.countP keeps) Q :=
  ⟨_, h.filter kept, List.countP_eq_length_filter.symm⟩

end Lists

namespace Counts

theorem congr (h : Counts n P) (same : ∀ a, P a ↔ Q a) : Counts n Q :=
  h.imp fun _ ⟨lists, length⟩ => ⟨lists.congr same, length⟩

theorem zero (empty : ∀ a, ¬ P a) : Counts 0 P := ⟨[], .nil empty, rfl⟩

theorem unique (h : Counts m P) (h' : Counts n P) : m = n := by
  obtain ⟨⟨_, one, rfl⟩, ⟨_, other, rfl⟩⟩ := And.intro h h'
  refine List.Perm.length_eq ((List.perm_ext_iff_of_nodup one.distinct other.distinct).mpr ?_)
  simp [one.mem, other.mem]

theorem insert (h : Counts n P) (isNew : ¬ P a) (grown : ∀ b, Q b ↔ P b ∨ b = a) : Counts (n + 1) Q :=
  h.elim fun _ ⟨lists, length⟩ => ⟨_, lists.push isNew grown, by simp [length]⟩

theorem erase (h : Counts n P) (isIn : P a) (shrunk : ∀ b, Q b ↔ b ≠ a ∧ P b) : Counts (n - 1) Q := by
  obtain ⟨cells, lists, rfl⟩ := h
  exact ⟨cells.erase a, ⟨lists.distinct.erase a, by simp [lists.distinct.mem_erase_iff, lists.mem, shrunk]⟩,
    List.length_erase_of_mem ((lists.mem a).mpr isIn)⟩

theorem add (h : Counts m P) (h' : Counts n Q) (apart : ∀ a, ¬ (P a ∧ Q a)) (both : ∀ a, R a ↔ P a ∨ Q a) :
    Counts (m + n) R := by
  obtain ⟨⟨one, ⟨_, _⟩, rfl⟩, ⟨other, ⟨_, _⟩, rfl⟩⟩ := And.intro h h'
  exact ⟨one ++ other, ⟨by grind [List.nodup_append], by grind⟩, by simp⟩

theorem pos_iff (h : Counts n P) : n > 0 ↔ ∃ a, P a := by
  obtain ⟨cells, lists, rfl⟩ := h
  simp [List.length_pos_iff_exists_mem, lists.mem]

theorem several_iff (h : Counts n P) : n > 1 ↔ ∃ a b, a ≠ b ∧ P a ∧ P b := by
  obtain ⟨cells, lists, rfl⟩ := h
  have := two_le_countP_iff (holds := fun _ => true) lists.distinct
  simp [lists.mem] at this
  exact this

end Counts

/-- To show what a `for` loop does, give what holds while some of its items are still to come. -/
theorem List.foldl_invariant {α β : Type} {body : β → α → β} {items : List α} {state : β}
    (Holds : List α → β → Prop) (atStart : Holds items state)
    (kept : ∀ item rest state, Holds (item :: rest) state → Holds rest (body state item)) :
    Holds [] (items.foldl body state) := by
  induction items generalizing state with
  | nil => exact atStart
  | cons item rest sofar => exact sofar (kept item rest state atStart)

/-! A queue behaves as the list of its cells. -/

namespace Std.Queue

variable {queue rest : _root_.Queue}

@[simp, grind =] theorem toList_empty : (∅ : _root_.Queue).toList = [] := rfl
@[simp, grind =] theorem toList_ofList : (ofList cells).toList = cells := List.append_nil _

@[simp, grind =] theorem toList_enqueue : (queue.enqueue a).toList = queue.toList ++ [a] := by
  simp [toList, enqueue]

theorem isEmpty_iff : queue.isEmpty ↔ queue.toList = [] := by
  simp [toList, isEmpty]

theorem toList_of_none (h : queue.dequeue? = none) : queue.toList = [] := by
  grind [dequeue?, toList]

theorem toList_of_some (h : queue.dequeue? = some (a, rest)) : queue.toList = a :: rest.toList := by
  grind [dequeue?, toList]

end Std.Queue
