import Lean
import Proofs.Examples

/-! The build fails here unless the theorems assume nothing, and speak of the very code that runs. -/

open Lean

/-- All that the modules in these folders declare. -/
def declaredIn (folders : List Name) : MetaM (Array ConstantInfo) := do
  let header := (← getEnv).header
  let mut declared := #[]
  for folder in folders do
    let modules := (header.moduleNames.zip header.moduleData).filter (·.1.getRoot == folder)
    if modules.isEmpty then throwError "nothing was found to audit in {folder}"
    declared := declared ++ modules.flatMap (·.2.constants)
  return declared

/-- The theorems that `docs/verification.md` names. Lean refuses a name here that it does not know. -/
def documented : List Name := [
  ``Swans.sound, ``Swans.complete, ``Swans.has_answer, ``Swans.unique,
  ``Swans.frontier_correct, ``Swans.unionFind_correct,
  ``Iceberg.sound, ``Iceberg.complete, ``Iceberg.has_answer, ``Iceberg.unique,
  ``Iceberg.frontier_correct, ``Iceberg.unionFind_correct,
  ``Cheese.sound, ``Cheese.complete, ``Cheese.has_answer, ``Cheese.unique]

/-!
Neither they nor any lemma or example rests on more than Lean's three standard axioms. `sorry` and
`native_decide` would each show up as another one.
-/

run_meta do
  let all ← declaredIn [`Spec, `Checker, `Model, `Proofs]
  for name in documented.toArray ++ all.map (·.name) do
    for assumed in ← collectAxioms name do
      unless [``propext, ``Classical.choice, ``Quot.sound].contains assumed do
        throwError "{name} rests on the axiom {assumed}"

/-!
No definition could run as anything but what the theorems speak of. A `partial` definition is opaque, and so
is caught with the others.
-/

run_meta do
  let env ← getEnv
  for definition in ← declaredIn [`Spec, `Checker, `Model] do
    let name := definition.name
    let isReplaced := (Compiler.getImplementedBy? env name).isSome || isExtern env name
    if isReplaced || definition.isUnsafe || definition matches .opaqueInfo _ then
      throwError "{name} is partial, opaque, unsafe, extern or implemented by something else"

/-!
A model of a solver works its answer out by itself. It uses nothing of a checker, and not the two functions
of the specifications that could melt a grid for it.
-/

run_meta do
  let forbidden := (← declaredIn [`Checker]).map (·.name) ++ #[``Iceberg.height, ``Grid.neighbours]
  for definition in ← declaredIn [`Model] do
    if let some used := forbidden.find? definition.getUsedConstantsAsSet.contains then
      throwError "the model {definition.name} uses {used}"
