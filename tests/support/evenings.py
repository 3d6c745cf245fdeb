"""Games with everything that an export holds."""

from scoring.common.tables import seats_game

from .deals import ALL_RULES, Deal
from .sheets import Sheet


def random_evening(client, random, table, names, route="/new/"):
    """Real deals under changing house rules, with corrections, removals, open scopas and early ends."""
    players = {f"player_{seat}": name for seat, name in enumerate(names, 1)}
    game = random.choice([rules.game for rules in ALL_RULES if seats_game(table.code, rules.game)])
    sheet = Sheet.at(
        client, client.post(route, {"table": table.code, "target": 200, "game": game, **players})
    )
    sides = table.sides
    hands = random.randrange(5)
    for serial in range(1, hands + 1):
        rules = random.choice([each for each in ALL_RULES if each.game == game])
        told = Deal.random(random, sides, rules).told(random)
        entry = random.choice([told, told, told, told | {"extra_2": 3}, {"points_1": 4, "scopas_1": 1}])
        sheet.play(entry | {"house_rules": rules.code})
        if random.random() < 0.3:
            sheet.do(f"hands/{serial}/", version=1, **Deal.random(random, sides, rules).told(random))
        elif random.random() < 0.3:
            sheet.do(f"hands/{serial}/remove/", version=1)
    for tap in range(random.randrange(3)):
        sheet.do("scopas/", tap=tap, side=random.randint(1, sides), serial=hands + 1)
    sheet.do("end/", winner=random.choice(["none", "none", sides]), hand_begun=random.choice(["", "on"]))
    changes = {"target": random.choice([3, 11, 200]), "first_dealer": random.randint(1, table.seats)}
    changes["re_bello" if game == "scopa" else "win_by_two"] = random.choice(["", "on"])
    sheet.do("settings/", was_house_rules="plain", **changes)
    return sheet
