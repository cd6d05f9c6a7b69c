name: @TITLE@
uuid: @UUID@
author: The meltgrid authors
source: After Baekjoon Online Judge, problem @NUMBER@
source_url: https://www.acmicpc.net/problem/@NUMBER@
license: permission
rights_owner: The meltgrid authors
limits:
  memory: @MEGABYTES@
