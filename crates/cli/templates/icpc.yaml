problem_format_version: 2025-09
type: pass-fail
name:
  en: @TITLE@
uuid: @UUID@
credits:
  packagers: The meltgrid authors
source:
  name: After Baekjoon Online Judge, problem @NUMBER@
  url: https://www.acmicpc.net/problem/@NUMBER@
# The format has no value for the MIT licence, under which meltgrid's files here may be used.
# The puzzle and its samples are not meltgrid's to license.
license: unknown
limits:
  time_limit: @SECONDS@
  memory: @MEGABYTES@
