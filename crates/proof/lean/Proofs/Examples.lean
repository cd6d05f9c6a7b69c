import Proofs.Cheese.Complete
import Proofs.Iceberg.Complete
import Proofs.Iceberg.Frontier.Correct
import Proofs.Iceberg.UnionFind.Correct
import Proofs.Samples
import Proofs.Swans.Complete
import Proofs.Swans.Frontier.Correct
import Proofs.Swans.UnionFind.Correct

/-!
The theorems are not empty. First, the specifications give the known answers of small grids. Each of these
proofs has Lean's kernel run the checker on a certificate.
-/

theorem Swans.sample1_answer : IsAnswer sample1 3 :=
  Swans.sound (days := #[0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 2, 2, 1, 1, 0, 0, 0, 0]) (by decide +kernel)

/-- Swans that touch only at a corner must wait. -/
theorem Swans.corner_answer : IsAnswer (lakeOf ["LX", "XL"]) 1 :=
  Swans.sound (days := #[0, 1, 1, 0]) (by decide +kernel)

/-- Swans side by side need not. -/
theorem Swans.side_answer : IsAnswer (lakeOf ["LL"]) 0 :=
  Swans.sound (days := #[0, 0]) (by decide +kernel)

theorem Iceberg.sample_fate : HasFate sample (.splits 2) :=
  Iceberg.sound (order := [9, 10, 17, 11, 24, 18, 23, 25, 22, 15, 8, 19]) (years :=
    #[0, 0, 0, 0, 0, 0, 0,
      0, 1, 2, 3, 2, 0, 0,
      0, 2, 0, 2, 3, 1, 0,
      0, 3, 3, 2, 2, 0, 0,
      0, 0, 0, 0, 0, 0, 0]) (by decide +kernel)

/-- An iceberg that melts away in one piece has the answer 0. -/
theorem Iceberg.whole_answer : IsAnswer ⟨4,
    #[0, 0, 0, 0,
      0, 9, 2, 0,
      0, 0, 0, 0]⟩ 0 :=
  Iceberg.sound_answer (fate := .meltsAway 3) (order := [5, 6]) (years :=
    #[0, 0, 0, 0,
      0, 3, 1, 0,
      0, 0, 0, 0]) (by decide +kernel)

theorem Cheese.sample_answer : IsAnswer sample 4 :=
  Cheese.sound (hours :=
    #[0, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 1, 1, 0, 0, 0, 0,
      0, 0, 0, 2, 2, 0, 1, 1, 0,
      0, 0, 1, 3, 4, 3, 2, 1, 0,
      0, 0, 2, 3, 4, 3, 2, 0, 0,
      0, 0, 1, 1, 0, 1, 1, 0, 0,
      0, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 0, 0, 0, 0, 0, 0]) (by decide +kernel)

/-- A hole melts nothing while it is closed. -/
theorem Cheese.hole_answer : IsAnswer ⟨7,
    #[0, 0, 0, 0, 0, 0, 0,
      0, 1, 1, 1, 1, 1, 0,
      0, 1, 1, 1, 1, 1, 0,
      0, 1, 1, 0, 1, 1, 0,
      0, 1, 1, 1, 1, 1, 0,
      0, 1, 1, 1, 1, 1, 0,
      0, 0, 0, 0, 0, 0, 0]⟩ 4 :=
  Cheese.sound (hours :=
    #[0, 0, 0, 0, 0, 0, 0,
      0, 1, 2, 3, 2, 1, 0,
      0, 2, 3, 4, 3, 2, 0,
      0, 3, 4, 0, 4, 3, 0,
      0, 2, 3, 4, 3, 2, 0,
      0, 1, 2, 3, 2, 1, 0,
      0, 0, 0, 0, 0, 0, 0]) (by decide +kernel)

/-! Second, the samples meet all the hypotheses of the other theorems. -/

theorem Swans.samples_solved : ∀ lake ∈ [sample1, sample2, sample3], ∃ answer days,
    (check lake days answer).Accepts ∧
    (Frontier.solve lake).map (·.answer) = some answer ∧
    (UnionFind.solve lake).map (·.answer) = some answer := by
  intro lake isSample
  have valid : IsValid lake := by
    simp only [List.mem_cons, List.not_mem_nil, or_false] at isSample
    rcases isSample with rfl | rfl | rfl
    · exact sample1_valid
    · exact sample2_valid
    · exact sample3_valid
  obtain ⟨answer, isAnswer⟩ := has_answer valid
  obtain ⟨days, accepted⟩ := complete valid isAnswer
  obtain ⟨_, byFrontier, isRight⟩ := frontier_correct valid
  obtain ⟨_, byUnionFind, alsoRight⟩ := unionFind_correct valid
  exact ⟨answer, days, accepted, by simp [byFrontier, unique isRight isAnswer],
    by simp [byUnionFind, unique alsoRight isAnswer]⟩

theorem Iceberg.sample_certified : ∃ years order, (check sample years order (.splits 2)).Accepts :=
  complete sample_valid.rectangle sample_fate

theorem Iceberg.sample_by_frontier : ∃ run, Frontier.solve sample = some run ∧ run.answer = .splits 2 :=
  (frontier_correct sample_valid).imp fun _ ⟨ends, isRight⟩ => ⟨ends, unique_fate isRight sample_fate⟩

theorem Iceberg.sample_by_unionFind : ∃ run, UnionFind.solve sample = some run ∧ run.answer = .splits 2 :=
  (unionFind_correct sample_valid).imp fun _ ⟨ends, isRight⟩ => ⟨ends, unique_fate isRight sample_fate⟩

theorem Cheese.sample_certified : ∃ hours, (check sample hours 4).Accepts :=
  complete sample_valid sample_answer
