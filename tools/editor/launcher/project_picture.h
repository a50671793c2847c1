#pragma once

#include <string>

// The picture on a recent project's card. It is kept in the state folder, and never in the project.
namespace pinion::editor {

class Editor;

std::string ProjectPictureFile(const std::string& folder);
/// Of the scene in front, as its camera starts. A failure leaves the last picture.
void KeepProjectPicture(Editor& editor);

} // namespace pinion::editor
