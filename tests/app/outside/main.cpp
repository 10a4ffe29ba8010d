#include <gridwright/queens.h>

#include <iostream>

int main() {
    using namespace gridwright;
    const queens::Result result = queens::solve({.size = {8, 8}}, queens::Goal::Count);
    std::cout << result.best.size() << " queens, in " << result.total << " ways\n";
    return result.outcome == Outcome::Proved ? 0 : 1;
}
