/* The table of settings in docs/rules.md says what the engine's does. */
#include "sim/rules/rules.h"
#include "support/unit.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 512 };

static void skip_past(FILE *page, const char *start) {
    char line[LINE_SIZE];
    do {
        assert_non_null(fgets(line, sizeof line, page));
    } while (strncmp(line, start, strlen(start)) != 0);
}

static Message row_of(const RuleInfo *rule) {
    return message_format("| `%s` | %s | %s | %s | %s |\n", rule->name, rule_range_text(rule).text,
                          rule_value_text(rule, rule->presets[PRESET_LIVING]).text,
                          rule_value_text(rule, rule->presets[PRESET_CLASSIC]).text, rule->help);
}

TEST(the_page_has_a_row_for_each_setting_and_no_other) {
    FILE *page = fopen("docs/rules.md", "r");
    assert_non_null(page);
    skip_past(page, "| Setting | Values | `living` | `classic` | Meaning |");
    skip_past(page, "|---");
    int32_t wrong = 0;
    char line[LINE_SIZE] = "";
    for (int32_t i = 0; i < RULE_COUNT; i++) {
        const Message row = row_of(&RULE_INFO[i]);
        if (fgets(line, sizeof line, page) == NULL || strcmp(line, row.text) != 0) {
            print_error("Row %d of the settings in docs/rules.md should be:\n%s", i + 1, row.text);
            wrong++;
        }
    }
    const bool has_more = fgets(line, sizeof line, page) != NULL && line[0] == '|';
    fclose(page);
    assert_int_equal(wrong, 0);
    assert_false(has_more);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_has_a_row_for_each_setting_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
