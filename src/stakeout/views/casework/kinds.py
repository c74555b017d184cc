"""Which part of a story each kind of event belongs to."""

HIGHLIGHTS = {
    "What came to light": ("clue_given", "handout_given", "unmasked"),
    "The conspiracy": ("node_revealed", "node_taken_down", "node_restored", "response_fired"),
    "Fights and chases": ("fight_begins", "chase_started", "chase_ended", "contest_started", "contest_decided"),
    "Time travel": ("trip_started",),
    "Heat": ("city_entered", "heat_changed", "heat_rolled"),
    "The agents": ("asset_added", "asset_spent", "source_marked", "trust_spent", "rating_lost", "build_points_earned"),
    "Wounds and shocks": ("wound_changed", "mind_changed"),
}
PREPARING = {
    *("prepared", "opponents_added", "opponent_saved", "opponent_forgotten", "encounter_saved", "encounter_removed"),
    *("chase_saved", "chase_forgotten", "node_added", "node_edited", "node_removed", "response_changed"),
}
HOUSEKEEPING = {
    *PREPARING,
    *("campaign_begun", "house_rules_changed", "edited", "asset_noted", "scene_begun"),
    *("scene_ended", "chase_bid_sealed", "chase_bid_changed", "turn_begins", "effect_ended"),
    *("node_hidden", "nodes_unlinked", "guest_invited", "guest_dismissed", "agent_proposed"),
    *("proposal_sent_back", "team_planned", "staged", "clue_set_going", "note_struck_out"),
    *("put_on_display", "display_cleared"),
}
LEARNED = {*HIGHLIGHTS["What came to light"], "node_revealed", "told_of", "guess_confirmed"}
COST = {*HIGHLIGHTS["Wounds and shocks"], "asset_spent", "source_marked", "rating_lost"}
TURNS = {kind for kinds in HIGHLIGHTS.values() for kind in kinds} - LEARNED - COST - {"build_points_earned"}
"""The turns that the story took."""
ENDINGS = ("scene_ended", "operation_ended")
