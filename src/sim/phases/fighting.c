/* Attacks are settled one at a time, so an animal killed earlier in the phase does not strike. */
#include "sim/core/bodies.h"
#include "sim/core/terrain.h"
#include "sim/phases/phases.h"

static int32_t roll_damage(const World *world, const Body *attacker, const Body *target) {
    Dice dice = world_dice(world, attacker->id, PURPOSE_ATTACK);
    int32_t damage =
        dice_range(&dice, 0, body_roll_ceiling(&world->rules, attacker, TRAIT_ATTACK) - 1);
    if (world_animal_of(world, target)->orders.defense.target == attacker->id) {
        damage -= dice_range(&dice, 0, body_roll_ceiling(&world->rules, target, TRAIT_DEFENSE) - 1);
    }
    const bool is_in_shell = world_lifestyle(world, target) == LIFESTYLE_SNAIL &&
                             target->stride.x == 0 && target->stride.y == 0;
    return int_max(0, damage) * world->rules.damage / 100 / (is_in_shell ? SHELL_STRENGTH : 1);
}

static void tell_target(Events *events, const Body *attacker) {
    assert(events->attacker_count < EVENTS_MAX_ATTACKERS);
    events->happened |= EVENT_ATTACKED;
    events->attackers[events->attacker_count++] = attacker->id;
}

static void strike(World *world, Body *attacker) {
    Animal *animal = world_animal_of(world, attacker);
    Events *events = &animal->events;
    events->happened |= EVENT_ATTACK_DONE;
    events->attack = animal->orders.attack;

    Body *target = bodies_find_near(world, attacker, STRIKE_GAP, events->attack.target);
    if (target == NULL || body_is_plant(target) || /* the order may rest on a false memory */
        terrain_separates(world, attacker, target)) {
        events->happened |= EVENT_TARGET_ESCAPED;
        brain_log_note_result(world, attacker, RESULT_MISSED, NULL, 0);
        return;
    }
    if (!body_is_alive(target)) {
        brain_log_note_result(world, attacker, RESULT_STRUCK_CORPSE, target, 0);
        return;
    }
    bodies_face(world, attacker, target);
    tell_target(&world_animal_of(world, target)->events, attacker);
    events->damage = roll_damage(world, attacker, target);
    target->wounds = (uint16_t)int_min(target->wounds + events->damage, body_fatal_wounds(target));
    world_event_add(world, WORLD_EVENT_BLOW, target, attacker, events->damage);
    brain_log_note_result(world, attacker, RESULT_WOUNDED, target, events->damage);
    brain_log_note_result(world, target, RESULT_ATTACKED, attacker, events->damage);
    if (target->wounds == body_fatal_wounds(target)) {
        bodies_slay(world, target, attacker);
        events->happened |= EVENT_TARGET_KILLED;
        brain_log_note_result(world, attacker, RESULT_KILLED, target, 0);
    }
}

void settle_attacks(World *world) {
    Queue *queue = &world->queue;
    const uint64_t lottery = world_lottery(world, PURPOSE_ATTACK);
    queue_clear(queue);
    FOR_EACH_MEMBER(i, &world->pending_actions[PENDING_ACTION_ATTACK]) {
        queue_add(queue, ticket_for(world, &world->bodies[ANIMALS].items[i], lottery));
    }
    bodies_act_in_turn(world, strike);
}

void acknowledge_defenses(World *world) {
    FOR_EACH_MEMBER(i, &world->pending_actions[PENDING_ACTION_DEFENSE]) {
        Animal *animal = &world->animals.items[i];
        if (body_is_alive(&world->bodies[ANIMALS].items[i])) {
            animal->events.happened |= EVENT_DEFENSE_DONE;
            animal->events.defense = animal->orders.defense;
        }
    }
}
