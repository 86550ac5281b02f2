#include "ui/past/family_tally.h"

#include "sim/rules/shade.h"

FamilyTally family_tally(const Frame *frame, const Family *family) {
    FamilyTally tally = {0};
    for (int32_t i = 0; i < family->descendants.count; i++) {
        const Life *life = &family->descendants.items[i].life;
        const bool blends = shade_matches((Shade)life->shade, life->moisture);
        if (family->descendants.items[i].is_alive) {
            tally.living++;
            tally.shades[life->shade]++;
            tally.blending[life->shade] += blends;
            for (int32_t trait = 0; trait < TRAIT_COUNT; trait++) {
                tally.trait_sums[trait] += life->traits[trait];
            }
        } else if (life->cause == CAUSE_KILLED &&
                   frame->species.items[life->killer].diet == DIET_CARNIVORE) {
            tally.hunted++;
            tally.hunted_odd += !blends;
        }
    }
    return tally;
}
