/* Every setting. Its place in the file, its flag and its row on the screen all follow from here. */
#ifndef STORE_SETTINGS_LIST_H
#define STORE_SETTINGS_LIST_H

/*
 * ROW(NAME, flag, the flag's value as the help shows it, the flag's help,
 *     key, label, detail, {choices as they are typed}, {their labels})
 *
 * A setting is kept as the place of its choice, and the first is the default. A flag whose value
 * is NULL takes none, and picks the last choice. New settings go at the end.
 */
/* clang-format off */
#define SETTING_LIST(ROW) \
    ROW(LANGUAGE, "lang", "en|ru", GAME_TEXT("the language"), \
        "language", GAME_TEXT("Language"), GAME_TEXT("Automatic follows LANG and LC_*."), \
        {"auto", "en", "ru"}, /* 1 + an enum language */ \
        {GAME_TEXT("Automatic"), "English", "Русский"}) \
    ROW(THEME, "theme", "NAME", GAME_TEXT("dark, light, contrast or colourblind"), \
        "theme", GAME_TEXT("Theme"), \
        GAME_TEXT("The colour-blind theme shows green as blue and red as orange."), \
        {"dark", "light", "contrast", "colourblind"}, /* enum theme */ \
        {GAME_TEXT("Dark"), GAME_TEXT("Light"), GAME_TEXT("High contrast"), \
         GAME_TEXT("Colour-blind")}) \
    ROW(GLYPHS, "ascii", NULL, GAME_TEXT("draw with ASCII only"), \
        "glyphs", GAME_TEXT("Glyphs"), GAME_TEXT("Choose ASCII if frames look broken."), \
        {"auto", "unicode", "ascii"}, /* enum glyphs_setting */ \
        {GAME_TEXT("Automatic"), "Unicode", "ASCII"}) \
    ROW(ANIMATION, "animation", "full|short|off", GAME_TEXT("how much things move"), \
        "animation", GAME_TEXT("Animation"), GAME_TEXT("Short or off suits a slow link."), \
        {"full", "short", "off"}, /* enum pace */ \
        {GAME_TEXT("Full"), GAME_TEXT("Short"), GAME_TEXT("Off")}) \
    ROW(MOUSE, "no-mouse", NULL, GAME_TEXT("leave the mouse to the terminal"), \
        "mouse", GAME_TEXT("Mouse"), \
        GAME_TEXT("Off leaves the mouse to the terminal, for selecting text."), \
        {"on", "off"}, {GAME_TEXT("On"), GAME_TEXT("Off")}) \
    ROW(LIGHTING, "lighting", "on|off", GAME_TEXT("light and shadow"), \
        "lighting", GAME_TEXT("Lighting"), \
        GAME_TEXT("Light and shadow only decorate. Off sends fewer bytes."), \
        {"on", "off"}, {GAME_TEXT("On"), GAME_TEXT("Off")})

#define SETTING_NAME(name, ...) SETTING_##name,
enum setting { SETTING_LIST(SETTING_NAME) SETTING_COUNT };
/* clang-format on */

enum { SETTING_ON, SETTING_OFF };
enum glyphs_setting { SETTING_GLYPHS_AUTO, SETTING_GLYPHS_UNICODE, SETTING_GLYPHS_ASCII };

#endif
