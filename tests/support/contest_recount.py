"""A plain recount of contest.json by the rules of a contest. It shares no code with the product."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

KNOCKOUT = ("knockout", "third")


def all_matches(export):
    return [match for each in export["rounds"] for match in each["matches"]]


def sides(match):
    return [side for side in match["sides"] if side]


def loser(match):
    return next((side for side in sides(match) if side != match["winner"]), None)


def withdrawn(export):
    return {each["id"] for each in export["entrants"] if each["withdrawn"]}


def places_on(export):
    """How many go on to a knockout, from each pool."""
    return 0 if export["format"] == "knockout" else export["qualify"] or 2 * (export["format"] == "pools")


def leaves_first_stage(export):
    """Whether the next round is the first of a knockout that follows another stage."""
    rounds = export["rounds"]
    if not (rounds and places_on(export)) or rounds[-1]["matches"][0]["stage"] in KNOCKOUT:
        return False
    largest = max(Counter(each["pool"] for each in export["entrants"]).values())
    return len(rounds) == (
        export["chosen_rounds"] if export["format"] == "rounds" else largest - 1 + largest % 2
    )


def forfeit_score(match):
    """What its winner gets, if the match is given up before it begins."""
    return match["target"] if match["best_of"] == 1 else (match["best_of"] + 1) // 2


def figures(line):
    return line["won"], -line["forfeits"], line["scored"] - line["conceded"], line["scored"]


def recount(export):
    """For each entrant: its rank in its pool, its wins, forfeits, points for and against, and its games."""
    lines = {each["id"]: Counter(won=0, scored=0, conceded=0) for each in export["entrants"]}
    played = [match for match in all_matches(export) if match["stage"] not in KNOCKOUT and match["winner"]]
    for match in played:
        if match["table"] or match["stage"] == "rounds":
            lines[match["winner"]]["won"] += 1
        if match["forfeit"]:
            lines[loser(match)]["forfeits"] += 1
        for side, own, other in zip(match["sides"], match["totals"], match["totals"][::-1], strict=True):
            if side and match["table"]:
                lines[side].update(scored=own, conceded=other, games=1)
    pools = {each["id"]: each["pool"] for each in export["entrants"]}
    gone = withdrawn(export)
    merits = {pk: (pk not in gone, *figures(line)) for pk, line in lines.items()}
    for pk, line in lines.items():
        others = [other for other in lines if pools[other] == pools[pk] and other != pk]
        level = [other for other in others if merits[other] == merits[pk]]
        lost_to_it = len(level) == 1 and any((m["winner"], loser(m)) == (level[0], pk) for m in played)
        line["rank"] = 1 + sum(merits[other] > merits[pk] for other in others) + lost_to_it
    return lines


def check_standings(export):
    lines, pools = recount(export), {each["id"]: each["pool"] or 0 for each in export["entrants"]}
    fields = ("rank", "won", "scored", "conceded")
    assert {each["id"]: [each[field] for field in fields] for each in export["standings"]} == {
        pk: [line[field] for field in fields] for pk, line in lines.items()
    }
    order = [(pools[each["id"]], each["rank"]) for each in export["standings"]]
    assert order == sorted(order)


def cheapest_pairing(ids, met, lines):
    """By trying every pairing: the least sum of squared differences in wins, then in rank. None if none."""
    allowed = {pair: cost_of([pair], lines) for pair in combinations(ids, 2) if set(pair) not in met}

    @cache
    def best(left):
        if not left:
            return (0, 0)
        costs = []
        for at in range(1, len(left)):
            if (cost := allowed.get((left[0], left[at]))) and (rest := best(left[1:at] + left[at + 1 :])):
                costs.append((cost[0] + rest[0], cost[1] + rest[1]))
        return min(costs, default=None)

    return best(tuple(ids))


def cost_of(pairs, lines):
    return tuple(sum((lines[a][field] - lines[b][field]) ** 2 for a, b in pairs) for field in ("won", "rank"))


def possible_byes(before, gone):
    """In the format `rounds`: who may have the bye and leave a pairing, or [None] if nobody needs one."""
    lines, earlier = recount(before), all_matches(before)
    ids, met = [pk for pk in lines if pk not in gone], [set(match["sides"]) for match in earlier]
    rested = {match["sides"][0] for match in earlier if not match["table"]}
    candidates = [pk for pk in ids if pk not in rested] if len(ids) % 2 else [None]
    if len(ids) > 13:
        return candidates
    return [
        bye
        for bye in candidates
        if len(ids) > 1 and cheapest_pairing([pk for pk in ids if pk != bye], met, lines)
    ]


def _check_neighbours(before, matches, gone):
    lines, met = recount(before), [set(match["sides"]) for match in all_matches(before)]
    pairs = [match["sides"] for match in matches if match["table"]]
    drawn = [side for match in matches for side in sides(match)]
    assert set(drawn) == lines.keys() - set(gone)
    assert not [pair for pair in pairs if set(pair) in met]
    byes = [match for match in matches if not match["table"]]
    assert len(byes) == len(drawn) % 2
    for bye in byes:
        candidates = possible_byes(before, gone)
        assert bye["winner"] == bye["sides"][0] in candidates
        assert lines[bye["winner"]]["rank"] == max(lines[pk]["rank"] for pk in candidates)
    if len(drawn) <= 13:
        assert cost_of(pairs, lines) == cheapest_pairing(
            [side for pair in pairs for side in pair], met, lines
        )


def _check_all(export):
    pools = {each["id"]: each["pool"] for each in export["entrants"]}
    pairs = [frozenset(match["sides"]) for match in all_matches(export) if match["table"]]
    wanted = {frozenset(pair) for pair in combinations(pools, 2) if pools[pair[0]] == pools[pair[1]]}
    assert len(set(pairs)) == len(pairs) and set(pairs) <= wanted
    sizes = Counter(pools.values()).values()
    if export["format"] == "pools" and len(export["rounds"]) == 1:
        largest = export["pool_size"] or 4
        assert max(sizes) <= largest and max(sizes) - min(sizes) <= 1
        assert (len(sizes) - 1) * largest < len(pools)
    if len(export["rounds"]) == max(sizes) - 1 + max(sizes) % 2:
        assert set(pairs) == wanted


def pool_lines(export, gone):
    """Each pool's entrants who may go on, best first, with their recounted lines."""
    entrants = [{**each, "withdrawn": each["id"] in gone} for each in export["entrants"]]
    lines, pools = recount({**export, "entrants": entrants}), {}
    for each in sorted(export["entrants"], key=lambda each: lines[each["id"]]["rank"]):
        if each["id"] not in gone:
            pools.setdefault(each["pool"], {})[each["id"]] = lines[each["id"]]
    return list(pools.values())


def _check_leaving_the_pools(before, matches, gone, through):
    drawn, placings = [side for match in matches for side in sides(match)], {}
    assert set(through) <= set(drawn) and set(drawn).isdisjoint(gone)
    upper = [side for match in matches[: len(matches) // 2] for side in sides(match)]
    pools = pool_lines(before, gone)
    for pool in pools:
        on = [pk for pk in pool if pk in drawn]
        assert [pool[pk]["rank"] for pk in on] == [line["rank"] for line in pool.values()][
            : places_on(before)
        ]
        if len(on) == places_on(before) == 2 and len(matches) > 1:
            assert (on[0] in upper) != (on[1] in upper)
        for pk in on:
            line = pool[pk]
            averages = [-Fraction(figure, line["games"] or 1) for figure in figures(line)]
            shared = [place for place, other in enumerate(on) if pool[other]["rank"] == line["rank"]]
            placings[pk] = [(place, *averages) for place in shared]
    rested = [match["sides"][0] for match in matches if not match["table"]]
    if rested and all(len(pool) > 1 for pool in pools):
        assert max(min(placings[pk]) for pk in rested) <= min(
            max(placings[pk]) for pk in drawn if pk not in rested
        )


def _check_seeds(after):
    """In round 1, by the list's order: the best are in different pools, or meet none of the better half."""
    order = [each["id"] for each in after["entrants"]]
    pools = [each["pool"] for each in after["entrants"]]
    if after["format"] == "pools":
        assert len(set(pools[: max(pools)])) == max(pools)
    elif after["format"] != "all":
        better = set(order[: len(order) // 2]) if after["format"] == "rounds" else set(order[:2])
        assert not [match for match in all_matches(after) if set(match["sides"]) <= better]


def _check_later_knockout(earlier, matches, share_third):
    winners, losers = [match["winner"] for match in earlier], list(filter(None, map(loser, earlier)))
    expected = [("knockout", winners[place : place + 2]) for place in range(0, len(winners), 2)]
    expected += [("third", losers)] if len(winners) == len(losers) == 2 and not share_third else []
    assert [(match["stage"], set(match["sides"])) for match in matches] == [
        (stage, set(pair)) for stage, pair in expected
    ]


def check_draw(before, after, gone, through):
    """`gone` are those who have withdrawn, the first to leave first."""
    assert after["rounds"][:-1] == before["rounds"]
    matches = after["rounds"][-1]["matches"]
    drawn, tables = (
        [side for match in matches for side in sides(match)],
        [m["table"] for m in matches if m["table"]],
    )
    assert len(set(drawn)) == len(drawn) and tables == list(range(1, len(tables) + 1))
    for match in matches:
        assert (match["table"] is None) == (match["sides"][1] is None)
        by_forfeit = [match["forfeit"] and pk == match["winner"] for pk in match["sides"]]
        assert match["totals"] == [forfeit_score(match) * won for won in by_forfeit]
        if match["table"]:
            leaving = [pk for pk in gone if pk in match["sides"]]
            assert (match["winner"] and loser(match)) == (leaving[0] if leaving else None)
    earlier = before["rounds"][-1]["matches"] if before["rounds"] else []
    if after["seeded"] and not earlier:
        _check_seeds(after)
    if matches[0]["stage"] == "rounds":
        _check_neighbours(before, matches, gone)
    elif matches[0]["stage"] not in KNOCKOUT:
        assert len(drawn) == len(after["entrants"])
        _check_all(after)
    elif earlier and earlier[0]["stage"] in KNOCKOUT:
        _check_later_knockout(earlier, matches, after["share_third"])
    else:
        assert len(matches).bit_count() == 1 and len(matches) < len(drawn)
        if earlier:
            _check_leaving_the_pools(before, matches, gone, through)
        else:
            assert len(drawn) == len(after["entrants"])


def check_winners(export):
    last, gone = export["rounds"][-1]["matches"], withdrawn(export)
    places = {each["id"]: each["place"] for each in export["entrants"]}
    ranks = {pk: line["rank"] for pk, line in recount(export).items()}
    if last[0]["stage"] == "pools":
        assert set(places.values()) == {None}
        assert set(export["winners"]) == {pk for pk in ranks if ranks[pk] == 1} - gone
        return
    if last[0]["stage"] in KNOCKOUT:
        stayed = [pk for match in last for pk in (match["winner"], loser(match)) if pk not in gone]
        assert [places[pk] for pk in stayed] == list(range(1, len(stayed) + 1))
        if export["share_third"] and len(export["rounds"]) > 1:
            semi_finals = [each for each in export["rounds"][-2]["matches"] if each["stage"] == "knockout"]
            assert {places[pk] for pk in map(loser, semi_finals) if pk and pk not in gone} <= {
                len(stayed) + 1
            }
    else:
        assert places == ranks
    assert set(export["winners"]) == {pk for pk in places if places[pk] == 1}
    for pk in filter(places.get, gone):
        assert all(places[other] and places[other] < places[pk] for other in places.keys() - gone)


def check_latecomer(before, after, pk):
    """It has filled a bye of the latest round, or in `rounds` it waits. Nothing else has changed."""
    changed = [
        (was, now) for was, now in zip(all_matches(before), all_matches(after), strict=True) if was != now
    ]
    assert after["planned_rounds"] == before["planned_rounds"] and len(changed) <= 1
    for was, now in changed:
        assert was in before["rounds"][-1]["matches"] and now["sides"] == [was["sides"][0], pk]
        assert not was["table"] and now["table"] not in [
            each["table"] for each in before["rounds"][-1]["matches"]
        ]
    return bool(changed)


def season(exports):
    """By name: games won, points difference, contests played and contests won."""
    lines = {}
    for export in exports:
        own = {each["id"]: lines.setdefault(each["name"], [0, 0, 0, 0]) for each in export["entrants"]}
        for each in export["entrants"]:
            own[each["id"]][2] += 1
            own[each["id"]][3] += each["place"] == 1
        for match in all_matches(export):
            if match["winner"] and match["stage"] == "rounds" and not match["table"]:
                own[match["winner"]][0] += 1
            for side, pk in enumerate(match["sides"] if match["winner"] and match["table"] else []):
                scores = [match["totals"]]
                if match["best_of"] > 1:
                    scores = [
                        [each["total"] for each in game["sides"]] for game in match["games"] if game["winner"]
                    ]
                own[pk][0] += match["totals"][side] if match["best_of"] > 1 else pk == match["winner"]
                own[pk][1] += sum(score[side] - score[1 - side] for score in scores)
    return lines
