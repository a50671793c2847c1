#include "bindings/parts.h"
#include "core/can_develop.h"
#include "script/values/dictionary.h"
#include "sim/testing/test_driver.h"

#include <algorithm>

namespace pinion::script {
namespace {

TestDriver& DriverFor(const Native& native) {
    auto* driver = native.GetWorld().Provider<TestDriver>();
    if (!CanDevelop() || driver == nullptr) Fail("'test' works only under pinion test");
    if (native.program->Calls().Depth() > 0)
        Fail("only a [Test] function can drive the game, and not a callback of it");
    return *driver;
}

std::string Shown(const Any& given) {
    const Any value = Unwrapped(given);
    // Six digits could show two unequal numbers alike.
    if (value.type.id == asTYPEID_FLOAT) return fmt::format("{}", Peek<float>(value.address));
    if (value.type.id == asTYPEID_DOUBLE) return fmt::format("{}", Peek<double>(value.address));
    if (value.type.kind == Kind::Vec2)
        return fmt::format("({}, {})", Peek<Vec2>(value.address).x, Peek<Vec2>(value.address).y);
    String text;
    AppendText(text, value.type, value.address);
    return value.type.storage == Storage::Text ? fmt::format("\"{}\"", std::string_view(text)) : std::string(text);
}

const void* ReferenceIn(const Any& value) {
    if (value.type.storage == Storage::Void) return nullptr;
    return value.type.handle ? Peek<const void*>(value.address) : value.address;
}

bool AreEqual(const Any& first, const Any& second);

bool HaveEqualEntries(const Dictionary& a, const Dictionary& b) {
    const NestingGuard nesting;
    const Container::Lock lockA(a);
    const Container::Lock lockB(b);
    const ValueType& entry = a.Type().table->VariantType();
    return &a == &b || std::ranges::equal(a.Items(), b.Items(), [&](const auto& x, const auto& y) {
        return x.first == y.first &&
               AreEqual({const_cast<Variant*>(&x.second), entry}, {const_cast<Variant*>(&y.second), entry});
    });
}

bool AreEqual(const Any& first, const Any& second) {
    const Any a = Unwrapped(first);
    const Any b = Unwrapped(second);
    if (IsNumeric(a.type) && IsNumeric(b.type)) {
        if (!IsReal(a.type) && !IsReal(b.type)) {
            // The bits of a large uint64 are also those of a negative int64.
            const int64_t bits = ReadInteger(a.type, a.address);
            return bits == ReadInteger(b.type, b.address) &&
                   (bits >= 0 || (a.type.id == asTYPEID_UINT64) == (b.type.id == asTYPEID_UINT64));
        }
        // The literal 0.1 is a double, and must equal the float that a field holds.
        const auto narrowed = [](const Any& value) { return static_cast<float>(ReadReal(value.type, value.address)); };
        if (a.type.id == asTYPEID_FLOAT || b.type.id == asTYPEID_FLOAT) return narrowed(a) == narrowed(b);
        return ReadReal(a.type, a.address) == ReadReal(b.type, b.address);
    }
    if (ReferenceIn(a) == nullptr || ReferenceIn(b) == nullptr || a.type.info != b.type.info)
        return ReferenceIn(a) == ReferenceIn(b);
    if (a.type.storage == Storage::Dictionary)
        return HaveEqualEntries(*static_cast<const Dictionary*>(ReferenceIn(a)),
                                *static_cast<const Dictionary*>(ReferenceIn(b)));
    return a.type.Counted() ? ValuesEqual(*a.type.object, ReferenceIn(a), ReferenceIn(b))
                            : ValuesEqual(a.type, a.address, b.address);
}

[[noreturn]] void FailCheck(std::string_view note, const std::string& finding) {
    Fail("{}{}{}", note, note.empty() ? "" : ": ", finding);
}

void RequireEqual(const Any& actual, const Any& expected, std::string_view note) {
    if (!AreEqual(actual, expected))
        FailCheck(note, fmt::format("got {}, expected {}", Shown(actual), Shown(expected)));
}

void BindChecks(Binder& b, const std::string& type) {
    using Note = const String&;
    const auto declare = [](std::string_view start) {
        return fmt::format(R"(void {}, const string &in note = "") const)", start);
    };
    b.Doc("Fails unless it is true. A failure shows the note.");
    b.Method(type, declare("True(bool condition"), [](void*, bool condition, Note note) {
        if (!condition) FailCheck(note, "got false, expected true");
    });
    b.Doc("Fails unless it is false.");
    b.Method(type, declare("False(bool condition"), [](void*, bool condition, Note note) {
        if (condition) FailCheck(note, "got true, expected false");
    });
    b.Doc("Fails unless two values of any type are equal.");
    b.Method(type, declare("Equal(const ? &in actual, const ? &in expected"),
             [](void*, Any actual, Any expected, Note note) { RequireEqual(actual, expected, note); });
    b.Method(type, declare("Equal(Node@ actual, Node@ expected"),
             [](const Native& n, void*, NodeHandle actual, NodeHandle expected, Note note) {
                 const ValueType& node = n.program->types.TypeOf(n.program->types.TypeIdOf({Kind::Node}));
                 RequireEqual({&actual, node}, {&expected, node}, note);
             });
    b.Doc("Fails if they are equal.");
    b.Method(type, declare("NotEqual(const ? &in actual, const ? &in other"),
             [](void*, Any actual, Any other, Note note) {
                 if (AreEqual(actual, other))
                     FailCheck(note, fmt::format("got {}, expected anything else", Shown(actual)));
             });
    b.Doc("Fails unless two numbers or vectors are within the tolerance.");
    b.Method(type, declare("Near(double actual, double expected, double tolerance"),
             [](void*, double actual, double expected, double tolerance, Note note) {
                 if (!(std::abs(actual - expected) <= tolerance))
                     FailCheck(note,
                               fmt::format("got {:.7g}, expected {:.7g} within {:g}", actual, expected, tolerance));
             });
    b.Method(type, declare("Near(const Vec2 &in actual, const Vec2 &in expected, double tolerance"),
             [](void*, const Vec2& actual, const Vec2& expected, double tolerance, Note note) {
                 if (Length(actual - expected) <= tolerance) return;
                 FailCheck(note, fmt::format("got ({}, {}), expected ({}, {}) within {:g}", actual.x, actual.y,
                                             expected.x, expected.y, tolerance));
             });
    b.Doc("Fails the test.");
    b.Method(type, "void Fail(const string &in note) const",
             [](void*, Note note) { FailCheck({}, std::string(note)); });
}

} // namespace

void BindTesting(Binder& b) {
    const std::string type = ServiceTypeName("test");
    b.Doc("Drives the game and checks it, in a [Test] function.");
    b.Singleton(type, "test");
    b.Doc("Starts again from nothing in that scene, but leaves the globals. Ready runs in the first step. Handles from "
          "before are meaningless.");
    b.Method(type, "void Load(const string &in scene) const",
             [](const Native& n, void*, const String& scene) { DriverFor(n).Load(std::string(scene)); });
    b.Doc("Holds an action at a value until it is changed. That joins the player, unless the value is 0.");
    b.Method(type, "void Input(const string &in action, float value, int player = 0) const",
             [](const Native& n, void*, const String& action, float value, int player) {
                 DriverFor(n).Input(action, value, player);
             });
    b.Doc("Joins a player with no press, or makes them leave.");
    b.Method(type, "void Join(int player, bool joined = true) const",
             [](const Native& n, void*, int player, bool joined) { DriverFor(n).Join(player, joined); });
    b.Doc("Pulls out a player's pad, or plugs it in again.");
    b.Method(type, "void Plug(int player, bool connected) const",
             [](const Native& n, void*, int player, bool connected) { DriverFor(n).Connect(player, connected); });
    b.Doc("Holds the pointer at a place on the screen. With a player, it is a pointer of their own.");
    b.Method(type, "void Mouse(const Vec2 &in screenPosition) const",
             [](const Native& n, void*, const Vec2& position) { DriverFor(n).Mouse(position); });
    b.Method(type, "void Mouse(const Vec2 &in screenPosition, int player) const",
             [](const Native& n, void*, const Vec2& position, int player) { DriverFor(n).Mouse(position, player); });
    b.Doc("Turns the mouse wheel in the next step; up is positive.");
    b.Method(type, "void Wheel(float notches) const",
             [](const Native& n, void*, float notches) { DriverFor(n).Wheel(notches); });
    b.Doc("Types into the TextField that is being edited, in the next step.");
    b.Method(type, "void Type(const string &in text) const",
             [](const Native& n, void*, const String& text) { DriverFor(n).Type(text); });
    b.Doc(R"(Presses a key in that field, such as "Backspace", "Shift+Left" or "Enter".)");
    b.Method(type, "void Edit(const string &in key) const",
             [](const Native& n, void*, const String& key) { DriverFor(n).Edit(key); });
    b.Doc("Puts a finger on the screen, or moves it there. Away from the touch controls it is the mouse.");
    b.Method(type, "void Touch(const Vec2 &in screenPosition, int finger = 0) const",
             [](const Native& n, void*, const Vec2& position, int finger) { DriverFor(n).Touch(position, finger); });
    b.Doc("Takes a finger off the screen.");
    b.Method(type, "void Lift(int finger = 0) const",
             [](const Native& n, void*, int finger) { DriverFor(n).Lift(finger); });
    b.Doc("Takes the focus from the window, or gives it back.");
    b.Method(type, "void Focus(bool focused) const",
             [](const Native& n, void*, bool focused) { DriverFor(n).Focus(focused); });
    b.Doc("Sets input.LastDevice and input.GamepadKind. \"Gamepad\" also connects one.");
    b.Method(type,
             R"(void Device(const string &in device, const string &in gamepadKind = "Xbox", int player = 0) const)",
             [](const Native& n, void*, const String& device, const String& kind, int player) {
                 DriverFor(n).Device(FindInputDevice(device), FindGamepadKind(kind), player);
             });
    b.Doc("Labels a letter or a punctuation key, as another layout would.");
    b.Method(type, "void KeyLabel(const string &in key, const string &in label) const",
             [](const Native& n, void*, const String& key, const String& label) { DriverFor(n).LabelKey(key, label); });
    b.Doc("What the game now asks of the low motor, as X, and of the high one, as Y.");
    b.Method(type, "Vec2 Rumble(int player = 0) const", [](const Native& n, void*, int player) {
        const Motors motors = DriverFor(n).Rumble(player);
        return Vec2{motors.low, motors.high};
    });
    b.Doc("Runs frames of one fixed step each. A paused frame counts.");
    b.Method(type, "void Step(int steps = 1) const",
             [](const Native& n, void*, int steps) { DriverFor(n).Step(steps); });
    b.Doc("A hash of the whole state.");
    b.Method(type, "uint64 Hash() const", [](const Native& n, void*) { return DriverFor(n).Hash(); });
    b.Doc("Goes back. Steps then repeat the recorded input, until the test gives other input.");
    b.Method(type, "void Rewind(int steps) const",
             [](const Native& n, void*, int steps) { DriverFor(n).Rewind(steps); });
    b.Doc("The game must report an error with this text, which then does not fail the test.");
    b.Method(type, "void ExpectError(const string &in text) const",
             [](const Native& n, void*, const String& text) { DriverFor(n).ExpectError(text); });
    BindChecks(b, type);
}

} // namespace pinion::script
