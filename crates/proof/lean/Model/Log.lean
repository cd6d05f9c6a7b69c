import Spec.Grid

/-!
A model notes what it does, just where the Rust tells its `Watcher`. No model ever reads its log. The logs
of the two sides are compared by `make prove`.
-/

/-- One thing that a solver does. This is `Event` in `crates/solvers/src/watcher.rs`. -/
inductive Event
  | step (time : Nat)
  | melts (cell : Cell)
  | reaches (cell : Cell)
  | merges (cell side : Cell)
  | counts (count : Nat)
  | points (cell parent : Cell)

/-- The events so far, with the latest first. -/
abbrev Log := List Event

def Log.note (log : Log) (event : Event) : Log := event :: log
def Log.noteAll (log : Log) (events : List Event) : Log := events.foldl Log.note log

/-- What a solver has found, and how. -/
structure Run (Answer : Type) where
  answer : Answer
  log : Log
