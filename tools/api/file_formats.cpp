// Nodes and components come from their descriptions. The other formats have readers of their own, and a test holds
// these tables to them.
#include "api/file_formats.h"

#include "anim/ease.h"
#include "content/picture_settings.h"
#include "content/template_fields.h"
#include "reflect/describer.h"
#include "world/node_fields.h"
#include "world/prefab.h"

#include <map>

namespace pinion::api {
namespace {

constexpr Type kBool{Kind::Bool};
constexpr Type kInt{Kind::Int};
constexpr Type kFloat{Kind::Float};
constexpr Type kVec2{Kind::Vec2};
constexpr Type kText{Kind::Text};
constexpr Type kPath{Kind::Node};

FormatAttribute Required(std::string_view name, Type type, std::string_view doc) {
    return {name, type, std::string(kRequired), doc};
}

FormatAttribute VersionAttribute() { return {"Version", kInt, "1", "Of the format. A newer one is refused."}; }
FormatAttribute MigrationAttribute() {
    return {"Migration", kInt, "", "The last step of migrations.xml that it has had; by default, that of project.xml."};
}

FileFormat ProjectFormat() {
    const FormatAttribute name = Required("Name", kText, "One word, by which scripts ask for it.");
    return {
        "project.xml",
        {{"Project",
          "The settings of a game.",
          {VersionAttribute(),
           Required("Start", kText, "The first scene."),
           {"Name", kText, "", "The game's name; by default the folder's."},
           {"Id", kText, "",
            "Names the folder of the players' saved games; by default `Name` does. `pinion new` makes one up."},
           {"SavesFrom", kText, "", "The game's earlier `Id` or `Name`, whose saved games each player keeps."},
           {"Icon", kText, "", "A picture for the game's window, its program on Windows and its tab in a browser."},
           {"Migration", kInt, "0",
            "The last step that `pinion migrate` wrote into every file. A file with no number is newer than that."},
           {"Players", kInt, "1", "How many can play together, from 1 to 4."},
           {"FixedRate", kFloat, "60", "Fixed steps in a second, from 1 to 1000."},
           {"Gravity", kVec2, "0 20", "In m/s²."},
           {"Window", kVec2, "1280 720", "The window's first size in pixels."},
           {"Resolution", kVec2, "", "Fixes the visible area, which is scaled to the window."},
           {"Stretch", TypeOf<Stretch>(), "",
            "How the visible area fills the window. By default `integer` for small pixel art, and else `fit`."},
           {"Filter", TypeOf<TextureFilter>(), "nearest", "`linear` smooths every texture, with mipmaps."},
           {"PixelsPerUnit", kFloat, "32", "Pixels in a metre."},
           {"Persistent", kText, "",
            "Prefabs whose nodes outlive every scene and are ready first, parted by spaces or commas."},
           {"Font", kText, "", "The font of all text that names none."},
           {"BoldFont", kText, "", "Its font for `[b]`."},
           {"FallbackFonts", kText, "",
            "Fonts for the characters that a text's own lacks, best first, parted by spaces or commas."},
           {"Theme", kText, "", "A prefab whose `<Theme>` applies to every widget."},
           {"Locale", kText, "en", "The language that the project's texts are written in."}},
          {"Input", "Export", "Texture", "Texts"}},
         {"Texts",
          "Says where `pinion texts` finds the texts that players read.",
          {{"File", kText, "", "A JSON or XML data file that has some."},
           {"Keys", kText, "", "The members, attributes and elements that hold them, parted by spaces."},
           {"From", kText, "", "The only scenes, prefabs and scripts to search: files, folders and patterns."}}},
         {"Texture",
          "Settings for some pictures. Of several that cover one, the last wins.",
          {Required("Path", kText, "A file, a folder, or a pattern with `*` and `?`."),
           {"Filter", TypeOf<TextureFilter>(), "", "In place of the project's."},
           {"NormalMap", kText, "", "A picture with the same layout, which says how the surface faces the light."}}},
         {"Export",
          "Adjusts what an export takes. Each is a list of files, folders and patterns with `*`, `**` and `?`.",
          {{"Include", kText, "", "What goes although the game does not name it."},
           {"Exclude", kText, "", "What stays home although its folder is named or included."}}},
         {"Input", "The actions that scripts read.", {}, {"Input.Button", "Input.Axis", "Input.Keys"}},
         {"Input.Keys",
          "The keys of another player on the same keyboard.",
          {Required("Player", kInt, "From 1. The keys of player 0 are those on the actions themselves.")},
          {"Keys.Button", "Keys.Axis"}},
         {"Keys.Button", "That player's keys for a button.", {name, {"Keys", kText, "", "Keys and mouse buttons."}}},
         {"Keys.Axis",
          "That player's keys for an axis.",
          {name,
           {"Negative", kText, "", "Keys and mouse buttons for -1."},
           {"Positive", kText, "", "Keys and mouse buttons for 1."}}},
         {"Input.Button",
          "An action that is held or not.",
          {name, {"Keys", kText, "", "Keys and mouse buttons."}, {"Gamepad", kText, "", "Gamepad buttons."}}},
         {"Input.Axis",
          "An action that runs from -1 to 1.",
          {name,
           {"Negative", kText, "", "Keys and mouse buttons for -1."},
           {"Positive", kText, "", "Keys and mouse buttons for 1."},
           {"Gamepad", kText, "", "Gamepad axes."},
           {"GamepadNegative", kText, "", "Gamepad buttons for -1."},
           {"GamepadPositive", kText, "", "Gamepad buttons for 1."},
           {"DeadZone", kFloat, "0.2", "How far a stick can lean any way and still count as centred."}}}}};
}

FileFormat SceneFormat(const Registry& registry) {
    const Description& described = DescriptionOf<NodeFields>();
    const NodeTemplate blank;
    const std::map<std::string_view, Value> defaults = {{"Position", blank.position},
                                                        {"Rotation", blank.rotation},
                                                        {"Scale", blank.scale},
                                                        {"Enabled", blank.enabled},
                                                        {"Unscaled", blank.unscaled}};
    FormatElement node{"Node", described.doc, {}, registry.ComponentNames()};
    node.children.emplace_back("Node");
    for (const Field& field : described.fields) {
        if (!TemplateFields::IsNodeField(field.name)) continue;
        FormatAttribute& attribute = node.attributes.emplace_back(AttributeOf(field));
        if (defaults.contains(field.name)) attribute.fallback = FormatValue(field.type, defaults.at(field.name));
    }
    node.attributes.push_back({"Prefab", kText, "", "Makes it an instance of this file, which it may override."});
    return {"Scenes and prefabs",
            {{"Scene", "A level or a screen.", {VersionAttribute(), MigrationAttribute()}, {"Node"}},
             {"Prefab", "One node to place or spawn many times.", {VersionAttribute(), MigrationAttribute()}, {"Node"}},
             std::move(node)}};
}

FileFormat ComponentFormats(const Registry& registry) {
    FileFormat format{kComponentsTitle, {}};
    for (const Description* type : registry.Components()) {
        FormatElement& element =
            format.elements.emplace_back(FormatElement{type->name, type->doc, {}, {}, type->allowsExtras});
        for (const Field& field : type->fields) {
            if (field.access == Access::Authored) element.attributes.push_back(AttributeOf(field));
        }
    }
    return format;
}

FileFormat ClipFormat() {
    static const EnumInfo kArgumentType{"ArgumentType", {"Bool", "Int", "Float", "String", "Vec2", "Color", "Node"}};
    const FormatAttribute node{"Node", kPath, "", "A path from the Animator's node; by default that node."};
    const FormatAttribute optional{"Optional", kBool, "false", "Lets the target be missing without an error."};
    const FormatAttribute time = Required("Time", kFloat, "Seconds into the clip.");
    const FormatAttribute ease{"Ease", TypeOf<Ease>(), "", "Shapes the way to each key."};
    return {
        "Clips",
        {{"Clip",
          "Tracks that play together.",
          {VersionAttribute(),
           MigrationAttribute(),
           {"Length", kFloat, "", "In seconds; by default the end of the last track."},
           {"Loop", kBool, "false", "Repeats it."}},
          {"Property", "Frames", "RootMotion", "Call", "Sound"}},
         {"Property",
          "Keys a field.",
          {node,
           optional,
           Required("Field", kText, "Such as `Rotation`, `SpriteRenderer.Tint.A` or `Player.Glow`."),
           ease,
           {"Relative", kBool, "false", "Adds the keys to the value at the clip's start."}},
          {"Key"}},
         {"RootMotion", "Moves a character by offsets from where the clip started.", {node, optional, ease}, {"Key"}},
         {"Key",
          "A value at a time. Keys come in order.",
          {time,
           Required("Value", kText, "Spelled as in a scene."),
           {"Ease", TypeOf<Ease>(), "", "Shapes the way to this key; by default as its track does."}}},
         {"Frames",
          "Plays a SpriteRenderer's frames: `Cells`, or a `Tag` of a `Sheet`.",
          {node,
           optional,
           {"Time", kFloat, "0", "When it starts."},
           {"Cells", kText, "", "Cells of the sprite's grid, such as `0-3 5 7-6`."},
           {"Fps", kFloat, "10", "Cells in a second."},
           {"Sheet", kText, "", "An Aseprite file, or the JSON of a sheet that Aseprite exported."},
           {"Layer", kText, "", "One layer of a sheet that was exported with Split Layers. By default all are shown."},
           {"Tag", kText, "", "A tag of that sheet."}}},
         {"Call",
          "Calls a method.",
          {time, node, optional,
           Required("Method", kText, "Such as `Hitbox2D.Pulse`, `Destroy`, `camera.Shake`, or a script's bare name.")},
          {"Arg"}},
         {"Arg",
          "The next argument of a call.",
          {Required("Value", kText, "Spelled as in a scene."),
           {"Type", {Kind::Enum, &kArgumentType}, "", "Needed for a script's method."}}},
         {"Sound",
          "Plays a sound event.",
          {time,
           node,
           optional,
           Required("Event", kText, "An event of audio.xml."),
           {"Volume", kFloat, "1", "Scales the event's."},
           {"Pitch", kFloat, "1", "Scales the event's."},
           {"Positional", kBool, "false", "Plays it at the node."}}}}};
}

FileFormat ControllerFormat() {
    const FormatAttribute name = Required("Name", kText, "One word.");
    return {"Controllers",
            {{"Controller",
              "Chooses an Animator's clips.",
              {VersionAttribute(),
               MigrationAttribute(),
               {"Initial", kText, "", "The state to start in; by default the first."},
               {"Sheet", kText, "", "The Aseprite file or sheet whose tags the states name."},
               {"Sprite", kPath, "", "The node that shows those tags."}},
              {"Bool", "Float", "Trigger", "State", "AnyState"}},
             {"Bool", "A parameter for SetBool.", {name, {"Value", kBool, "false", "What it starts as."}}},
             {"Float", "A parameter for SetFloat.", {name, {"Value", kFloat, "0", "What it starts as."}}},
             {"Trigger",
              "A parameter for SetTrigger. It stays set until a transition uses it.",
              {name, {"Expires", kFloat, "", "Seconds after which it is forgotten."}}},
             {"State",
              "Plays a `Clip` file, a `Tag`, a clip written inside it, or nothing.",
              {Required("Name", kText, "What transitions and Play call it."),
               {"Clip", kText, "", "A clip file."},
               {"Tag", kText, "", "A tag of the controller's sheet."},
               {"Loop", kBool, "", "Overrules the clip or the tag."},
               {"Speed", kFloat, "1", "How fast it plays."}},
              {"Transition", "Clip"}},
             {"AnyState", "Transitions that are open from every state.", {}, {"Transition"}},
             {"Transition",
              "A way to another state.",
              {Required("To", kText, "The state."),
               {"When", kText, "",
                "Conditions joined by `and`: `Grounded`, `not Grounded`, `Speed above 2`, `Speed below 2`, or a "
                "comparison with `>`, `>=`, `&lt;`, `&lt;=`, `==` or `!=`."},
               {"ExitTime", kFloat, "",
                "Not before this share of the clip has played. A looping clip leaves only as it passes that point, and "
                "3 means after three laps. With no `When` it defaults to 1."},
               {"Fade", kFloat, "0", "Seconds of cross-fade."}}}}};
}

FileFormat AudioFormat() {
    return {
        "audio.xml",
        {{"Audio", "The sounds of a game.", {VersionAttribute()}, {"Bus", "Event", "Music"}},
         {"Bus",
          "Sounds whose volume is set together.",
          {Required("Name", kText, "`Master`, `Music` and `Effects` always exist."),
           {"Volume", kFloat, "1", "From 0 to 1."}}},
         {"Event",
          "A sound that scripts and clips play by name.",
          {Required("Name", kText, "Read in any letter case."),
           {"File", kText, "", "Its file, when it has one."},
           {"Volume", kText, "1", "From 0 to 1. Two numbers are a range to choose from."},
           {"Pitch", kText, "1", "From 0.1 to 10. Two numbers are a range."},
           {"Bus", kText, "Effects", "The bus that it plays on."},
           {"Voices", kInt, "4", "How many may play at once, up to 64. The oldest gives way."},
           {"Range", kFloat, "30", "Metres at which a placed sound has faded to nothing."}},
          {"File"}},
         {"File",
          "One of several, chosen at random and never twice running.",
          {Required("Path", kText, "A WAV, Ogg Vorbis, FLAC or MP3 file.")}},
         {"Music",
          "Where a file of music loops.",
          {Required("File", kText, "The file, as `PlayMusic` names it."),
           {"LoopStart", kText, "", "In seconds, or as `187425 samples`. By default the file's own, or its start."},
           {"LoopEnd", kText, "", "The first moment that is not played. By default the file's own, or its end."}}}}};
}

FileFormat MigrationFormat() {
    const FormatAttribute from = Required("From", kText, "The old name.");
    const FormatAttribute to = Required("To", kText, "The new name.");
    const FormatAttribute component{"Component", kText, "", "Its owner, if that is a component."};
    const FormatAttribute script{"Script", kText, "", "Or else the script class, and those that inherit from it."};
    const FormatAttribute old{"Default", kText, "", "What the component did without it."};
    const std::vector<FormatAttribute> action = {Required("Name", kText, "The action."),
                                                 {"To", kText, "", "The export that receives the action's name."}};
    return {
        "migrations.xml",
        {{"Migrations", "How old content becomes new.", {VersionAttribute()}, {"Step"}},
         {"Step",
          "Changes, which run in order.",
          {Required("Number", kInt, "Counted from 1.")},
          {"RenameComponent", "RenameScript", "RenameGlobal", "RenameScene", "RenameFile", "RenameNode", "RenameField",
           "RenameOutput", "RenameSignal", "PinDefault", "ReplaceComponent"}},
         {"RenameComponent", "Renames a component.", {from, to}},
         {"RenameScript", "Renames a script class.", {from, to}},
         {"RenameGlobal", "Renames a [Save] global, or a function that a handle leads to, in saved games.", {from, to}},
         {"RenameScene", "Renames the file of a scene, a prefab or a map in saved games.", {from, to}},
         {"RenameFile", "The same for any other file, such as a picture.", {from, to}},
         {"RenameNode",
          "Renames or moves a node in saved games. It is given by its name, or by its path from the top.",
          {from, to, {"Scene", kText, "", "The scene or prefab that has the node. Without it, all do."}}},
         {"RenameField", "Renames a field.", {component, script, from, to}},
         {"RenameOutput", "Renames an [Output].", {component, script, from, to}},
         {"RenameSignal", "Renames a signal.", {component, script, from, to}},
         {"PinDefault",
          "Gives the old default to content that left a field out.",
          {component, script, Required("Field", kText, "The field."), Required("Value", kText, "Its old default.")}},
         {"ReplaceComponent",
          "Puts a script in a component's place. Fields that are not listed keep their names.",
          {Required("Component", kText, "The one that goes."), Required("Script", kText, "The class that comes.")},
          {"Field", "Drop", "ReplaceComponent.Button", "ReplaceComponent.Axis"}},
         {"Field",
          "Moves a field to an export.",
          {from, {"To", kText, "", "The export; by default the same name."}, old}},
         {"Drop", "Discards a field.", {from}},
         {"ReplaceComponent.Button", "Makes a button action of key and gamepad fields.", action, {"Bind"}},
         {"ReplaceComponent.Axis", "Makes an axis action of them.", action, {"Bind"}},
         {"Bind",
          "Moves a field into the action.",
          {from, Required("As", kText, "An attribute of such an action in project.xml."), old}}}};
}

} // namespace

FormatAttribute AttributeOf(const Field& field) {
    const bool stored = field.size > 0 && field.type.kind != Kind::Node;
    const char* defaults = static_cast<const char*>(field.owner->defaults);
    return {field.name, field.type,
            stored ? FormatValue(field.type, LoadValue(field.type.kind, defaults + field.offset)) : "", field.doc,
            &field};
}

std::vector<FileFormat> ListFileFormats(const Registry& registry) {
    return {ProjectFormat(),    SceneFormat(registry), ComponentFormats(registry), ClipFormat(),
            ControllerFormat(), AudioFormat(),         MigrationFormat()};
}

} // namespace pinion::api
