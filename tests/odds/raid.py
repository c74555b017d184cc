"""Four agents against six mooks and their captain: the fight that the tests and the benchmark forecast."""


def prepare_raid(play):
    """`play(do, **fields)` plays a command."""
    for name, shooting, athletics, health, weapon in [
        ("Vera", 12, 8, 10, "heavy_pistol"),
        ("Anselm", 8, 8, 8, "pistol"),
        ("Kit", 6, 4, 8, "smg"),
        ("Odile", 8, 10, 9, "rifle"),
    ]:
        ratings = {"Shooting": shooting, "Athletics": athletics, "Health": health, "Hand-to-Hand": 4}
        play("agent.add", name=name, ratings=ratings, weapons=[weapon])
    play("npc.add", name="Guard", kind="mook", count=6, ratings={"Shooting": 4, "Health": 4}, weapons=["pistol"])
    captain = {"Shooting": 10, "Athletics": 8, "Health": 10}
    play("npc.add", name="Captain", ratings=captain, weapons=["heavy_pistol"], armor=1)
    play("encounter.save", name="Raid", opponents=["Captain", *(f"Guard {number}" for number in range(1, 7))])
