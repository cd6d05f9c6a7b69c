/-! The containers that the models use where the Rust has `Vec`, `Cells` and `VecDeque`. -/

/-- A `Vec` or a `Cells` whose length never changes. -/
structure Vec (size : Nat) (α : Type) where
  values : Vector α size

namespace Vec

variable {size : Nat} {α : Type}

@[inline] def ofFn (value : Nat → α) : Vec size α := ⟨.ofFn (value ·)⟩
@[inline] def filled (value : α) : Vec size α := ofFn fun _ => value

/-- Past the end, where Rust would panic, this gives `false`, 0 or an empty queue. -/
@[inline] def get [Inhabited α] (vec : Vec size α) (index : Nat) : α := vec.values[index]?.getD default

/-- Past the end, this changes nothing. -/
@[inline] def set (vec : Vec size α) (index : Nat) (value : α) : Vec size α :=
  ⟨vec.values.setIfInBounds index value⟩

variable [Inhabited α] {vec : Vec size α} {index other : Nat}

attribute [grind =] Nat.default_eq_zero Bool.default_bool

@[simp, grind =] theorem get_ofFn {value : Nat → α} :
    (ofFn value : Vec size α).get index = if index < size then value index else default := by
  grind [get, ofFn]

@[simp, grind =] theorem get_filled {value : α} :
    (filled value : Vec size α).get index = if index < size then value else default := get_ofFn

@[simp, grind =] theorem get_set {value : α} :
    (vec.set index value).get other = if other = index ∧ index < size then value else vec.get other := by
  grind [get, set]

theorem inside_of_ne (isSet : vec.get index ≠ default) : index < size := by
  grind [get]

end Vec

/-- A `VecDeque` of cells, which are added at the back by `enqueue` and taken from the front by `dequeue?`. -/
abbrev Queue := Std.Queue Nat

/-- The cells of a queue, from front to back. -/
def Std.Queue.toList (queue : Queue Nat) : List Nat := queue.dList ++ queue.eList.reverse

def Std.Queue.ofList (cells : List Nat) : Queue Nat := { dList := cells }
