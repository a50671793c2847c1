#pragma once

#include <string_view>

// The members that objects have in LDtk 1.5.3. Most matter only to its editor.
namespace pinion {

inline constexpr std::string_view kLdtkProjectKeys =
    "__header__ appBuildId backupLimit backupOnSave backupRelPath bgColor customCommands defaultEntityHeight "
    "defaultEntityWidth defaultGridSize defaultLevelBgColor defaultLevelHeight defaultLevelWidth defaultPivotX "
    "defaultPivotY defs dummyWorldIid exportLevelBg exportPng exportTiled externalLevels flags identifierStyle iid "
    "imageExportMode jsonVersion levelNamePattern levels minifyJson nextUid pngFilePattern simplifiedExport toc "
    "tutorialDesc worldGridHeight worldGridWidth worldLayout worlds";
inline constexpr std::string_view kLdtkWorldKeys =
    "defaultLevelHeight defaultLevelWidth identifier iid levels worldGridHeight worldGridWidth worldLayout";
inline constexpr std::string_view kLdtkLevelKeys =
    "__bgColor __bgPos __header__ __neighbours __smartColor bgColor bgPivotX bgPivotY bgPos bgRelPath "
    "externalRelPath fieldInstances identifier iid layerInstances pxHei pxWid uid useAutoIdentifier worldDepth "
    "worldX worldY";
inline constexpr std::string_view kLdtkLayerKeys =
    "__cHei __cWid __gridSize __identifier __opacity __pxTotalOffsetX __pxTotalOffsetY __tilesetDefUid "
    "__tilesetRelPath __type autoLayerTiles entityInstances gridTiles iid intGrid intGridCsv layerDefUid levelId "
    "optionalRules overrideTilesetUid pxOffsetX pxOffsetY seed visible";
inline constexpr std::string_view kLdtkEntityKeys =
    "__grid __identifier __pivot __smartColor __tags __tile __worldX __worldY defUid fieldInstances height iid px "
    "width";
inline constexpr std::string_view kLdtkTileKeys = "a d f px src t";
inline constexpr std::string_view kLdtkLayerTypeKeys =
    "__type autoRuleGroups autoSourceLayerDefUid autoTilesKilledByOtherLayerUid autoTilesetDefUid biomeFieldUid "
    "canSelectWhenInactive displayOpacity doc excludedTags gridSize guideGridHei guideGridWid "
    "hideFieldsWhenInactive hideInList identifier inactiveOpacity intGridValues intGridValuesGroups parallaxFactorX "
    "parallaxFactorY parallaxScaling pxOffsetX pxOffsetY renderInWorldView requiredTags tilePivotX tilePivotY "
    "tilesetDefUid type uiColor uiFilterTags uid useAsyncRender";
inline constexpr std::string_view kLdtkTilesetKeys =
    "__cHei __cWid cachedPixelData customData embedAtlas enumTags identifier padding pxHei pxWid relPath "
    "savedSelections spacing tags tagsSourceEnumUid tileGridSize uid";

} // namespace pinion
