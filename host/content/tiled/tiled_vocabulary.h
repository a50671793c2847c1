#pragma once

#include "content/xml_document.h"

namespace pinion {

/// Warns of each element and attribute that Tiled 1.12 does not write, at the first place where the file has it.
void ReportUnknownToTiled(const XmlElement& root, Diagnostics& diagnostics);

} // namespace pinion
