"""The order in which subjects take part in each moment, and in which riders follow a hit.

A function is listed as `file.function`, without a leading underscore. Joining a hook without being listed is an error.
"""

HOOKS: dict[str, tuple[str, ...]] = {
    "agent_joins": ("bowl.first_stitch",),
    "character_leaves": (
        "bowl.back_to_the_bowl",
        "help.offers_leave",
        "fighting.step_out",
        "staging.leaves_the_chase",
        "refreshes.request_leaves",
        "after_the_die.close",
        "proposals.withdraw",
    ),
    "agent_goes_away": ("help.offers_leave", "attendance.excuse", "proposals.withdraw"),
    "scene_ends": (
        "help.offers_lapse",
        "finding.stakes_lapse",
        "scenes.mark_played",
        "fighting.fights_end",
        "attempts.verdicts_lapse",
        "flashback.offers_to_undo_lapse",
        "grenade.blasts_lapse",
        "flee.trail_goes_cold",
        "contesting.contests_end",
        "staging.chases_end",
        "zero_sum.contests_lapse",
        "after_the_die.all_close",
        "travel.cut_lapses",
    ),
    "session_ends": (
        "sessions.mark_the_place",
        "refreshes.requests_lapse",
        "proposals.lapse",
        "attendance.caught_up_by_now",
    ),
    "operation_ends": (
        "operations.file_away",
        "heat.note_a_missed_roll",
        "challenges.challenges_end",
        "stun.tests_lapse",
        "travel.home_again",
    ),
    "play_moves_on": (
        "moving_on.roll_for_the_gone",  # first, since those dice may bring down someone else
        "moving_on.stop_asking_the_gone",
        "zero_sum.roll_when_all_are_in",
        "staging.follow_the_leaders",
        "contesting.no_longer_busy",
        "jump_in.jumps_lapse",
        "grab.holds_fail",
        "trust.trust_comes_back",
        "summonable.keep_what_may_be_summoned",
        "deposits.refund_what_lapsed",  # last, since the others let things lapse
    ),
    "roll_made": (
        "attacks.a_new_round_is_a_new_turn",
        "mook_shield.grip_may_fail",
        "after_the_die.open_and_close",
        "summon.answer_the_summons",
        "act_now.seize_the_turn",  # last, since it passes the turn
    ),
    "roll_amended": (
        "finding.found_after_all",
        "landing.hit_after_all",
        "after_the_die.open_wounds",
        "summon.summon_after_all",
        "act_now.seize_it_after_all",
    ),
    "roll_settled": (
        "call.pass_or_fail",
        "hazards.strike",
        "flashback.offer_to_undo",
        "act_now.outlast_the_seized_turn",
    ),
    "next_due": ("ongoing.next_runs", "hazards.next_doses"),
    "time_passes": ("ongoing.by_the_clock", "hazards.fall_due"),
    "turn_begins": ("ongoing.as_the_turn_begins",),
    "clock_moves": ("finding.fall_due",),
    "before_paying": ("rounds.keep_held_points",),
    "drawn_from_node": ("people.take_after_node",),
    "round_begins": (
        "monsters.regenerate",
        "mook_shield.grip_may_fail",
    ),
    "effect_runs_out": ("suppress.run_dry",),
    "attack_steps": (
        "modifiers.darkness",
        "modifiers.conditions",
        "modifiers.distance",
        "modifiers.named_modifiers",
        "modifiers.lasting_effects",
        "autofire.declare",
        "called_shot.call_the_shot",
        "critical_hit.may_be_critical",
        "disarm.go_for_the_weapon",  # after `call_the_shot`, which says where it is aimed
        "extra_attack.attack_again",
        "grab.lay_hands_on",
        "jump_in.attack_with_what_was_paid",
        "mook_shield.shoot_past_ones_own",
        "mook_shield.shoot_at_a_shield",  # after `distance`, whose Point-Blank damage a stray shot keeps
        "on_hit.own_attack",  # after `call_the_shot`, since nothing follows a hit on an object
        "smash_and_throw.use_the_scenery",
        "sniping.extend_the_range",
        "suppress.needs_ammunition",
        "stun.set_to_stun",  # last, since it takes away the damage
    ),
    "closing_steps": (
        "travel.within_reach",
        "attacks.from_a_chase",
        "attacks.from_a_contest",
        "modifiers.cover",
    ),
}

LOOKS_AFTER = {
    "zero_sum.roll_when_all_are_in": ("zero_sum",),
    "staging.follow_the_leaders": ("chase",),
    "contesting.no_longer_busy": ("effect",),
    "jump_in.jumps_lapse": ("deposit",),
    "grab.holds_fail": ("effect",),
    "trust.trust_comes_back": ("trust", "deposit"),
    "attacks.a_new_round_is_a_new_turn": ("chase",),
    "mook_shield.grip_may_fail": ("effect",),
    "rounds.keep_held_points": ("chase",),
}
"""Those that have nothing to do while there is no record of these kinds. They are then neither loaded nor run."""
FOLLOWS_UP = {"summon.answer_the_summons", "act_now.seize_the_turn", "act_now.outlast_the_seized_turn"}
"""Those that only finish what their own file began in the same command. So they need not load it."""

RIDERS_BEFORE_DAMAGE = ("autofire", "called_shot", "critical_hit", "window")
RIDERS_AFTER_DAMAGE = ("called_shot", "disarm", "grab", "hold", "throw", "window", "stun", "on_hit")
