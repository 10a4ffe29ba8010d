#pragma once

#include <QTest>

#include <type_traits>

/// A folder's tests are one program, which saves reading Qt's headers once for each. Its first
/// argument names the test, as in `flip_tests fewest`, and the rest go to Qt Test.
namespace gridwright::testing {

using Runner = int (*)(int argc, char** argv);

bool enrol(const char* file, Runner runner);

bool isSanitized();
/// How many rounds a seeded loop runs: `usual`, or a tenth of it under the slow sanitizers.
int rounds(int usual);

template <typename Test, typename Application>
int run(int argc, char** argv) {
    const Application application(argc, argv);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace gridwright::testing

#ifdef QT_WIDGETS_LIB
#include <QApplication>
#define GRIDWRIGHT_TEST_APPLICATION QApplication
#else
#define GRIDWRIGHT_TEST_APPLICATION QCoreApplication
#endif

/// Ends each SUBJECT_test.cpp, before the line that includes its moc file.
#define GRIDWRIGHT_TEST(Test)                                                                      \
    [[maybe_unused]] const bool enrolled##Test = gridwright::testing::enrol(                       \
        __FILE__, gridwright::testing::run<Test, GRIDWRIGHT_TEST_APPLICATION>);
