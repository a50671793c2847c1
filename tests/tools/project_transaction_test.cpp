#include "project/transaction.h"
#include "support/errors.h"
#include "tools/project_install.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

namespace pinion::test {
namespace {

class TransactionTest : public testing::Test {
protected:
    TransactionTest() { Reset(); }

    void Reset() const {
        std::filesystem::remove_all(folder.Path());
        folder.Write("a.xml", "old a");
        folder.Write("sub/b.xml", "old b");
    }

    // Calls `interrupt` before the write with this number.
    void Commit(int at, const std::function<void()>& interrupt) const {
        project::Transaction transaction{Folder(folder.Path())};
        transaction.beforeWrite = [&] {
            if (at-- == 0) interrupt();
        };
        transaction.Commit({{{"a.xml", "new a"}, {"new/deep/c.as", "new c"}, {"sub/b.xml", "new b"}}, {}});
    }

    void CommitAndDie(int at, int signal) const {
        const pid_t child = fork();
        if (child == 0) {
            Commit(at, [signal] { raise(signal); });
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        EXPECT_TRUE(WIFSIGNALED(status)) << at;
    }

    // Two old copies, three new files and the list; then three renames.
    static constexpr int kStagingWrites = 6;
    static constexpr int kWrites = 9;
    const std::map<std::string, std::string> before = {{"a.xml", "old a"}, {"sub", "/"}, {"sub/b.xml", "old b"}};
    const std::map<std::string, std::string> after = {{"a.xml", "new a"},     {"sub", "/"},
                                                      {"sub/b.xml", "new b"}, {"new", "/"},
                                                      {"new/deep", "/"},      {"new/deep/c.as", "new c"}};
    TempFolder folder;
};

TEST_F(TransactionTest, AFailureAtEachWriteLeavesEveryByte) {
    const auto fail = [] { Fail("cannot write: No space left on device"); };
    for (int at = 0; at < kWrites; at++) {
        EXPECT_THAT(ErrorOf([&] { Commit(at, fail); }), testing::HasSubstr("no file was changed")) << at;
        EXPECT_EQ(EverythingIn(folder.Path()), before) << at;
    }
    Commit(kWrites, fail);
    EXPECT_EQ(EverythingIn(folder.Path()), after);
}

TEST_F(TransactionTest, AKillAtEachWriteEndsAsAllOrNone) {
    for (int at = 0; at < kWrites; at++) {
        Reset();
        CommitAndDie(at, SIGKILL);
        const project::Transaction next{Folder(folder.Path())};
        EXPECT_EQ(EverythingIn(folder.Path()), at < kStagingWrites ? before : after) << at;
    }
}

TEST_F(TransactionTest, ARequestToStopWaitsUntilAllIsWritten) {
    CommitAndDie(kWrites - 1, SIGTERM);
    EXPECT_EQ(EverythingIn(folder.Path()), after);
}

TEST_F(TransactionTest, FinishingKeepsAnEditMadeSinceTheKill) {
    CommitAndDie(kStagingWrites + 1, SIGKILL);
    folder.Write("sub/b.xml", "edited");
    const project::Transaction next{Folder(folder.Path())};
    EXPECT_EQ(folder.Read("sub/b.xml"), "edited");
    EXPECT_EQ(folder.Read("new/deep/c.as"), "new c");
}

TEST_F(TransactionTest, KeepsPermissionsAndLinks) {
    namespace fs = std::filesystem;
    constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
    fs::rename(folder.Path("a.xml"), folder.Path("real.xml"));
    fs::permissions(folder.Path("real.xml"), kPrivate);
    fs::create_symlink("real.xml", folder.Path("a.xml"));
    Commit(-1, {});
    EXPECT_EQ(folder.Read("real.xml"), "new a");
    EXPECT_EQ(fs::status(folder.Path("real.xml")).permissions(), kPrivate);
}

} // namespace
} // namespace pinion::test
