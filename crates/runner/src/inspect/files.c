/* Linked into the inspected build, as C or as C++, to say where a program opens a file. A failed
   open is silent in both languages. Streams of C++ go through these functions too. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

int dprintf(int file, const char* format, ...);
void __sanitizer_print_stack_trace(void);

static void tell(const char* what, const char* path) {
    if (!path || strncmp(path, "/dev/", 5) == 0) return;
    dprintf(2, "\nmeltgrid: %s: %s\n", what, path);
    __sanitizer_print_stack_trace();
}

static void* open_by(const char* function, const char* path, const char* mode) {
    void* file = ((void* (*)(const char*, const char*))dlsym(RTLD_NEXT, function))(path, mode);
    if (!file) tell("missing file", path);
    return file;
}

static void* reopen_by(const char* function, const char* path, const char* mode, void* stream) {
    tell("redirected to file", path);
    return ((void* (*)(const char*, const char*, void*))dlsym(RTLD_NEXT, function))(path, mode, stream);
}

void* fopen(const char* path, const char* mode) { return open_by("fopen", path, mode); }
void* fopen64(const char* path, const char* mode) { return open_by("fopen64", path, mode); }
void* freopen(const char* path, const char* mode, void* stream) { return reopen_by("freopen", path, mode, stream); }

#ifdef __cplusplus
}
#endif
