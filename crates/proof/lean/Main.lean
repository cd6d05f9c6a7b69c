import Checker.Cheese
import Checker.Iceberg
import Checker.Swans
import Model.Iceberg.Frontier
import Model.Iceberg.UnionFind
import Model.Swans.Frontier
import Model.Swans.UnionFind
import Model.Valid

/-!
Answers questions from the tests that compare the Lean with the Rust, in `crates/verify/src/against_lean`.

A question is five lists of 32-bit little-endian numbers, each led by its length. They are the letters of its
topic (see `reply`), the grid's width and the claimed step, the cells, the times, and the order. A topic
ignores what it does not need. The reply is one line, in the words with which Rust prints the same result.
-/

def readNumbers (input : IO.FS.Stream) (count : Nat) : IO (Array Nat) := do
  let mut bytes := ByteArray.empty
  while bytes.size < 4 * count do
    let more ← input.read (4 * count - bytes.size).toUSize
    if more.isEmpty then throw (.userError "the input ends inside a question")
    bytes := bytes ++ more
  let mut numbers := Array.emptyWithCapacity count
  for i in [0:count] do
    let byte (place : Nat) := bytes[4 * i + place]!.toNat
    numbers := numbers.push (byte 0 + 256 * (byte 1 + 256 * (byte 2 + 256 * byte 3)))
  return numbers

def readList (input : IO.FS.Stream) : IO (Array Nat) := do
  readNumbers input (← readNumbers input 1)[0]!

def checkText : Check → String
  | .ok () => "Ok(())"
  | .error .input => "Err(Input)"
  | .error .length => "Err(Length)"
  | .error (.time row col) => s!"Err(Time \{ row: {row}, col: {col} })"
  | .error .order => "Err(Order)"
  | .error .notSo => "Err(NotSo)"
  | .error .tooLate => "Err(TooLate)"

def eventText : Event → String
  | .step time => s!"Step({time})"
  | .melts cell => s!"Melts({cell})"
  | .reaches cell => s!"Reaches({cell})"
  | .merges cell side => s!"Merges({cell}, {side})"
  | .counts count => s!"Counts({count})"
  | .points cell parent => s!"Points({cell}, {parent})"

def fateText : Iceberg.Fate → String
  | .splits year => s!"Splits({year})"
  | .meltsAway year => s!"MeltsAway({year})"

/-- The events of a run and then its answer, with semicolons between them. -/
def runText {Answer : Type} (answerText : Answer → String) : Option (Run Answer) → String
  | none => "out of fuel"
  | some run => run.log.reverse.foldl (· ++ eventText · ++ ";") "" ++ answerText run.answer

def reply (grid : Grid) (step : Nat) (times : Times) (order : List Cell) : (topic : String) → IO String
  | "swans meet" => return checkText (Swans.check grid times step)
  | "iceberg splits" => return checkText (Iceberg.check grid times order (.splits step))
  | "iceberg melts away" => return checkText (Iceberg.check grid times order (.meltsAway step))
  | "cheese is gone" => return checkText (Cheese.check grid times step)
  | "swans is valid" => return toString (decide (Swans.IsValid grid))
  | "iceberg is valid" => return toString (decide (Iceberg.IsValid grid))
  | "cheese is valid" => return toString (decide (Cheese.IsValid grid))
  | "swans by Frontier" => return runText toString (Swans.Frontier.solve grid)
  | "swans by UnionFind" => return runText toString (Swans.UnionFind.solve grid)
  | "iceberg by Frontier" => return runText fateText (Iceberg.Frontier.solve grid)
  | "iceberg by UnionFind" => return runText fateText (Iceberg.UnionFind.solve grid)
  | topic => throw (.userError s!"`{topic}` is not a topic")

/-- An empty topic says that there are no more questions. -/
def main : IO Unit := do
  let input ← IO.getStdin
  let output ← IO.getStdout
  repeat
    let topic := String.ofList ((← readList input).toList.map Char.ofNat)
    if topic.isEmpty then break
    let #[cols, step] ← readList input | throw (.userError "a question needs a width and a step")
    let cells ← readList input
    let times ← readList input
    let order ← readList input
    output.putStrLn (← reply ⟨cols, cells⟩ step times order.toList topic)
    output.flush
