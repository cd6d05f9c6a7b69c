import Lean
import Proofs.Swans.Sound
import Proofs.Iceberg.Sound
import Proofs.Cheese.Sound

/-!
The build fails if a theorem rests on more than Lean's three standard axioms. `sorry` and
`native_decide` would each show up as another one.
-/

/-- info: 'Swans.sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Swans.sound

/-- info: 'Swans.unique' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Swans.unique

/-- info: 'Iceberg.sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Iceberg.sound

/-- info: 'Iceberg.sound_answer' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Iceberg.sound_answer

/-- info: 'Iceberg.unique' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Iceberg.unique

/-- info: 'Cheese.sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Cheese.sound

/-- info: 'Cheese.unique' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Cheese.unique

/-!
The build also fails if a definition in `Spec` or `Checker` could run as anything but what the
theorems speak of. A `partial` definition is opaque, and so is caught with the others.
-/

open Lean in
run_meta do
  let env ← getEnv
  let mut count := 0
  for module in env.header.moduleNames, contents in env.header.moduleData do
    unless [`Spec, `Checker].contains module.getRoot do continue
    for definition in contents.constants do
      count := count + 1
      let name := definition.name
      let isReplaced := (Compiler.getImplementedBy? env name).isSome || isExtern env name
      if isReplaced || definition.isUnsafe || definition matches .opaqueInfo _ then
        throwError "{name} is partial, opaque, unsafe, extern or implemented by something else"
  if count == 0 then throwError "no definitions were found to audit"
