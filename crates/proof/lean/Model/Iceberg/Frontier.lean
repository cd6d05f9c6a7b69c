import Model.Log
import Model.Sides
import Model.Vec
import Spec.Iceberg

/-!
`crates/solvers/src/iceberg/plain_frontier.rs`, step by step.

The variables that a Rust function changes are the fields of a structure here. The body of a `for` loop is a
function, which `foldl` applies to each cell in turn. A `while` loop takes fuel, and gives `none` if that
runs out.
-/

namespace Iceberg.Frontier

variable {berg : Grid} {lastYear : Nat}

/-- The variables of `melt_years`. -/
structure Melting (berg : Grid) where
  heights : Vec berg.size Nat
  wasQueued : Vec berg.size Bool
  coast : Queue
  meltsIn : Vec berg.size Nat
  log : Log

def wetSides (heights : Vec berg.size Nat) (cell : Cell) : Nat :=
  (berg.flatSides cell).countP (heights.get · = 0)

def Melting.new (berg : Grid) : Melting berg :=
  let heights : Vec berg.size Nat := .ofFn berg.value
  let wasQueued : Vec berg.size Bool := .ofFn fun cell => heights.get cell > 0 && wetSides heights cell > 0
  let coast := .ofList (berg.positions.filter wasQueued.get)
  { heights, wasQueued, coast, meltsIn := .filled 0, log := [] }

def Melting.expose (m : Melting berg) (side : Cell) : Melting berg :=
  if m.heights.get side > 0 && !m.wasQueued.get side then
    { m with wasQueued := m.wasQueued.set side true, coast := m.coast.enqueue side }
  else
    m

def Melting.lower (year : Nat) (m : Melting berg) (cell : Cell) (loss : Nat) : Melting berg :=
  let m := { m with heights := m.heights.set cell (m.heights.get cell - loss) }
  if m.heights.get cell > 0 then
    { m with coast := m.coast.enqueue cell }
  else
    let m := { m with meltsIn := m.meltsIn.set cell year, log := m.log.note (.melts cell) }
    (berg.flatSides cell).foldl Melting.expose m

/-- All losses are worked out first, so that this year's new sea melts nothing yet. -/
def Melting.passYear (year : Nat) (m : Melting berg) : Melting berg :=
  let losses := m.coast.toList.map fun cell => (cell, wetSides m.heights cell)
  let m := { m with coast := ∅, log := m.log.note (.step year) }
  losses.foldl (fun m (cell, loss) => m.lower year cell loss) m

/-- Finds the year in which each cell becomes sea, which is 0 for those that start as sea. -/
def meltYears : (fuel year : Nat) → Melting berg → Option (Melting berg)
  | 0, _, _ => none
  | fuel + 1, year, m =>
    if m.coast.isEmpty then some m else meltYears fuel (year + 1) (m.passYear (year + 1))

/-- The variables of `search_backwards`. -/
structure Search (berg : Grid) (lastYear : Nat) where
  /-- For each year, the cells at which the search has paused until that year's melting is undone. -/
  pausedAt : Vec (lastYear + 1) Queue
  queue : Queue
  wasSeen : Vec berg.size Bool
  missed : Nat
  log : Log

def Search.new (start : Cell) (log : Log) : Search berg lastYear :=
  { pausedAt := (Vec.filled ∅).set lastYear (.ofList [start]), queue := ∅,
    wasSeen := (Vec.filled false).set start true, missed := 0, log }

def Search.look (meltsIn : Vec berg.size Nat) (year : Nat) (s : Search berg lastYear) (side : Cell) :
    Search berg lastYear :=
  if s.wasSeen.get side then
    s
  else
    let s := { s with wasSeen := s.wasSeen.set side true }
    let itsYear := meltsIn.get side
    if itsYear ≥ year then
      { s with queue := s.queue.enqueue side }
    else
      { s with pausedAt := s.pausedAt.set itsYear ((s.pausedAt.get itsYear).enqueue side) }

/-- The loop that empties the queue of one year. -/
def Search.spread (meltsIn : Vec berg.size Nat) (year : Nat) :
    (fuel : Nat) → Search berg lastYear → Option (Search berg lastYear)
  | 0, _ => none
  | fuel + 1, s =>
    match s.queue.dequeue? with
    | none => some s
    | some (cell, rest) =>
      let s := { s with queue := rest, missed := s.missed - 1, log := s.log.note (.reaches cell) }
      spread meltsIn year fuel ((berg.flatSides cell).foldl (Search.look meltsIn year) s)

/-- Puts back the cells that melt in this year, and takes up the search where it paused at them. -/
def Search.resume (melting : Vec (lastYear + 1) Nat) (year : Nat) (s : Search berg lastYear) :
    Search berg lastYear :=
  { s with missed := s.missed + melting.get year, queue := s.pausedAt.get year,
           pausedAt := s.pausedAt.set year ∅, log := s.log.note (.step year) }

/-- The loop over the years, from the last to the first. -/
def undoYears (meltsIn : Vec berg.size Nat) (melting : Vec (lastYear + 1) Nat) :
    (year : Nat) → Search berg lastYear → Fate → Option (Run Fate)
  | 0, s, fate => some ⟨fate, s.log⟩
  | before + 1, s, fate =>
    match (s.resume melting (before + 1)).spread meltsIn (before + 1) (berg.size + 1) with
    | none => none
    | some s =>
      let fate := if s.missed > 0 then .splits before else fate
      undoYears meltsIn melting before { s with log := s.log.note (.counts s.missed) } fate

/-- How many cells melt in each year. -/
def countMelting (years : List Nat) : Vec (lastYear + 1) Nat :=
  years.foldl (fun melting year => melting.set year (melting.get year + 1)) (.filled 0)

/-- Searches from the cell that melts last. The ice of a year is in pieces if the search misses some of it. -/
def searchBackwards (meltsIn : Vec berg.size Nat) (log : Log) : Option (Run Fate) :=
  let years := berg.positions.map meltsIn.get
  let lastYear := years.max?.getD 0
  let fate := .meltsAway lastYear
  match berg.positions.find? (meltsIn.get · = lastYear) with
  | none => some ⟨fate, log⟩
  | some start => undoYears meltsIn (countMelting (lastYear := lastYear) years) lastYear (.new start log) fate

def solve (berg : Grid) : Option (Run Fate) :=
  match meltYears (10 * berg.size + 1) 0 (Melting.new berg) with
  | none => none
  | some m => searchBackwards m.meltsIn m.log

end Iceberg.Frontier
