"""Reading contest.json back. Standings and places are derived afresh, and the draw must be a possible one."""

from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scoring import models
from scoring.common import values
from scoring.common.limits import MAX_ENTERED_POINTS, MAX_ENTRANT, MAX_TARGET, MAX_TITLE
from scoring.common.names import player_id
from scoring.engine import GAMES, HouseRules
from scoring.sheets.files.json_import import Imported, read_game
from scoring.sheets.files.json_values import bad_file, read_number, value_of, within, wrong
from scoring.sheets.forms.table import SWITCHES, HouseRulesForm
from scoring.sheets.match import GamesWon, games_to_win

from .forms import LARGEST_ID
from .pairing import formats
from .pairing.draw import next_round
from .pairing.formats import MAX_ENTRANTS, is_finished, last_round
from .pairing.play import Entrant, Format, Match, Play, Stage, winner_of_bye
from .queries import plan_of
from .wording import too_many, why_not


class ImportedContest(NamedTuple):
    """Checked, but not yet stored. Entrants keep the file's ids, and matches are numbered from 0."""

    contest: models.Contest
    play: Play
    games: dict[int, list[Imported]]


def _number(holder: Any, field: str, low: int, high: int) -> int:
    if (found := read_number(field, value_of(holder, field, object, ""), low, high)) is None:
        raise wrong(field)
    return found


def _choice(holder: Any, field: str, choices: tuple[str, ...]) -> Any:
    with within(f"“{field}”"):
        found = values.choice(value_of(holder, field, str, ""), choices)
    if not found:
        raise wrong(field)
    return found


def _pair(holder: Any, field: str, high: int) -> list[int | None]:
    if len(given := value_of(holder, field, list)) != 2:
        raise wrong(field)
    return [read_number(field, each, 0, high) for each in given]


def _contest(document: dict[str, Any]) -> models.Contest:
    rules = [
        _choice({"house_rules": each}, "house_rules", tuple(SWITCHES))
        for each in value_of(document, "house_rules", list)
    ]
    form = HouseRulesForm(dict(SWITCHES[rule] for rule in rules), _choice(document, "game", tuple(GAMES)))
    with within("“title”"):
        title = values.name(value_of(document, "title", str, ""), MAX_TITLE)
    format = _choice(document, "format", tuple(Format))
    rounds = _number(document, "chosen_rounds" if "chosen_rounds" in document else "planned_rounds", 0, 99)
    follows_list = document.get("chosen_format", format) is None and not document.get("rounds")
    return models.Contest(
        title=title,
        format="" if follows_list else format,
        rounds=rounds if follows_list or format is Format.ROUNDS else 0,
        pool_size=read_number("pool_size", document.get("pool_size"), 3, formats.POOL_SIZES[-1]) or 0,
        qualify=read_number("qualify", document.get("qualify"), 1, MAX_ENTRANTS) or 0,
        share_third=value_of(document, "share_third", bool, False),
        seeded=value_of(document, "seeded", bool, False),
        target=_number(document, "target", 1, MAX_TARGET),
        house_rules=form.house_rules().code,
    )


def _entrant(given: Any, number: int) -> Entrant:
    with within(f"“entrants”, {number}"):
        if not (name := values.name(value_of(given, "name", str), MAX_ENTRANT)):
            raise wrong("name")
        lot, pool, left = (
            read_number(field, given.get(field), 0, 30_000) for field in ("lot", "pool", "withdrawal")
        )
        left = (left or number) if value_of(given, "withdrawn", bool) else None
        return Entrant(_number(given, "id", 1, LARGEST_ID), name, lot or 0, pool, left)


def _game_from_totals(contest: models.Contest, names: list[str], totals: tuple[int, int]) -> Imported:
    """Earlier releases exported no hands. The score of a match in play becomes one, written as points."""
    hands = [{"entry": {"points_1": totals[0], "points_2": totals[1]}}] if any(totals) else []
    rules = HouseRules.from_code(contest.house_rules)
    sides = [{"players": [name]} for name in names]
    chosen = dict(SWITCHES[rule] for rule in rules.chosen)
    return read_game(
        {
            "format": 4,
            "game": rules.game,
            "house_rules": chosen,
            "target": contest.target,
            "sides": sides,
            "hands": hands,
        }
    )


def _match(given: Any, pk: int, into: ImportedContest) -> Match:
    """A match of the round after `into`'s last. Its games are added to `into`."""
    play, stage = into.play, _choice(given, "stage", tuple(Stage))
    first, second = _pair(given, "sides", LARGEST_ID)
    if first not in play.by_id or second not in (*play.by_id, None):
        raise wrong("sides")
    target = read_number("target", given.get("target"), 1, MAX_TARGET) or into.contest.target
    best_of = read_number("best_of", given.get("best_of"), 1, formats.BEST_OF[-1]) or 1
    match = Match(pk, play.round + 1, stage, None, first, second, target=target, best_of=best_of)
    if best_of not in (formats.BEST_OF if match.in_knockout else (1,)):
        raise wrong("best_of")
    if second is None:
        return match._replace(winner=winner_of_bye(stage, first))
    match = match._replace(table=_number(given, "table", 1, MAX_ENTRANTS))
    winner = read_number("winner", given.get("winner"), 1, LARGEST_ID)
    one, two = (each or 0 for each in _pair(given, "totals", 10**6))
    forfeit = value_of(given, "forfeit", bool)
    entered = forfeit or value_of(given, "entered", bool, bool(winner))
    if entered and winner not in match.sides:
        raise wrong("winner")
    is_possible = (
        max(one, two) == games_to_win(best_of) if best_of > 1 else max(one, two) <= MAX_ENTERED_POINTS
    )
    if entered and not forfeit and (one == two or (one > two) != (winner == first) or not is_possible):
        raise wrong("totals")
    if "entered" not in given and "games" not in given:
        names = [play.by_id[side].name for side in match.sides]
        given["games"] = [_game_from_totals(into.contest, names, (0, 0) if entered else (one, two))]
    games = into.games[pk] = value_of(given, "games", list)
    if not 0 < len(games) <= best_of or any(
        not isinstance(g, Imported) or g.sheet.table != "2" for g in games
    ):
        raise wrong("games")
    if not entered:
        side = GamesWon.of((game.sheet.winner for game in games), best_of).winner
        return match._replace(winner=match.sides[side - 1] if side else None)
    withdrew = bool(play.by_id[second if winner == first else first].left)
    walkover = forfeit and value_of(given, "walkover", bool, withdrew)
    return match._replace(totals=(one, two), winner=winner, forfeit=forfeit, entered=True, walkover=walkover)


def _with_lots_found(play: Play, first_round: list[Match], document: dict[str, Any]) -> Play:
    """Earlier releases exported no lots. A round robin's first round shows them. In another format they
    only order those who are level in the standings."""
    order: list[int | None] = []
    if play.format in (Format.ALL, Format.POOLS):
        for pool in play.pools():
            circle = [match for match in first_round if play.by_id[match.first] in pool]
            order += [match.first for match in circle] + [match.second for match in reversed(circle)]
    else:
        order += [_number(line, "id", 1, LARGEST_ID) for line in value_of(document, "standings", list, [])]
    lots = {pk: lot for lot, pk in enumerate(dict.fromkeys(filter(play.by_id.__contains__, order)))}
    return replace(play, entrants=tuple(each._replace(lot=lots.get(each.id, 0)) for each in play.entrants))


def _can_follow(play: Play, matches: list[Match]) -> bool:
    """Where results decided who met, they may have been corrected since, so only the shape is checked."""
    sides = [side for match in matches for side in match.sides]
    tables = sorted(match.table for match in matches if match.table)
    if not matches or play.in_play or play.round >= last_round(play):
        return False
    if len(set(sides)) != len(sides) or tables != list(range(1, len(tables) + 1)):
        return False
    if play.format is Format.ROUNDS and not formats.knockout_comes_next(play):
        return all(match.stage is Stage.ROUNDS for match in matches)
    if formats.knockout_comes_next(play) and not play.knockout:
        is_bracket = len(matches).bit_count() == 1 and len(tables) > 0
        return is_bracket and all(match.stage is Stage.KNOCKOUT for match in matches)
    drawn = [(each.stage, {each.first, each.second}) for each in next_round(play)]
    return drawn == [(match.stage, {match.first, match.second}) for match in matches]


def _entrants(document: dict[str, Any]) -> tuple[Entrant, ...]:
    if len(listed := value_of(document, "entrants", list)) > MAX_ENTRANTS:
        raise bad_file(too_many(len(listed)))
    entrants = tuple(_entrant(given, number) for number, given in enumerate(listed, 1))
    if len({each.id for each in entrants}) + len({player_id(each.name) for each in entrants}) < 2 * len(
        listed
    ):
        raise bad_file(_("Two entrants in this file have the same name or the same “id”."))
    return entrants


def _require_playable(play: Play, has_begun: bool) -> None:
    """Until it begins, a contest's format need not suit its list. A latecomer may have made a pool larger."""
    pools = Counter(entrant.pool for entrant in play.entrants)
    if has_begun and play.format is Format.POOLS:
        is_right = set(pools) == set(range(1, len(pools) + 1)) and all(2 <= n <= 8 for n in pools.values())
    else:
        is_right = set(pools) <= {None}
    if not is_right:
        raise wrong("pool")
    plan = play.plan
    if has_begun and formats.misfit(plan, len(play.entrants)) in ("entrants", "rounds"):
        raise bad_file(why_not(plan, len(play.entrants)))
    if has_begun and (plan.places > min(pools.values()) or plan.places * len(pools) == 1):
        raise wrong("qualify")


def read_contest(document: dict[str, Any]) -> ImportedContest:
    contest, entrants = _contest(document), _entrants(document)
    found = ImportedContest(contest, Play(plan_of(contest, len(entrants)), entrants), {})
    _require_playable(found.play, bool(document.get("rounds")))
    for number, given in enumerate(value_of(document, "rounds", list), 1):
        with within(_("Round %(number)d") % {"number": number}):
            play, listed = found.play, value_of(given, "matches", list)
            if len(listed) > MAX_ENTRANTS or _number(given, "number", 1, 99) != number:
                raise wrong("matches" if len(listed) > MAX_ENTRANTS else "number")
            matches = [_match(each, pk, found) for pk, each in enumerate(listed, len(play.matches))]
            if number == 1 and "lot" not in document["entrants"][0]:
                play = _with_lots_found(play, matches, document)
            if not _can_follow(play, matches):
                raise bad_file(_("These matches cannot have been drawn in this contest."))
            found = found._replace(play=replace(play, matches=(*play.matches, *matches)))
    ended_early = value_of(document, "finished", bool, False) and not is_finished(found.play)
    contest.round, contest.ended = found.play.round, value_of(document, "ended", bool, ended_early)
    if contest.ended and (found.play.in_play or not contest.round):
        raise wrong("ended")
    return found
