// scanner FILE MILLISECONDS does as a virus scanner: it holds FILE open, so that it cannot be replaced.
// It says when it has the file, and lets go that long after Sightline has begun to write.

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(int count, char **arguments) {
    HANDLE file = CreateFileA(arguments[1], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return 1;
    puts("holding");
    fflush(stdout);
    WIN32_FIND_DATAA found;
    for (int tries = 0; FindFirstFileA("*.part", &found) == INVALID_HANDLE_VALUE; tries++) {
        if (tries > 6000) return 1;
        Sleep(10);
    }
    Sleep(atoi(arguments[2]));
    return 0;
}
