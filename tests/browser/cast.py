"""The characters of the core browser tests."""

MARA = {"Athletics": 8, "Infiltration": 6, "Shooting": 10, "Health": 8, "Stability": 8, "Notice": 2}
ILYA = {"Athletics": 6, "Infiltration": 4, "Medic": 6, "Shrink": 3, "Health": 6, "Stability": 6, "Streetwise": 3}
CAST = [
    {"do": "agent.add", "name": "Mara", "ratings": MARA},
    {"do": "agent.add", "name": "Ilya", "ratings": ILYA},
    {"do": "npc.add", "name": "Count Orsk", "alias": "The tall man", "ratings": {"Health": 17}, "notes": "Fears salt"},
]


def pool(table, who, ability):
    return table.do("show", who=who)["pools"][ability]
