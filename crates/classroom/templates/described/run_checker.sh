#!/bin/sh
# A package gives the input, the answer and a folder for feedback, with the output on standard input. The puzzle's
# checker takes the input, the output and the answer, as testlib's do.
here=$(dirname "$0")
output=$(mktemp) || exit 1
trap 'rm -f "$output"' EXIT
cat > "$output"
@RUN@ "$1" "$output" "$2" > "$3/judgemessage.txt" 2>&1
case $? in 0) exit 42 ;; 1 | 2) exit 43 ;; *) exit 1 ;; esac
