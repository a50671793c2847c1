#include "tools/first_release.h"

#include <filesystem>

namespace pinion::test {

FirstRelease::FirstRelease() { files.CopyFrom("tests/formats/1"); }

Outcome FirstRelease::Play(const std::vector<std::string>& more, const std::function<void()>& inChild) const {
    std::vector<std::string> arguments = {"run",
                                          game,
                                          "--headless",
                                          "--steps",
                                          "30",
                                          "--input",
                                          files.Path("play.input"),
                                          "--save-dir",
                                          files.Path("player")};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return RunningPinion(arguments, "", inChild).Finish();
}

Outcome FirstRelease::Check(const std::function<void()>& inChild) const {
    return RunningPinion({"check", game}, "", inChild).Finish();
}

void FirstRelease::Edit(std::string_view file, std::string_view from, std::string_view to) const {
    std::string text = files.Read(file);
    EXPECT_THAT(text, testing::HasSubstr(std::string(from))) << file;
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    files.Write(file, text);
}

void FirstRelease::Rename(std::string_view from, std::string_view to) const {
    std::filesystem::rename(files.Path(from), files.Path(to));
}

std::string ReportAndHash(const Outcome& outcome) {
    std::string out = outcome.out;
    if (const size_t timing = out.find("\"ms_per_step\""); timing != std::string::npos)
        out.erase(timing, out.find(',', timing) - timing);
    if (const size_t timing = out.find("\"ms_per_frame\""); timing != std::string::npos)
        out.erase(timing, out.find('}', timing) - timing);
    return out + outcome.err;
}

testing::Matcher<Outcome> IsRefusal(const std::string& cause) {
    return testing::AllOf(testing::Field("status", &Outcome::status, 1),
                          testing::Field("err", &Outcome::err, testing::HasSubstr(cause)));
}

} // namespace pinion::test
