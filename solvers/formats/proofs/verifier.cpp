// What holds at every line: each answer against the claim that has all the choices made has no
// choice that is ruled out. A case is closed when there can be no such answer at all.

#include "formats/proofs/verifier.h"

#include "formats/file_error.h"
#include "formats/proofs/proof_rules.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace gridwright::formats {

namespace {

// An item is weighed once in a line, so no sum has more terms than there are pairs of a choice and
// an item that it serves. The largest Flip has 357,760.
constexpr std::int64_t mostTerms = 1'000'000;
static_assert(mostTerms < std::numeric_limits<std::int64_t>::max() / 4 / maxProofNumber);

class StepChecker {
    Q_DECLARE_TR_FUNCTIONS(gridwright::formats::StepChecker)

public:
    StepChecker(ProofLines& lines, const games::proofs::Claim& claim)
        : lines_(lines), givens_(claim.givens), rules_(givens_),
          allowed_(claim.needed ? *claim.needed - 1 : std::ssize(rules_.choices)),
          states_(rules_.choices.size()), timesServed_(rules_.items.size()) {
        for (const Square square : givens_.pinned)
            make(rules_.pieceOn(square));
        for (const Square square : givens_.forbidden)
            ruleOut(rules_.pieceOn(square));
    }

    qint64 run() {
        for (lines_.demand(); lines_.keyword() != "end"; lines_.demand()) {
            require(!isClosed_, QT_TR_NOOP("every case is closed, and the proof goes on"));
            step(lines_.keyword());
        }
        lines_.rest(0);
        require(isClosed_, QT_TR_NOOP("the proof ends with a case that is not closed"));
        if (lines_.advance())
            lines_.refuse(tr("%1 comes after the end"), lines_.keyword());
        return cases_;
    }

private:
    enum class State : std::uint8_t { Open, Made, RuledOut };

    void step(std::string_view keyword) {
        if (keyword == "suppose") {
            const int choice = openChoice(lines_.rest(1).front());
            supposedAt_.push_back(trail_.size());
            make(choice);
        } else if (keyword == "mirror") {
            mirror(lines_.rest(3));
        } else if (keyword == "only") {
            only(lines_.rest(2));
        } else if (keyword == "narrow") {
            narrow();
        } else if (keyword == "close") {
            close();
        } else if (keyword == "clash") {
            clash(choiceNamed(lines_.rest(1).front()));
        } else {
            lines_.refuse(tr("%1 is not a step of a proof"), keyword);
        }
    }

    void mirror(const std::vector<std::string_view>& words) {
        constexpr std::array symmetries{"t", "r", "c", "tr", "tc", "rc", "trc"};
        const std::string_view letters = words[0];
        if (std::ranges::count(symmetries, letters) == 0)
            lines_.refuse(tr("%1 is not a symmetry"), letters);
        const int from = choiceNamed(words[1]);
        const int to = openChoice(words[2]);
        const auto has = [&](char letter) {
            return letters.find(letter) != std::string_view::npos;
        };
        const BoardSize size = givens_.size;
        const auto image = [&](Square square) {
            if (has('t'))
                square = {square.column, square.row};
            return Square{has('r') ? size.rows - 1 - square.row : square.row,
                          has('c') ? size.columns - 1 - square.column : square.column};
        };
        const auto span = [&](int choice, bool mirrored) {
            const auto& [first, last, served] = rules_.choices[choice];
            const Square a = mirrored ? image(first) : first;
            const Square b = mirrored ? image(last) : last;
            return std::pair(Square{std::min(a.row, b.row), std::min(a.column, b.column)},
                             Square{std::max(a.row, b.row), std::max(a.column, b.column)});
        };

        require(!has('t') || size.rows == size.columns,
                QT_TR_NOOP("the symmetry does not fit the board"));
        for (const auto* squares : {&givens_.black, &givens_.forbidden})
            for (const Square square : *squares)
                require(std::ranges::binary_search(*squares, image(square)),
                        QT_TR_NOOP("the symmetry changes the puzzle"));
        std::vector<std::pair<Square, Square>> made;
        std::vector<std::pair<Square, Square>> images;
        for (const int choice : trail_) {
            if (states_[choice] == State::Made) {
                made.push_back(span(choice, false));
                images.push_back(span(choice, true));
            }
        }
        std::ranges::sort(made);
        std::ranges::sort(images);
        require(made == images, QT_TR_NOOP("the symmetry changes what is pinned or supposed"));
        require(states_[from] == State::RuledOut && span(from, true) == span(to, false),
                QT_TR_NOOP("this is not the image of a choice that is ruled out"));
        ruleOut(to);
    }

    void only(const std::vector<std::string_view>& words) {
        const int item = itemNamed(words[0]);
        const int choice = openChoice(words[1]);
        const auto isOther = [&](int server) {
            return server != choice && states_[server] == State::Open;
        };
        const std::vector<int>& servers = rules_.items[item].servers;
        require(isWanting(item) && std::ranges::count(servers, choice) != 0 &&
                    std::ranges::none_of(servers, isOther),
                QT_TR_NOOP("this choice is not forced"));
        make(choice);
    }

    void narrow() {
        const std::int64_t least = weigh();
        const std::int64_t others = mostCollectedBy(left() - 1);
        for (int choice = 0; choice < std::ssize(states_); ++choice)
            if (collected_[choice] + others < least)
                ruleOut(choice);
    }

    void close() {
        const std::int64_t least = weigh();
        const std::int64_t most = mostCollectedBy(left());
        if (left() >= 0 && most >= least)
            throw UnsoundProof(tr("the case is not closed: the choices left may collect %1, and "
                                  "need only %2")
                                   .arg(most)
                                   .arg(least),
                               lines_.number());
        endCase();
    }

    void clash(int choice) {
        const auto clashes = [&](int other) {
            return states_[other] == State::Made && rules_.clash(choice, other);
        };
        require(states_[choice] == State::Made &&
                    (std::ranges::binary_search(givens_.forbidden, rules_.choices[choice].first) ||
                     std::ranges::any_of(trail_, clashes)),
                QT_TR_NOOP("there is no clash here"));
        endCase();
    }

    /// Finds what each choice collects, and returns the least that the rest of an answer does.
    qint64 weigh() {
        collected_.assign(states_.size(), 0);
        std::vector<bool> isWeighed(rules_.items.size());
        std::int64_t least = 0;
        for (const std::string_view word : lines_.rest()) {
            const std::size_t equals = word.find('=');
            const std::size_t slash = std::min(word.find('/'), word.size());
            if (equals >= slash)
                lines_.refuse(tr("%1 is not a weight"), word);
            const int item = itemNamed(word.substr(0, equals));
            const std::int64_t weight =
                lines_.numberIn(word.substr(equals + 1, slash - equals - 1), 0, maxProofNumber);
            const int leader = slash < word.size() ? choiceNamed(word.substr(slash + 1)) : -1;
            require(!isWeighed[item], QT_TR_NOOP("an item is weighed twice"));
            require(leader < 0 ? isWanting(item) : rules_.toggles && !isWanting(item),
                    QT_TR_NOOP("an item has a kind of weight that it may not have"));
            isWeighed[item] = true;
            for (const int server : rules_.items[item].servers)
                collected_[server] += server == leader ? -weight : weight;
            least += leader < 0 ? weight : 0;
        }
        return least;
    }

    std::int64_t mostCollectedBy(std::int64_t count) const {
        std::vector<std::int64_t> gains;
        for (std::size_t choice = 0; choice < states_.size(); ++choice)
            if (states_[choice] == State::Open && collected_[choice] > 0)
                gains.push_back(collected_[choice]);
        const auto end = gains.begin() + std::clamp<std::int64_t>(count, 0, std::ssize(gains));
        std::nth_element(gains.begin(), end, gains.end(), std::greater());
        return std::accumulate(gains.begin(), end, std::int64_t{0});
    }

    void endCase() {
        ++cases_;
        isClosed_ = supposedAt_.empty();
        if (isClosed_)
            return;
        const int supposed = trail_[supposedAt_.back()];
        for (; trail_.size() > supposedAt_.back(); trail_.pop_back()) {
            if (states_[trail_.back()] == State::Made)
                count(trail_.back(), -1);
            states_[trail_.back()] = State::Open;
        }
        supposedAt_.pop_back();
        ruleOut(supposed);
    }

    void make(int choice) {
        if (states_[choice] == State::Open)
            trail_.push_back(choice);
        states_[choice] = State::Made;
        count(choice, 1);
        for (int other = 0; rules_.exclusive && other < std::ssize(states_); ++other)
            if (rules_.clash(choice, other))
                ruleOut(other);
    }

    void ruleOut(int choice) {
        if (states_[choice] != State::Open)
            return;
        states_[choice] = State::RuledOut;
        trail_.push_back(choice);
    }

    void count(int choice, int change) {
        made_ += change;
        for (const int item : rules_.choices[choice].served)
            timesServed_[item] += change;
    }

    std::int64_t left() const { return allowed_ - made_; }

    bool isWanting(int item) const {
        return rules_.toggles ? rules_.items[item].wantingAtFirst == (timesServed_[item] % 2 == 0)
                              : timesServed_[item] == 0;
    }

    int itemNamed(std::string_view name) const {
        const std::optional<int> item = rules_.itemNamed(name);
        if (!item)
            lines_.refuse(tr("%1 is not an item of this puzzle"), name);
        return *item;
    }

    int choiceNamed(std::string_view name) const {
        const std::optional<int> choice = rules_.choiceNamed(name);
        if (!choice)
            lines_.refuse(tr("%1 is not a choice of this puzzle"), name);
        return *choice;
    }

    int openChoice(std::string_view name) const {
        const int choice = choiceNamed(name);
        require(states_[choice] == State::Open,
                QT_TR_NOOP("this choice is already made or ruled out"));
        return choice;
    }

    void require(bool holds, const char* fault) const {
        if (!holds)
            throw UnsoundProof(tr(fault), lines_.number());
    }

    ProofLines& lines_;
    const games::proofs::Givens& givens_;
    const ProofRules rules_;
    const std::int64_t allowed_; ///< The most choices in an answer against the claim.
    std::vector<State> states_;
    std::vector<int> timesServed_;
    std::vector<int> trail_;              ///< The choices that are not open, oldest first.
    std::vector<std::size_t> supposedAt_; ///< Where each open case starts on the trail.
    std::vector<std::int64_t> collected_;
    int made_ = 0;
    qint64 cases_ = 0;
    bool isClosed_ = false;
};

} // namespace

qint64 verifySteps(ProofLines& lines, const games::proofs::Claim& claim) {
    return StepChecker(lines, claim).run();
}

} // namespace gridwright::formats
