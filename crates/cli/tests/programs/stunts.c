/* Misbehaves as its first argument says, on Unix and on Windows. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#define REST(milliseconds) Sleep(milliseconds)
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#define REST(milliseconds) usleep(1000 * (milliseconds))
#endif

static int recurse(volatile char* outer) {
    volatile char frame[4096];
    frame[0] = *outer;
    return frame[0] ? 0 : recurse(frame) + frame[1];
}

#ifdef _WIN32
/* Windows ends an overflow like this by itself. Wine 8 loses the code. */
static LONG WINAPI end_with_its_code(EXCEPTION_POINTERS* exception) {
    return TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
}
#endif

static int overflow(void) {
#ifdef _WIN32
    ULONG room = 1 << 16;
    SetThreadStackGuarantee(&room);
    AddVectoredExceptionHandler(1, end_with_its_code);
#endif
    return recurse("");
}

/* Holds a shared lock on the file `alive` until it dies. Unless it is killed, it leaves `survived`. */
static void linger(void) {
#ifdef _WIN32
    OVERLAPPED from_the_start = {0};
    HANDLE alive = CreateFileA("alive", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (!LockFileEx(alive, 0, 0, 1, 0, &from_the_start)) exit(5);
#else
    if (flock(open("alive", O_RDONLY), LOCK_SH)) exit(5);
#endif
    fclose(fopen("ready", "w"));
    for (int seconds = 0; seconds < 120; ++seconds) REST(1000);
    fclose(fopen("survived", "w"));
    exit(0);
}

static void leave_a_child(const char* self) {
    remove("ready");
#ifdef _WIN32
    /* `self` has lost the letters that the code page lacks. */
    wchar_t path[MAX_PATH];
    GetModuleFileNameW(NULL, path, MAX_PATH);
    if (_wspawnl(_P_DETACH, path, L"stunts", L"linger", NULL) < 0) exit(4);
#else
    if (!fork()) setsid(), execl(self, "stunts", "linger", (char*)NULL);
#endif
    FILE* ready;
    while (!(ready = fopen("ready", "r"))) REST(5);
    fclose(ready);
}

int main(int count, char** words) {
    for (int word = 1; word < count; ++word) {
        const char* stunt = words[word];
        if (!strcmp(stunt, "linger")) linger();
        if (!strcmp(stunt, "child")) leave_a_child(words[0]);
        if (!strcmp(stunt, "crash")) return *(volatile int*)(size_t)(count - 2);
        if (!strcmp(stunt, "recurse")) return overflow();
        if (!strcmp(stunt, "fail")) return 3;
        while (!strcmp(stunt, "sleep")) REST(500);
        while (!strcmp(stunt, "flood")) puts("0");
        while (!strcmp(stunt, "grow")) {
            char* volatile block = malloc(1 << 20);
            memset(block, 1, 1 << 20);
            REST(1);
        }
    }
    puts("0");
    return 0;
}
