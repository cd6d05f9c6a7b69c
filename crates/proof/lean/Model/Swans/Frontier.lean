import Model.Log
import Model.Swans.Lake
import Model.Vec

/-!
`crates/solvers/src/swans/plain_frontier.rs`, step by step.

The body of a `for` loop is a function here, which `foldl` applies to each cell in turn. A `while` loop
takes fuel, and gives `none` if that runs out.
-/

namespace Swans.Frontier

variable {lake : Grid}

structure Ice (lake : Grid) where
  isIce : Vec lake.size Bool
  /-- The ice beside water. -/
  meltsNext : Queue
  wasQueued : Vec lake.size Bool

def Ice.expose (ice : Ice lake) (side : Cell) : Ice lake :=
  if ice.isIce.get side && !ice.wasQueued.get side then
    { ice with wasQueued := ice.wasQueued.set side true, meltsNext := ice.meltsNext.enqueue side }
  else
    ice

def Ice.exposeBeside (ice : Ice lake) (water : Cell) : Ice lake :=
  (lake.around water).foldl Ice.expose ice

def Ice.new (lake : Grid) : Ice lake :=
  let ice := { isIce := .ofFn (!lake.isWater ·), meltsNext := ∅, wasQueued := .filled false }
  (lake.positions.filter lake.isWater).foldl Ice.exposeBeside ice

def Ice.meltCell (ice : Ice lake) (cell : Cell) : Ice lake :=
  Ice.exposeBeside { ice with isIce := ice.isIce.set cell false } cell

/-- Melts one day's ice. What that exposes waits for the next day. -/
def Ice.melt (ice : Ice lake) : Ice lake :=
  ice.meltsNext.toList.foldl Ice.meltCell { ice with meltsNext := ∅ }

/-- A breadth-first search from one swan, which pauses at the ice. -/
structure Swan (lake : Grid) where
  /-- The water from which it has yet to swim on. -/
  swimsFrom : Queue
  /-- The ice that it has run into today. -/
  stoppedAt : Queue
  wasSeen : Vec lake.size Bool

def Swan.new (lake : Grid) (start : Cell) : Swan lake :=
  { swimsFrom := .ofList [start], stoppedAt := ∅, wasSeen := (Vec.filled false).set start true }

def Swan.look (ice : Ice lake) (swan : Swan lake) (side : Cell) : Swan lake :=
  if swan.wasSeen.get side then
    swan
  else
    let swan := { swan with wasSeen := swan.wasSeen.set side true }
    if ice.isIce.get side then
      { swan with stoppedAt := swan.stoppedAt.enqueue side }
    else
      { swan with swimsFrom := swan.swimsFrom.enqueue side }

/-- Swims as far as today's water goes. -/
def Swan.reaches (goal : Cell) (ice : Ice lake) :
    (fuel : Nat) → Swan lake → Log → Option (Bool × Swan lake × Log)
  | 0, _, _ => none
  | fuel + 1, swan, log =>
    match swan.swimsFrom.dequeue? with
    | none => some (false, swan, log)
    | some (cell, rest) =>
      let swan := { swan with swimsFrom := rest }
      let log := log.note (.reaches cell)
      if cell = goal then
        some (true, swan, log)
      else
        reaches goal ice fuel ((lake.around cell).foldl (Swan.look ice) swan) log

/-- Starts a new day from the ice that stopped it, which is now water. -/
def Swan.resume (swan : Swan lake) : Swan lake :=
  { swan with swimsFrom := swan.stoppedAt, stoppedAt := ∅ }

/-- The loop of `solve`. -/
def passDays (goal : Cell) : (fuel day : Nat) → Ice lake → Swan lake → Log → Option (Run Nat)
  | 0, _, _, _, _ => none
  | fuel + 1, day, ice, swan, log =>
    match Swan.reaches goal ice (lake.size + 1) swan log with
    | none => none
    | some (true, _, log) => some ⟨day, log⟩
    | some (false, swan, log) =>
      let log := (log.note (.step (day + 1))).noteAll (ice.meltsNext.toList.map .melts)
      passDays goal fuel (day + 1) ice.melt swan.resume log

def solve (lake : Grid) : Option (Run Nat) :=
  match lake.swans with
  | [start, goal] => passDays goal (2 * lake.size + 1) 0 (Ice.new lake) (Swan.new lake start) []
  | _ => none

end Swans.Frontier
