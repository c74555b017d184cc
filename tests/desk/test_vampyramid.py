def suggested(game):
    return game("vampyramid.show")["suggested"]


def response(game, name):
    return next(each for tier in game("vampyramid.show")["tiers"] for each in tier if each["name"] == name)


def test_it_starts_as_a_pyramid_of_21_with_the_lowest_tier_suggested(game):
    tiers = game("vampyramid.show")["tiers"]
    assert [len(tier) for tier in tiers] == [6, 5, 4, 3, 2, 1]
    assert suggested(game) == [each["name"] for each in tiers[0]]


def test_a_response_at_the_end_of_a_tier_is_under_only_one(game):
    game("response.fire", name="Offer Payoff")
    assert suggested(game)[5:] == ["Kill Enemy"]
    game("response.fire", name="Probing Attack")
    assert suggested(game)[4:] == ["Kill Enemy", "Yojimbo"]


def test_reaching_a_tier_opens_all_of_it(game):
    game("response.fire", name="Yojimbo")
    assert suggested(game)[6:] == ["Kill Enemy", "Isolate Agent", "Threaten Safety", "Hard Feint", "Haunt Agent"]


def test_a_use_records_when_against_whom_and_by_which_node(game):
    game("node.add", name="Bank", level=4)
    game("session.end")
    game("response.fire", name="kill solace", target="her brother jonas", node="Bank")
    game("character.edit", who="Mara", name="Mara Voss")
    use = {"session": 2, "operation": 1, "target": "Mara Voss's Solace", "node": "Bank", "notes": ""}
    assert response(game, "Kill Solace")["uses"] == [use]


def test_a_contact_may_be_a_target_but_a_stranger_may_not(game):
    game("contact.add", who="Mara", name="Father Anton", points=2)
    game("response.fire", name="Shadow Source", target="Father Anton")
    assert response(game, "Shadow Source")["uses"][0]["target"] == "Father Anton"
    game.refused("unknown_name", "response.fire", name="Shadow Source", target="The Pope")
    game.refused("unknown_name", "response.fire", name="Send Flowers")


def test_taking_a_node_down_prompts_until_it_is_answered_or_waived(game):
    for name in ("Gang", "Bank"):
        game("node.add", name=name, level=1)
        game("node.take_down", name=name)
    game("response.fire", name="Red Herring")
    assert game("vampyramid.show")["unanswered"] == ["Bank"]
    game("response.waive", node="Bank")
    assert game("vampyramid.show")["unanswered"] == []


def test_the_director_rewrites_it_and_the_suggestions_follow(game):
    game("response.fire", name="Offer Payoff")
    game("response.edit", name="Offer Payoff", rename="Bribe", meaning="An envelope")
    game("response.swap", name="Kill Enemy", other="Kill Agent")
    game("response.remove", name="Frame Agent")
    game("response.add", name="Bad Dreams", tier=1)
    game("response.edit", name="Red Herring", tier=4)
    assert suggested(game) == ["Shadow Agent", "Shadow Source", "Probing Attack", "Bad Dreams", "Kill Agent"]
    game.refused("invalid", "response.add", name="bribe", tier=2)
    game("response.reset", name="Bribe")
    assert not response(game, "Bribe")["used"]
