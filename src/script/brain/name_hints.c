#include "script/brain/hooks.h"

#include "base/memory.h"
#include "base/words.h"

static const struct {
    const char *guess, *name;
} WRONG_NAMES[] = {
    {"name", "species"},
    {"health", "wounds"},
    {"hp", "wounds"},
    {"hungry", "energy_state"},
    {"hunger", "energy_state"},
    {"size", "radius"},
    {"dead", "alive"},
    {"type", "diet"},
    {"enemies", "threats"},
    {"predators", "threats"},
    {"time", "hour"},
    {"is_night", "night"},
    {"rain", "weather"},
    {"raining", "weather"},
    {"ground", "soil"},
    {"web", "web_x"},
    {"go_to_sleep", "sleep"},
    {"is_predator", "is_threat"},
    {"on_eat", "on_eat_done"},
    {"update", "think"},
    {"tick", "think"},
    {"on_tick", "think"},
    {"on_update", "think"},
    {"init", "on_setup"},
    {"on_init", "on_setup"},
    {"on_kill", "on_attack_done"},
    {"on_bite", "on_eat_done"},
    {"on_bite_done", "on_eat_done"},
    {"on_blocked", "on_move_done"},
    {"on_arrived", "on_move_done"},
    {"budget", "work_left"},
    {"cpu", "work_left"},
    {"work", "work_left"},
    {"instructions", "work_left"},
    {"instructions_left", "work_left"},
    {"time_left", "work_left"},
    {"path", "find_path"},
    {"path_to", "find_path"},
    {"pathfind", "find_path"},
    {"search", "find_path"},
    {"astar", "find_path"},
    {"cost", "move_cost"},
    {"draw", "draw_line"},
    {"line", "draw_line"},
    {"circle", "draw_circle"},
    {"label", "draw_label"},
    {"text", "draw_label"},
    {"draw_text", "draw_label"},
    {"say", "draw_label"},
    /* .NET Terrarium's and KAnimal's */
    {"BeginMoving", "move_to"},
    {"StopMoving", "stop"},
    {"IsMoving", "moving"},
    {"BeginEating", "eat"},
    {"BeginAttacking", "attack"},
    {"BeginDefending", "defend"},
    {"BeginReproduction", "breed"},
    {"CanReproduce", "can_breed"},
    {"LookFor", "look_up"},
    {"WriteTrace", "log"},
    {"StoredEnergy", "energy"},
    {"IsMature", "adult"},
    {"FoodChunks", "morsels"},
    {"TickAge", "age"},
    {"EnergyRequiredToMove", "move_cost"},
    {"GetBypass", "bypass_point"},
    {"FindNextPosition", "next_corner"},
};

int32_t wrong_name_meant(const char *const *names, int32_t count, const char *word) {
    for (int32_t i = 0; i < COUNT_OF(WRONG_NAMES); i++) {
        const int32_t meant = words_equal(WRONG_NAMES[i].guess, word)
                                  ? words_find(names, count, WRONG_NAMES[i].name)
                                  : WORDS_NONE;
        if (meant != WORDS_NONE) {
            return meant;
        }
    }
    return words_nearest(names, count, word);
}
