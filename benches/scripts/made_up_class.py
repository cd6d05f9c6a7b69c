"""Writes a made-up class's download for Iceberg, on which `grade` is timed: `made_up_class.py COUNT FILE.zip`.

The programs are in `benches/class`, with capitals where a mistake can go. No two students hand in the same
text, so each program is built and run. A smaller class is the start of a larger one.
"""

import random
import sys
import zipfile
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent.parent / "class"

# Of each ten students, three write in Python, three in C++, two in Java, one in C and one in JavaScript.
FILES = ["main.py", "main.cpp", "Main.java"] * 2 + ["main.py", "main.cpp", "main.c", "main.js"]

RIGHT = {"DIRECTIONS": "4", "SPLIT": ">= 2", "MELTED": "0", "NEVER": "0"}
MISTAKES = [
    {"DIRECTIONS": "8"},  # Ice that touches at a corner is one piece.
    {"SPLIT": "== 2"},  # Three pieces are no split.
    {"NEVER": "year"},  # It prints the year in which the last ice melts.
    {"MELTED": "-1"},  # It never stops if the ice melts away in one piece.
]
SHARE_OF_MISTAKES = 0.3


def program(file: str, student: int, chance: random.Random) -> str:
    mistake = chance.choice(MISTAKES) if chance.random() < SHARE_OF_MISTAKES else {}
    text = (PROGRAMS / f"{file}.txt").read_text(encoding="utf-8")
    for word, code in (RIGHT | mistake).items():
        text = text.replace(word, code)
    comment = "#" if file.endswith(".py") else "//"
    return f"{comment} Student {student}\n{text}"


def main(count: int, path: Path) -> None:
    chance = random.Random(1)
    with zipfile.ZipFile(path, "x") as download:
        for student in range(1, count + 1):
            file = FILES[student % len(FILES)]
            folder = f"Student {student:03}_{1000 + student}_assignsubmission_file"
            download.writestr(f"{folder}/{file}", program(file, student, chance))


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
