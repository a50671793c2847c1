Color Rgb(uint hex) { return Color((hex >> 16) / 255.0f, (hex >> 8 & 255) / 255.0f, (hex & 255) / 255.0f, 1); }

const Color kStone = Rgb(0x6d708c);
const Color kMist = Rgb(0xa6adc0);
const Color kChalk = Rgb(0xf1eee2);
const Color kSky = Rgb(0x6eb2e0);
const Color kPine = Rgb(0x1c4a44);
const Color kGrass = Rgb(0x7cbc54);
const Color kRed = Rgb(0xd03e42);
const Color kGold = Rgb(0xfcd054);
