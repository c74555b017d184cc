"""The screens take no points for nothing."""

ANN = {"do": "agent.add", "name": "Ann", "ratings": {"Health": 8, "Medic": 6, "Network": 6}}


def test_a_called_network_test_offers_the_contacts(open_table):
    table = open_table("nba", [ANN, {"do": "contact.add", "who": "Ann", "name": "Anton", "points": 3}])
    phone = table.phone("Ann")
    table.do("test.call", who="Ann", ability="Network")
    phone.sees("Choose the contact to use")
    phone.screenshot("called-network")
    phone.tap("Anton")
    phone.tap("Spend 1")
    phone.tap("Roll")
    assert table.do("table.show")["owed"] == []
