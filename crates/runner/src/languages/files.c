/* Linked into the inspected build, as C or as C++, to say where a program opens a file or is refused
   something. A failed call is silent in both languages. Streams of C++ go through these functions too.
   The runner defines MISSING_FILE, REDIRECTED_TO_FILE, REFUSED and ONLY_START above this text. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <errno.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

int dprintf(int file, const char* format, ...);
void __sanitizer_print_stack_trace(void);

void _exit(int status);

/* glibc and macOS give a constructor the arguments of main. It runs once the sanitizers have started. */
__attribute__((constructor)) static void exit_if_asked(int count, char** arguments) {
    if (count == 2 && strcmp(arguments[1], ONLY_START) == 0) _exit(0);
}

static void tell(const char* what, const char* path) {
    if (!path || strncmp(path, "/dev/", 5) == 0) return;
    dprintf(2, "\n%s%s\n", what, path);
    __sanitizer_print_stack_trace();
}

/* These are the errors with which confinement refuses a call. Returns whether it was one of them. */
static int tell_if_refused(const char* function, const char* path) {
    int error = errno;
    if (error != EACCES && error != ENETUNREACH && error != EROFS && error != EPERM) return 0;
    dprintf(2, "\n%s%s(%s): %s\n", REFUSED, function, path ? path : "", strerror(error));
    __sanitizer_print_stack_trace();
    errno = error;
    return 1;
}

static void* open_by(const char* function, const char* path, const char* mode) {
    void* file = ((void* (*)(const char*, const char*))dlsym(RTLD_NEXT, function))(path, mode);
    if (!file && !tell_if_refused(function, path)) tell(MISSING_FILE, path);
    return file;
}

static void* reopen_by(const char* function, const char* path, const char* mode, void* stream) {
    tell(REDIRECTED_TO_FILE, path);
    return ((void* (*)(const char*, const char*, void*))dlsym(RTLD_NEXT, function))(path, mode, stream);
}

void* fopen(const char* path, const char* mode) { return open_by("fopen", path, mode); }
void* fopen64(const char* path, const char* mode) { return open_by("fopen64", path, mode); }
void* freopen(const char* path, const char* mode, void* stream) { return reopen_by("freopen", path, mode, stream); }

/* On Linux, each of these takes its arguments in at most three registers. They are weak, so that a program may
   still call an array `open`, or a function `remove`. */
#ifdef __linux__
#define WATCH(function, takes_a_path)                                                              \
    __attribute__((weak)) int function(long first, long second, long third) {                      \
        int result = ((int (*)(long, long, long))dlsym(RTLD_NEXT, #function))(first, second, third); \
        if (result < 0) tell_if_refused(#function, takes_a_path ? (const char*)first : "");        \
        return result;                                                                             \
    }
WATCH(open, 1)
WATCH(creat, 1)
WATCH(mkdir, 1)
WATCH(remove, 1)
WATCH(rename, 1)
WATCH(unlink, 1)
WATCH(chmod, 1)
WATCH(utime, 1)
WATCH(socket, 0)
WATCH(kill, 0)
#endif

#ifdef __cplusplus
}
#endif
