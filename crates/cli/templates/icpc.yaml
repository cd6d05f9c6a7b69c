problem_format_version: 2025-09
type: pass-fail
name:
  en: @TITLE@
uuid: @UUID@
credits:
  authors: The meltgrid authors
source:
  name: After Baekjoon Online Judge, problem @NUMBER@
  url: https://www.acmicpc.net/problem/@NUMBER@
license: permission
rights_owner: The meltgrid authors
limits:
  time_limit: @SECONDS@
  memory: @MEGABYTES@
