/* Misbehaves as its first argument says, on Unix and on Windows. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#define REST(milliseconds) Sleep(milliseconds)
#else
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

/* Adds a byte to the file `pulse` for a minute, which shows that it is alive. */
static void beat(void) {
    for (int beats = 0; beats < 3000; ++beats) {
        FILE* pulse = fopen("pulse", "a");
        if (pulse) fputc('.', pulse), fclose(pulse);
        REST(20);
    }
    exit(0);
}

static void leave_a_child(const char* self) {
    remove("pulse");
#ifdef _WIN32
    /* `self` has lost the letters that the code page lacks. */
    wchar_t path[MAX_PATH];
    GetModuleFileNameW(NULL, path, MAX_PATH);
    if (_wspawnl(_P_DETACH, path, L"stunts", L"beat", NULL) < 0) exit(4);
#else
    if (!fork()) setsid(), execl(self, "stunts", "beat", (char*)NULL);
#endif
    FILE* pulse;
    while (!(pulse = fopen("pulse", "r"))) REST(5);
    fclose(pulse);
}

int main(int count, char** words) {
    for (int word = 1; word < count; ++word) {
        const char* stunt = words[word];
        if (!strcmp(stunt, "beat")) beat();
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
