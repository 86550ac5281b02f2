/* Addresses, and where a password may go. Nothing here connects: a link does so only once it is
 * served. */
#include "link/link.h"
#include "support/unit.h"

static LinkAddress parsed(const char *text) {
    LinkAddress address;
    Error error;
    if (!link_address_parse(text, &address, &error)) {
        fail_msg("%s: %s", text, error.message);
    }
    return address;
}

TEST(an_address_reads_back_in_full) {
    static const char *const CASES[][2] = {
        {"mqtt://localhost/garden", "mqtt://localhost:1883/garden"},
        {" MQTTS://host.invalid/Class 7/B/ ", "mqtts://host.invalid:8883/Class 7/B"},
        {"mqtts://a@b.invalid@[::1]:1/+#@:", "mqtts://a@b.invalid@[::1]:1/+#@:"},
        {"mqtts://ann@host.invalid@[::1]:9/庭 #1", "mqtts://ann@host.invalid@[::1]:9/庭 #1"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const LinkAddress address = parsed(CASES[i][0]);
        assert_string_equal(link_address_text(&address).text, CASES[i][1]);
    }
    assert_string_equal(parsed(CASES[3][0]).login, "ann@host.invalid");
    assert_string_equal(parsed(CASES[3][0]).host, "::1");
}

TEST(a_bad_address_is_refused_and_not_quoted) {
    static const char *const CASES[][2] = {
        {"", "mqtt://"},
        {"http://h/r", "mqtt://"},
        {"mqtt:///r", "host"},
        {"mqtt://h", "room"},
        {"mqtt://h:0/r", "port"},
        {"mqtt://h:65536/r", "port"},
        {"mqtt://a+b@h/r", "login"},
        {"mqtt://h/a\tb", "one line"},
        {"mqtt://h/\xff", "UTF-8"},
        {"mqtt://ann:hunter2@h/r", "password"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_false(link_address_parse(CASES[i][0], &(LinkAddress){0}, &error));
        assert_mentions(error.message, CASES[i][1]);
        assert_null(strstr(error.message, "hunter2"));
    }
}

static bool is_private(const char *scheme, const char *host) {
    const LinkAddress address = parsed(message_format("%s://%s/garden", scheme, host).text);
    return link_address_is_private(&address);
}

TEST(only_tls_and_this_computer_are_private) {
    static const char *const OWN[] = {"localhost", "LocalHost", "127.0.0.1", "127.255.0.9",
                                      "[::1]"};
    static const char *const OTHERS[] = {"host.invalid", "localhost.invalid", "127.0.0.1.invalid",
                                         "192.0.2.1",    "127.0.0.256",       "127.0.0.1.1",
                                         "127.0.0.09",   "1127.0.0.1",        "[2001:db8::1]"};
    for (int32_t i = 0; i < COUNT_OF(OWN); i++) {
        assert_true(is_private("mqtt", OWN[i]));
    }
    for (int32_t i = 0; i < COUNT_OF(OTHERS); i++) {
        assert_false(is_private("mqtt", OTHERS[i]));
        assert_true(is_private("mqtts", OTHERS[i]));
    }
}

TEST(a_password_is_not_sent_in_the_clear) {
    Link *link = link_create(&(Save){0}, "", 0);
    const LinkSettings settings = {parsed("mqtt://pupil@host.invalid/garden"), "Pond", "hunter2",
                                   .assets = "assets", .is_never_saved = true};
    Error error;
    assert_false(link_open(link, &settings, &error));
    assert_string_equal(error.message,
                        "mqtt:// would show your password to the network: use mqtts://");
    link_destroy(link);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_reads_back_in_full),
        cmocka_unit_test(a_bad_address_is_refused_and_not_quoted),
        cmocka_unit_test(only_tls_and_this_computer_are_private),
        cmocka_unit_test(a_password_is_not_sent_in_the_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
