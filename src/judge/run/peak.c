/* peak FILE COMMAND...: runs COMMAND, and adds its peak memory in KiB to FILE.
 *
 * It stands in for GNU `time` where that is missing, and reports in the same words. Looking at a
 * running program cannot replace it: a brief peak falls between two looks. */
#define _DEFAULT_SOURCE /* For wait4. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char **words) {
    if (count < 3) return 125;
    pid_t child = fork();
    if (child == 0) {
        execvp(words[2], words + 2);
        perror(words[2]);
        return 127;
    }

    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) return 125;
    long kib = usage.ru_maxrss;
#ifdef __APPLE__
    kib /= 1024; /* macOS counts bytes. */
#endif

    FILE *report = fopen(words[1], "a");
    if (!report) return 125;
    if (WIFSIGNALED(status)) fprintf(report, "Command terminated by signal %d\n", WTERMSIG(status));
    fprintf(report, "%ld\n", kib);
    fclose(report);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}
