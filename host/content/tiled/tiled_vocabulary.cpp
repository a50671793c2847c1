#include "content/tiled/tiled_vocabulary.h"

#include "content/xml_reading.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <map>

namespace pinion {
namespace {

constexpr size_t kMostUnknownNames = 50;

struct TiledWords {
    /// Elements that share a line take all that it lists.
    std::string_view elements;
    std::string_view attributes;
    std::string_view children = {};
};

constexpr TiledWords kTiledWords[] = {
    {"map",
     "version tiledversion class orientation renderorder compressionlevel width height tilewidth tileheight skewx "
     "skewy hexsidelength staggeraxis staggerindex parallaxoriginx parallaxoriginy backgroundcolor nextlayerid "
     "nextobjectid infinite",
     "properties editorsettings tileset"},
    {"map group", "", "layer objectgroup imagelayer group"},
    {"layer objectgroup imagelayer group",
     "id name class x y width height opacity visible locked tintcolor offsetx offsety parallaxx parallaxy mode",
     "properties"},
    {"layer", "startx starty", "data"},
    {"objectgroup", "color draworder", "object"},
    {"imagelayer", "repeatx repeaty", "image"},
    {"data", "encoding compression", "tile chunk"},
    {"chunk", "x y width height", "tile"},
    {"object", "id name type class x y width height rotation opacity gid visible template",
     "properties ellipse capsule point polygon polyline text"},
    {"polygon polyline", "points"},
    {"text", "fontfamily pixelsize wrap color bold italic underline strikeout kerning halign valign"},
    {"tileset",
     "version tiledversion firstgid source name class tilewidth tileheight spacing margin tilecount columns "
     "backgroundcolor objectalignment tilerendersize fillmode",
     "properties editorsettings image tileoffset grid terraintypes wangsets transformations tile"},
    {"tileoffset", "x y"},
    {"grid", "orientation width height"},
    {"image", "format id source trans width height", "data"},
    {"tile", "id gid type class terrain probability x y width height", "properties image objectgroup animation"},
    {"animation", "", "frame"},
    {"frame", "tileid duration"},
    {"transformations", "hflip vflip rotate preferuntransformed"},
    {"terraintypes", "", "terrain"},
    {"wangsets", "", "wangset"},
    {"wangset", "name class type tile", "properties wangcolor wangedgecolor wangcornercolor wangtile"},
    {"terrain wangcolor wangedgecolor wangcornercolor", "name class color tile probability", "properties"},
    {"wangtile", "tileid wangid hflip vflip dflip"},
    {"properties", "", "property"},
    {"property item", "name type propertytype value", "properties item"},
    {"template", "version tiledversion", "tileset object"},
    {"world", "onlyshowadjacentmaps gridwidth gridheight", "properties place pattern"},
    {"place", "filename x y width height"},
    {"pattern", "regexp multiplierx multipliery offsetx offsety mapwidth mapheight"}};

class UnknownNames {
public:
    explicit UnknownNames(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    void Check(const XmlElement& element) {
        if (element.Is("editorsettings")) return;
        Verdicts& verdicts = verdicts_[element.name];
        for (const XmlAttribute& attribute : element.attributes) {
            if (!IsXmlToolAttribute(attribute)) Judge(verdicts[0], element, attribute.name, false, attribute.position);
        }
        for (const XmlElement& child : element.children) {
            if (Judge(verdicts[1], element, child.name, true, child.position)) Check(child);
        }
    }

private:
    /// Whether each name is known, as an attribute and as a child.
    using Verdicts = std::array<std::map<std::string_view, bool>, 2>;

    bool Judge(std::map<std::string_view, bool>& verdicts, const XmlElement& owner, std::string_view name, bool isChild,
               SourcePosition position) {
        const auto [verdict, isNew] = verdicts.try_emplace(name);
        if (!isNew) return verdict->second;
        verdict->second = std::ranges::any_of(kTiledWords, [&](const TiledWords& words) {
            return HasWord(words.elements, ToLower(owner.name)) &&
                   HasWord(isChild ? words.children : words.attributes, ToLower(name));
        });
        if (!verdict->second && ++reported_ <= kMostUnknownNames) {
            diagnostics_.Warning(position,
                                 fmt::format("'{}' has no effect: in Tiled 1.12, no {} has it{}", name, owner.name,
                                             reported_ < kMostUnknownNames ? "" : "; no more are listed"));
        }
        return verdict->second;
    }

    Diagnostics& diagnostics_;
    std::map<std::string_view, Verdicts> verdicts_;
    size_t reported_ = 0;
};

} // namespace

void ReportUnknownToTiled(const XmlElement& root, Diagnostics& diagnostics) { UnknownNames(diagnostics).Check(root); }

} // namespace pinion
