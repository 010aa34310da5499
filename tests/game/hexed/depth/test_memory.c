/* What the camp remembers: heroes, people, the last run and its corpse. */
#include "game/hexed/play/run.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <string.h>

static const char story[] =
    "[hexed]\nfloors = 3\nhexes = no\nhero = first\ncorpse = body\nhealth = 2\n"
    "[hero first]\nability = dash\n[hero second]\ndeed = rescues\nweapon = whip\nability = own\n"
    "[ability own]\ndealt = no\neffects = heal 1\n[relic gem]\n"
    "[object fire_ring]\nrole = heroes\nsay = Sit.\nsay_early = So soon?\n"
    "[object cage]\nonce = yes\neffects = free, relic\n[object guest]\nearned = yes\n[object "
    "body]\nrole = cache\n"
    "[floor 0]\nlegend = f fire_ring, g guest\n[map 0]\nf@>\ng..\n"
    "[floor 1]\nlegend = c cage\n[map 1]\nc@>\n.^.\n";

/* Plays a run with the profile, and adds to it what that run leaves. */
static void run(struct profile *profile, const char *script)
{
    struct level *level = play_level(&hexed_rules, story);
    struct session *session = session_create(level, &(struct session_start){.profile = profile});
    play(session, script);
    struct session *loaded = play_reload(session);
    hexed_rules.bequeath(session_state(loaded), profile);
    session_destroy(loaded);
    session_destroy(session);
    level_release(level);
}

static struct session *begin(const char *text, const struct profile *profile)
{
    struct level *level = play_level(&hexed_rules, text);
    struct session *session = session_create(level, &(struct session_start){.profile = profile});
    level_release(level);
    return session;
}

static bool has_guest(const struct session *session)
{
    return hexed_cell(session_state(session), (struct point){0, 1}).object != NULL;
}

TEST(what_was_announced_is_kept_however_the_run_ends)
{
    static const char *const endings[] = {"move right, interact, choose 1",
                                          "move right, interact, choose 1, move down"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct profile profile = {0};
        struct session *session = begin(story, &profile);
        assert_false(has_guest(session));
        play(session, "interact");
        assert_string_equal(session_apply_line(session, "choose 2")->code, "locked");
        session_destroy(session);
        run(&profile, endings[i]);
        session = begin(story, &profile);
        assert_true(has_guest(session));
        play(session, "interact, choose 2");
        assert_string_equal(hexed_view(session_state(session)).weapon->id, "whip");
        assert_string_equal(hexed_view(session_state(session)).active->id, "own");
        session_destroy(session);
        profile_free(&profile);
    }
}

TEST(people_speak_of_the_last_run_once_and_its_corpse_keeps_a_relic)
{
    struct profile profile = {0};
    run(&profile, "move right, interact, choose 1, move down");
    struct session *session = begin(story, &profile);
    const struct hexed_state *state = session_state(session);
    play(session, "interact");
    assert_string_equal(hexed_choice(state).speech, "So soon?");
    play(session, "choose 3, interact");
    assert_string_equal(hexed_choice(state).speech, "Sit.");
    assert_int_equal(state->corpse_floor, 1);
    assert_string_equal(hexed_definition(state, state->keepsake)->entry.id, "gem");
    session_destroy(session);
    profile_free(&profile);
}

TEST(the_corpse_lies_on_its_floor_of_the_descent)
{
    struct level *level = play_shipped_level(&hexed_rules, "descent");
    struct profile profile = {0};
    profile_set(&profile, "corpse_floor", 1);
    profile_set(&profile, "corpse.crossbow", 1);
    for (uint32_t seed = 0; seed < 50; seed++) {
        struct session *session =
            session_create(level, &(struct session_start){seed, .profile = &profile});
        const struct hexed_state *state = session_state(session);
        int32_t corpses = 0;
        play(session, "descend");
        for (int32_t i = 0; i < state->object_count; i++) {
            if (state->objects[i].kind == state->level->tuning.corpse) {
                assert_string_equal(hexed_definition(state, state->objects[i].wares[0])->entry.id,
                                    "crossbow");
                corpses++;
            }
        }
        assert_int_equal(corpses, 1);
        session_destroy(session);
    }
    profile_free(&profile);
    level_release(level);
}

TEST(an_inheritance_of_the_first_release_keeps_all_that_it_earned)
{
    static const char *const earned[] = {"known.hardy",    "known.whirl", "known.dusk",
                                         "known.midnight", "known.hound", "carried.hardy",
                                         "carried.whirl",  "carried.dusk"};
    struct profile profile = {0};
    profile_set(&profile, "gold", 120);
    for (size_t i = 0; i < COUNT_OF(earned); i++) {
        profile_set(&profile, earned[i], 1);
    }
    struct session *session = begin("[edition 2]\n[hexed]", &profile);
    const struct hexed_view view = hexed_view(session_state(session));
    assert_int_equal(view.gold, 120);
    assert_string_equal(view.passive->id, "hardy");
    assert_string_equal(view.active->id, "whirl");
    assert_string_equal(view.tier->id, "dusk");
    hexed_rules.bequeath(session_state(session), &profile);
    for (size_t i = 0; i < COUNT_OF(earned); i++) {
        assert_int_equal(profile_get(&profile, earned[i]), 1);
    }
    session_destroy(session);
    profile_free(&profile);
}

TEST(a_level_of_the_first_edition_neither_takes_nor_spoils_what_the_second_left)
{
    static const char *const later[] = {"known.monk",     "carried.monk", "played.monk",
                                        "carried.gentle", "corpse_floor", "last_run"};
    struct profile profile = {0};
    for (size_t i = 0; i < COUNT_OF(later); i++) {
        profile_set(&profile, later[i], 1);
    }
    struct session *session = begin("[hexed]", &profile);
    assert_null(hexed_view(session_state(session)).who);
    assert_null(hexed_view(session_state(session)).tier);
    hexed_rules.bequeath(session_state(session), &profile);
    for (size_t i = 0; i < COUNT_OF(later); i++) {
        assert_int_equal(profile_get(&profile, later[i]), 1);
    }
    session_destroy(session);
    profile_free(&profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_was_announced_is_kept_however_the_run_ends),
        cmocka_unit_test(people_speak_of_the_last_run_once_and_its_corpse_keeps_a_relic),
        cmocka_unit_test(the_corpse_lies_on_its_floor_of_the_descent),
        cmocka_unit_test(an_inheritance_of_the_first_release_keeps_all_that_it_earned),
        cmocka_unit_test(
            a_level_of_the_first_edition_neither_takes_nor_spoils_what_the_second_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
