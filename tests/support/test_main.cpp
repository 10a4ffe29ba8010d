#include "test_main.h"

#include <QFileInfo>

#include <cstdio>
#include <map>

namespace gridwright::testing {

namespace {

std::map<QString, Runner>& runners() {
    static std::map<QString, Runner> all;
    return all;
}

} // namespace

bool enrol(const char* file, Runner runner) {
    return runners().emplace(QFileInfo(file).fileName().remove("_test.cpp"), runner).second;
}

bool isSanitized() {
#ifdef GRIDWRIGHT_SANITIZED
    return true;
#else
    return false;
#endif
}

int rounds(int usual) {
    return isSanitized() ? (usual + 9) / 10 : usual;
}

} // namespace gridwright::testing

int main(int argc, char** argv) {
    const auto& runners = gridwright::testing::runners();
    if (const auto named = runners.find(argc > 1 ? argv[1] : ""); named != runners.end()) {
        argv[1] = argv[0];
        return named->second(argc - 1, argv + 1);
    }
    std::fputs("Name a test:\n", stderr);
    for (const auto& [name, runner] : runners)
        std::fprintf(stderr, "  %s\n", qPrintable(name));
    return 2;
}
