"""A series' figures, counted plainly from its games' exports. `games` are by path, in the order of play."""

from collections import Counter
from datetime import datetime, timedelta
from itertools import accumulate

SIX_HOURS = timedelta(hours=6)


def who(name, seat):
    return name.strip().lower() or f"player {seat}"


def posted_as(player):
    return player.removeprefix("player")


def seated(export):
    """Each seat's player and side, in seat order."""
    sides = [side["players"] for side in export["sides"]]
    players = [who(name, seat) for seat, name in enumerate(sum(zip(*sides, strict=True), ()), 1)]
    return [(player, seat % len(sides) + 1) for seat, player in enumerate(players)]


def counted(export):
    return [hand for hand in export["hands"] if hand["counted"]]


def scopas(export, side):
    return [int(hand["entry"].get(f"scopas_{side}", 0)) for hand in counted(export)]


def sitting(export):
    """The run of play in which it was first won, or else its last."""
    won_at = export.get("first_won_at") or (
        export["winner"] and [export["started_at"], *(hand["saved_at"] for hand in counted(export))][-1]
    )
    known = [won_at, export["started_at"], *(hand["saved_at"] for hand in export["hands"])]
    times = sorted(map(datetime.fromisoformat, filter(None, known)))
    start = end = datetime.fromisoformat(won_at) if won_at else times[-1]
    for time in times:
        end = time if end < time < end + SIX_HOURS else end
    for time in reversed(times):
        start = time if start - SIX_HOURS < time < start else start
    return start, end


def is_in_use(export, now):
    return (
        export["winner"] or export["hands"] or export["removed_hands"] or now - sitting(export)[1] < SIX_HOURS
    )


def evenings(games):
    found, end = [], None
    for path, game in games.items():
        start, until = sitting(game)
        if not found or start - end >= SIX_HOURS:
            found.append({})
        found[-1][path], end = game, max(end or until, until)
    return found


def tonight(games, now):
    last = evenings(games)[-1]
    return last if any(now - sitting(game)[1] < SIX_HOURS for game in last.values()) else {}


def standings(games):
    """Won, played and scopas."""
    figures = {}
    for game in games.values():
        for player, side in seated(game):
            won, played, swept = figures.setdefault(player, (0, 0, 0))
            if game["winner"]:
                figures[player] = (
                    won + (game["winner"] == side),
                    played + 1,
                    swept + sum(scopas(game, side)),
                )
    return figures


def form(games, player):
    sat = [(game["winner"], dict(seated(game)).get(player)) for game in games.values()]
    return "".join("W" if winner == side else "L" for winner, side in sat if winner and side)[-5:]


def _feats(games, player):
    run = 0
    for path, game in games.items():
        if not (side := dict(seated(game)).get(player)):
            continue
        for count in scopas(game, side):
            yield "scopas", count, f"{count} scopa{'s' * (count > 1)}", path
        if game["winner"]:
            run = run + 1 if game["winner"] == side else 0
        if game["winner"] != side:
            continue
        yield "streak", run, f"{run} wins", path
        totals = [each["total"] for each in game["sides"]]
        own, rival = totals.pop(side - 1), max(totals)
        yield "win", own - rival, f"{own}–{rival}", path
        points = [hand["points"] for hand in counted(game)]
        for so_far in zip(*map(accumulate, zip(*points, strict=True)), strict=True):
            own, rival = so_far[side - 1], max(so_far)
            yield "comeback", rival - own, f"from {own}–{rival}", path


def records(games, *players):
    """The best that any of these players has done, and first did: its words and its game."""
    feats = [feat for player in players for feat in _feats(games, player)]
    won = [game for game in games.values() if game["winner"] in map(dict(seated(game)).get, players)]
    least = {
        "streak": 3,
        "win": 3 if sum(bool(game["winner"]) for game in won) > 1 else 999,
        "comeback": 3,
        "scopas": 2,
    }
    best = {}
    for kind, size, said, path in sorted(feats, key=lambda feat: list(games).index(feat[3])):
        if size >= least[kind] and size > best.get(kind, [0])[0]:
            best[kind] = (size, said, path)
    return {kind: feat[1:] for kind, feat in best.items()}


def meetings(games, one, other):
    """The finished games that set them against each other, with the side of each."""
    for game in games.values():
        sides = [dict(seated(game)).get(player) for player in (one, other)]
        if game["winner"] and None not in sides and sides[0] != sides[1]:
            yield game, sides


def results(games, one, other):
    return [
        sides.index(game["winner"]) + 1 if game["winner"] in sides else 0
        for game, sides in meetings(games, one, other)
    ]


def bars(games, one, other):
    taken = {}
    for game, sides in meetings(games, one, other):
        for hand in counted(game):
            for point, side in hand["awards"].items() if "points_1" not in hand["entry"] else ():
                taken.setdefault(point, Counter())[sides.index(side) if side in sides else None] += 1
        for rival, side in enumerate(sides):
            taken.setdefault("scopas", Counter())[rival] += sum(scopas(game, side))
    return {point: (counts[0], counts[1]) for point, counts in taken.items() if counts.total()}


def pairs(games):
    won, lost = Counter(), Counter()
    for game in games.values():
        for side, each in enumerate(game["sides"], 1):
            if game["winner"] and len(each["players"]) > 1:
                team = frozenset(player for player, its in seated(game) if its == side)
                (won if side == game["winner"] else lost)[team] += 1
    return {team: f"{won[team]}–{lost[team]}" for team in won | lost}
