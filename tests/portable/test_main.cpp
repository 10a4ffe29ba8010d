#include "test_main.h"

#include <cstdio>

namespace {

int failures = 0;
int earlierFailures = 0;

std::map<std::string, void (*)()>& subjects() {
    static std::map<std::string, void (*)()> all;
    return all;
}

} // namespace

bool QTest::currentTestFailed() {
    return failures > earlierFailures;
}

namespace gridwright::testing {

bool enrol(const char* subject, void (*runAll)()) {
    return subjects().emplace(subject, runAll).second;
}

void run(const char* name, const std::function<void()>& test) {
    earlierFailures = failures;
    test();
    std::fprintf(stderr, "%s: %s\n", QTest::currentTestFailed() ? "FAIL" : "PASS", name);
}

bool holds(bool condition, const char* what, const char* file, int line) {
    if (!condition) {
        ++failures;
        std::fprintf(stderr, "%s:%d: %s\n", file, line, what);
    }
    return condition;
}

} // namespace gridwright::testing

int main(int argc, char** argv) {
    if (argc != 2 || !subjects().contains(argv[1]))
        return 2;
    subjects()[argv[1]]();
    return failures == 0 ? 0 : 1;
}
