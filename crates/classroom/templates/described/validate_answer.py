#!/usr/bin/env python3
"""Checks an answer file, given the path of its input. Exit status 42 means valid, and 43 invalid.

A puzzle file does not say what an answer looks like. So for an input that meltgrid wrote, the answer must be the one
that it wrote with it. For any other input, it only has to be whole lines.
"""

import hashlib
import json
import sys
from pathlib import Path

# The hash of each input, and that of its answer.
KNOWN: dict[str, str] = json.loads("@KNOWN@")

answer = sys.stdin.buffer.read()
known = KNOWN.get(hashlib.sha256(Path(sys.argv[1]).read_bytes()).hexdigest())
is_whole_lines = answer.endswith(b"\n") and b"\r" not in answer
sys.exit(42 if (known == hashlib.sha256(answer).hexdigest() if known else is_whole_lines) else 43)
