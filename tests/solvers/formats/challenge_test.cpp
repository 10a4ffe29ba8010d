#include "formats/challenge.h"
#include "formats/writer.h"
#include "games/any_game.h"
#include "refusal.h"
#include "test_main.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::formats;

class ChallengeTest : public QObject {
    Q_OBJECT

    static FlipState withGivenMove() {
        return {{withMoves(flip::Picture(5), std::vector<flip::Move>{{{0, 0}, 3}, {{1, 2}, 2}}),
                 {{{1, 2}, 2}}}};
    }

    /// With the check that a program would give it.
    static QByteArray forged(const QByteArray& head, const QByteArray& letters) {
        QByteArray check;
        for (int rest = qChecksum(head + letters); check.size() < 4; rest /= 32)
            check.prepend("0123456789ABCDEFGHJKMNPQRSTVWXYZ"[rest % 32]);
        return head + '-' + letters + check;
    }

private slots:
    // People keep these lines. If this fails, undo the change.
    void version1KeepsItsMeaning() {
        turrets::Panel panel(6);
        panel.place({1, 3});
        panel.setBlocked({0, 0}, true);
        for (const auto& [line, state] :
             {std::pair<QString, AnyState>("GW1F-55V9EP-5MK81C-SG", withGivenMove()),
              {"GW1T-66W26J-4G1A0R", TurretsState{{panel}}},
              {"GW1Q-478984-J47G0V-2H", QueensState{{{4, 7}, {{3, 6}}, {{1, 1}, {1, 2}}, true}}}}) {
            QCOMPARE(toChallenge(any::puzzleOf(state)), line);
            QVERIFY(read(line.toUtf8()).file == (PuzzleFile{.state = state, .mode = Mode::Play}));
        }
    }

    void everySizeComesBackFromWithinAMessage() {
        SeededRandom random(1);
        std::vector<AnyState> states;
        for (int round = 0; round < testing::rounds(60); ++round) {
            flip::Picture picture(1 + round % 2 * 63 - round % 2 * (round / 2));
            turrets::Panel panel(turrets::maxSide - round);
            queens::Puzzle board{{1 + random.below(32), 1 + random.below(32)}};
            for (int count = round * round; count > 0; --count) {
                picture.setBlack({random.below(picture.side()), random.below(picture.side())},
                                 true);
                panel.setBlocked({random.below(panel.side()), random.below(panel.side())}, true);
                const Square square{random.below(board.size.rows),
                                    random.below(board.size.columns)};
                if (count < 40)
                    board = count % 3 == 0 ? afterPinning(board, square, square)
                                           : afterForbidding(board, {&square, 1});
            }
            states.insert(states.end(),
                          {FlipState{picture}, TurretsState{{panel}}, QueensState{board}});
        }
        for (const AnyState& state : states) {
            const QString line = toChallenge(any::puzzleOf(state));
            const QString typed =
                line.toLower().replace(u'0', u'O').replace(u'1', u'l').replace("-", "\u2011\r\n");
            for (const QString& text : {"[10:42] Ann: try **" + line + "**!\n8 8\n", typed})
                QVERIFY2(read(text.toUtf8()).file.state == state, qPrintable(text));
        }
    }

    void everySlipOfALetterOrTwoIsRefused() {
        const QByteArray line =
            toChallenge(any::puzzleOf(generate({u'Q', 8}, {}).value())).toUtf8();
        for (qsizetype at = line.indexOf('-') + 1; at < line.size(); ++at) {
            if (line[at] == '-')
                continue;
            QByteArrayList slips{QByteArray(line).remove(at, 1), QByteArray(line).insert(at, '7'),
                                 line.left(at + 1)};
            for (const char letter : QByteArray("0123456789ABCDEFGHJKMNPQRSTUVWXYZ"))
                slips << QByteArray(line).replace(at, 1, &letter, 1);
            if (line[at - 1] != '-')
                slips << QByteArray(line).remove(at, 1).insert(at - 1, line[at]);
            for (const QByteArray& slip : slips)
                QVERIFY2(slip == line || refusalOf(slip).contains("typing slip"), slip);
        }
    }

    void aLineOfAnotherVersionOrWithNoPuzzleIsRefused() {
        QVERIFY(refusalOf(forged("GW2F", "Z")).contains("newer"));
        QVERIFY(refusalOf(forged("GW1X", "Z")).contains("newer"));
        SeededRandom random(2);
        int opened = 0;
        for (int round = 0; round < testing::rounds(3000); ++round) {
            QByteArray letters;
            for (int count = random.below(40); count > 0; --count)
                letters += "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[random.below(32)];
            const QByteArray line = forged(QByteArray("GW1") + "FTQ"[round % 3], letters);
            if (refusalOf(line).contains("newer"))
                continue;
            ++opened;
            QVERIFY2(read(toJson(read(line).file)).file == read(line).file, line);
        }
        QVERIFY(opened > 0);
    }

    void givenMovesAreSavedInVersion3AndNamedAsLostToText() {
        const PuzzleFile file{withGivenMove(), Saved{{{{{0, 0}, 3}}}, {1, true}}};
        QVERIFY(toJson(file).contains("\"version\": 3"));
        QVERIFY(read(toJson(file)).file == file);
        QVERIFY(droppedByContestText(file).contains("The given moves"));
    }
};

GRIDWRIGHT_TEST(ChallengeTest)
#include "challenge_test.moc"
