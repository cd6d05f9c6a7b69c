name: @TITLE@
uuid: @UUID@
source: After Baekjoon Online Judge, problem @NUMBER@
source_url: https://www.acmicpc.net/problem/@NUMBER@
# The format has no value for the MIT licence, under which meltgrid's files here may be used.
# The puzzle and its samples are not meltgrid's to license.
license: unknown
limits:
  memory: @MEGABYTES@
