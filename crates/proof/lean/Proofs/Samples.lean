import Model.Valid

/-! The five samples of Baekjoon Online Judge. Lean's kernel works out that each is valid. -/

def Swans.lakeOf (rows : List String) : Grid :=
  ⟨rows.head!.length, (rows.flatMap fun row => row.toList.map Char.toNat).toArray⟩

def Swans.sample1 : Grid := lakeOf [".L", "..", "XX", "XX", "XX", "XX", "XX", "XX", "..", ".L"]

def Swans.sample2 : Grid := lakeOf
  ["..XXX...X..",
   ".X.XXX...L.",
   "....XXX..X.",
   "X.L..XXX..."]

def Swans.sample3 : Grid := lakeOf
  ["...XXXXXX..XX.XXX",
   "....XXXXXXXXX.XXX",
   "...XXXXXXXXXXXX..",
   "..XXXXX.LXXXXXX..",
   ".XXXXXX..XXXXXX..",
   "XXXXXXX...XXXX...",
   "..XXXXX...XXX....",
   "....XXXXX.XXXL..."]

def Iceberg.sample : Grid := ⟨7,
  #[0, 0, 0, 0, 0, 0, 0,
    0, 2, 4, 5, 3, 0, 0,
    0, 3, 0, 2, 5, 2, 0,
    0, 7, 6, 2, 4, 0, 0,
    0, 0, 0, 0, 0, 0, 0]⟩

def Cheese.sample : Grid := ⟨9,
  #[0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 1, 1, 0, 0, 0, 0,
    0, 0, 0, 1, 1, 0, 1, 1, 0,
    0, 0, 1, 1, 1, 1, 1, 1, 0,
    0, 0, 1, 1, 1, 1, 1, 0, 0,
    0, 0, 1, 1, 0, 1, 1, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0]⟩

theorem Swans.sample1_valid : IsValid sample1 := by decide +kernel
theorem Swans.sample2_valid : IsValid sample2 := by decide +kernel
theorem Swans.sample3_valid : IsValid sample3 := by decide +kernel
theorem Iceberg.sample_valid : IsValid sample := by decide +kernel
theorem Cheese.sample_valid : IsValid sample := by decide +kernel
