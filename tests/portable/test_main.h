#pragma once

// Stands in for tests/support/test_main.h where there is no Qt to link, with as much of Qt Test as
// the library's tests use.

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <string>

struct QObject {};

namespace QTest {
bool currentTestFailed();
}

namespace gridwright::testing {

/// Few, since an emulator is slow.
inline int rounds(int usual) {
    return (usual + 9) / 10;
}

bool enrol(const char* subject, void (*runAll)());
void run(const char* name, const std::function<void()>& test);
bool holds(bool condition, const char* what, const char* file, int line);

} // namespace gridwright::testing

#define Q_OBJECT                                                                                   \
public:                                                                                            \
    static void runAll();                                                                          \
                                                                                                   \
private:
#define slots
#define GRIDWRIGHT_TEST(Test)

#define QVERIFY2(condition, what)                                                                  \
    do {                                                                                           \
        if (!gridwright::testing::holds(static_cast<bool>(condition), what, __FILE__, __LINE__))   \
            return;                                                                                \
    } while (false)
#define QVERIFY(condition) QVERIFY2(condition, #condition)
#define QCOMPARE(actual, expected) QVERIFY(std::equal_to()(actual, expected))
#define QVERIFY_THROWS_EXCEPTION(Exception, ...)                                                   \
    do {                                                                                           \
        try {                                                                                      \
            static_cast<void>(__VA_ARGS__);                                                        \
            QVERIFY2(false, "did not throw");                                                      \
        } catch (const Exception&) {                                                               \
        }                                                                                          \
    } while (false)
