#include "platform/sfml/sfml_messages.h"

#include <SFML/System/Err.hpp>

namespace pinion {

void SilenceSfml() { sf::err().rdbuf(nullptr); }

} // namespace pinion
