#include "sim/rules/rules.h"

#include "base/geometry.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"

#include <string.h>

#define RULE_ROW(name, kind, least, most, living, classic, help) \
    {#name, RULE_KIND_##kind, least, most, {living, classic}, help},
const RuleInfo RULE_INFO[RULE_COUNT] = {RULE_TABLE(RULE_ROW)};

#define RULE_NAME(name, ...) #name,
static const char *const KEYS[] = {RULE_TABLE(RULE_NAME) "preset"};

const char *const PRESET_NAMES[PRESET_COUNT] = {"living", "classic"};

static bool read_value(const RuleInfo *rule, const char *text, int32_t *value) {
    static const char *const SWITCH_WORDS[] = {"off", "on", "false", "true", "no", "yes"};
    const int32_t word = words_find(SWITCH_WORDS, COUNT_OF(SWITCH_WORDS), text);
    int64_t number = 0;
    if (rule->kind == RULE_KIND_SWITCH && word != WORDS_NONE) {
        number = word % 2;
    } else if (rule->kind == RULE_KIND_NUMBER_OR_AUTO && words_equal(text, "auto")) {
        number = RULE_AUTO;
    } else if (!words_to_integer(text, rule->least, rule->most, &number)) {
        return false;
    }
    *value = (int32_t)number;
    return true;
}

static bool choose_preset(RuleChoices *choices, const char *name, Error *error) {
    const int32_t preset = words_find(PRESET_NAMES, PRESET_COUNT, name);
    if (preset == WORDS_NONE) {
        return error_set(error, _("unknown preset \"%s\": %s"), name,
                         words_hint(PRESET_NAMES, PRESET_COUNT, name).text);
    }
    choices->preset = (Preset)preset;
    return true;
}

bool rules_choose(RuleChoices *choices, const char *name, const char *value, Error *error) {
    const int32_t index = words_find(KEYS, COUNT_OF(KEYS), name);
    if (index == WORDS_NONE) {
        return error_set(error, _("unknown rule \"%s\": %s"), name,
                         words_hint(KEYS, COUNT_OF(KEYS), name).text);
    }
    if (index == RULE_COUNT) {
        return choose_preset(choices, value, error);
    }
    const RuleInfo *rule = &RULE_INFO[index];
    if (!read_value(rule, value, &choices->values[index])) {
        return rule->kind == RULE_KIND_SWITCH
                   ? error_set(error, _("the rule \"%s\" takes on or off, not \"%s\""), rule->name,
                               value)
                   : error_set(
                         error,
                         rule->kind == RULE_KIND_NUMBER
                             ? _("the rule \"%s\" takes a whole number from %d to %d, not \"%s\"")
                             : _("the rule \"%s\" takes a whole number from %d to %d, or auto, not "
                                 "\"%s\""),
                         rule->name, rule->least, rule->most, value);
    }
    choices->chosen[index] = true;
    return true;
}

bool rules_choose_setting(RuleChoices *choices, const char *setting, Error *error) {
    const char *equals = strchr(setting, '=');
    if (equals == NULL) {
        return error_set(error, _("\"%s\" is not of the form RULE=VALUE"), setting);
    }
    char name[64];
    const size_t size = (size_t)(equals - setting) + 1;
    utf8_copy(name, size < sizeof name ? size : sizeof name, setting);
    return rules_choose(choices, name, equals + 1, error);
}

int32_t rule_find(const char *name) {
    for (int32_t i = 0; i < RULE_COUNT; i++) {
        if (strcmp(RULE_INFO[i].name, name) == 0) {
            return i;
        }
    }
    return RULE_UNKNOWN;
}

bool rule_allows(const RuleInfo *rule, int32_t value) {
    return (value >= rule->least && value <= rule->most) ||
           (rule->kind == RULE_KIND_NUMBER_OR_AUTO && value == RULE_AUTO);
}

Rules rules_resolve(const RuleChoices *choices) {
    Rules rules = {.preset = choices->preset};
    for (int32_t i = 0; i < RULE_COUNT; i++) {
        const RuleInfo *rule = &RULE_INFO[i];
        const int32_t value = choices->chosen[i] ? choices->values[i] : rule->presets[rules.preset];
        rules.values[i] =
            rule_allows(rule, value) ? value : int_clamp(value, rule->least, rule->most);
        rules.chosen[i] = choices->chosen[i];
    }
    return rules;
}

Rules rules_preset(Preset preset) {
    return rules_resolve(&(RuleChoices){.preset = preset});
}

Message rule_value_text(const RuleInfo *rule, int32_t value) {
    if (rule->kind == RULE_KIND_SWITCH) {
        return value != 0 ? (Message){"on"} : (Message){"off"};
    }
    return value == RULE_AUTO ? (Message){"auto"} : message_format("%d", value);
}

Message rule_range_text(const RuleInfo *rule) {
    /* Translators: "on", "off" and "auto" are what one types, and stay as they are. */
    return rule->kind == RULE_KIND_SWITCH
               ? message_format(_("on or off"))
               : message_format(rule->kind == RULE_KIND_NUMBER ? _("%d to %d")
                                                               : _("%d to %d, or auto"),
                                rule->least, rule->most);
}
