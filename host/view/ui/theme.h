#pragma once

#include "view/ui/widget.h"

namespace pinion {

class AssetLoad;
struct Dropdown;
struct Panel;

struct Theme : Themed {
    static void Describe(Describer<Theme>& d);

    void Added(World& /*world*/, const ComponentTemplate* from) { NoteOwnFields(nullptr, from); }
    void Patched(World& world, const ComponentTemplate& before, const ComponentTemplate& after);
    void Changed(World& world) const;

    Name Font;
    Name BoldFont;
    float FontSize = kDefaultFontSize;
    pinion::Color Color;
    float Outline = 0;
    pinion::Color OutlineColor = kDefaultOutlineColor;
    pinion::Color Background = kDefaultControlColor;
    pinion::Color FocusBackground = kDefaultFocusColor;
    Name Texture;
    float Border = 0;
    pinion::Color ListBackground = kDefaultListColor;
    pinion::Color PanelBackground{0, 0, 0, 0};
    Name PanelTexture;
    float PanelBorder = 0;
};

/// The Library's loader for the prefab that project.xml names as its Theme.
Theme LoadTheme(AssetLoad& load);

/// Gives a widget the look of the themes on and above its node, and of the project's. Every frame does this.
void ApplyTheme(World& world, TextWidget& widget);
void ApplyTheme(World& world, Control& control);
void ApplyTheme(World& world, Dropdown& dropdown);
void ApplyTheme(World& world, Panel& panel);

} // namespace pinion
