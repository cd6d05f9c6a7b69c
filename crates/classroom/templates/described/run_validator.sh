#!/bin/sh
# The puzzle's own validator accepts with 0 or 42. A package's accepts with 42, and refuses with 43.
here=$(dirname "$0")
@RUN@
case $? in 0 | 42) exit 42 ;; *) exit 43 ;; esac
