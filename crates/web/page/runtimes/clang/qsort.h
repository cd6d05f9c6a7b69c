/* Takes the place of this library's qsort, so that a program sorts as it does on the judge.

   The judge's qsort is a merge sort. It keeps ties in their order, and asks only whether a comparison is above
   zero, so a comparison such as `a > b` works there. Many programs lean on both. */
#pragma once

#ifdef __cplusplus
extern "C"
#endif
__attribute__((used)) void qsort(void* items, __SIZE_TYPE__ count, __SIZE_TYPE__ size,
                                 int (*compare)(const void*, const void*)) {
    if (count < 2) return;
    char *left = (char*)items, *middle = left + count / 2 * size, *right = middle, *end = left + count * size;
    qsort(left, count / 2, size, compare);
    qsort(right, count - count / 2, size, compare);
    char *merged = (char*)__builtin_malloc(count * size), *next = merged;
    for (; left < middle; next += size) {
        char** from = right < end && compare(left, right) > 0 ? &right : &left;
        __builtin_memcpy(next, *from, size);
        *from += size;
    }
    /* What remains of the right half is in its place already. */
    __builtin_memcpy(items, merged, next - merged);
    __builtin_free(merged);
}
