"""Starting a contest's round, taking it back, and ending the contest."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import SystemRandom

from django.db.models import F
from django.utils.translation import gettext as _

from scoring.common.database import snapshot
from scoring.common.refusals import Refusal, invalid
from scoring.common.times import moment
from scoring.contests.pairing.draw import Drawn, next_round, with_lots
from scoring.contests.pairing.formats import (
    MAX_ENTRANTS,
    is_finished,
    knockout_comes_next,
    leaves_the_first_stage,
    misfit,
)
from scoring.contests.pairing.play import Format, Play
from scoring.contests.pairing.pools import going_on, ties
from scoring.contests.queries import contest_to_organise, read_play
from scoring.contests.wording import still_playing, why_not
from scoring.models import Contest, Entrant, Match, Series, Sheet, Tap, UndoneSheet
from scoring.sheets.actions.lock import rollback
from scoring.sheets.game import Game
from scoring.sheets.summary import summarise

from .lock import delete_matches, lock_latest_round, organising

TRIES = 3
UNDONE_KEPT = 4 * MAX_ENTRANTS


class DiscardToConfirm(Refusal):
    """The round to undo has a score."""

    def __init__(self, number: int) -> None:
        message = _("Round %(number)d already has scores. Undoing it deletes them, for good.")
        super().__init__("stale", message % {"number": number})


def _require_round_over(play: Play) -> None:
    if play.in_play:
        advice = _("Wait, or enter the missing results.")
        raise Refusal("not-next", f"{still_playing(len(play.in_play))} {advice}")


def _require_ties_settled(play: Play, through: Collection[int]) -> None:
    settled = all(tie.is_settled_by(through) for tie in ties(play))
    if not settled or not set(through) <= {entrant.id for entrant in going_on(play, through)}:
        message = _("Some entrants are level. Tick exactly as many of them as go on.")
        raise invalid({"through": [message]})


def _draw(play: Play, number: int, through: Collection[int]) -> list[Drawn]:
    if is_finished(play):
        raise Refusal("game-over", _("The contest is over."))
    _require_round_over(play)
    if number != play.round + 1:
        raise Refusal("not-next", _("The next round is round %(number)d.") % {"number": play.round + 1})
    if leaves_the_first_stage(play):
        _require_ties_settled(play, through)
    if drawn := next_round(play, through):
        return drawn
    if not play.round:
        message = _("Too few entrants are left. Open “Entrants”, and undo a withdrawal or add a name.")
        raise Refusal("not-next", message)
    message = _("After the withdrawals, no further round can be drawn.")
    raise Refusal("not-next", message + " " + _("End the contest from its options, in the menu."))


def store_sheets(contest: Contest, matches: Sequence[Match]) -> None:
    """Create a sheet for each match, each in a series of its own."""
    sheets, started_at, names = [], moment(), dict(contest.entrants.values_list("pk", "name"))
    new_series = Series.objects.bulk_create(Series() for _match in matches)
    for match, series in zip(matches, new_series, strict=True):
        sheet = Sheet(
            series=series,
            match=match,
            players=[names[side] for side in (match.first_id, match.second_id) if side],
            target=match.target,
            house_rules=contest.house_rules,
            started_at=started_at,
        )
        sheets.append(summarise(Game(sheet, True, [])))
    Sheet.objects.bulk_create(sheets)


def _seated_as_before(contest: Contest, drawn: Sequence[Drawn]) -> list[Drawn]:
    """Two who are paired again after an undo keep their sides: a phone may hold hands for that match."""
    undone = set(contest.undone.filter(round=contest.round).values_list("first", "second"))
    return [
        each._replace(first=each.second, second=each.first, forfeit=each.forfeit and 3 - each.forfeit)
        if each.second and (each.second, each.first) in undone
        else each
        for each in drawn
    ]


def _store(
    contest: Contest, play: Play, drawn: Sequence[Drawn], target: int | None, best_of: int | None
) -> None:
    before = play.matches[-1] if play.matches else None
    if not play.round:
        contest.format, contest.rounds = play.format, contest.rounds if play.format is Format.ROUNDS else 0
        lots = [Entrant(pk=each.id, lot=each.lot, pool=each.pool) for each in play.entrants]
        Entrant.objects.bulk_update(lots, ["lot", "pool"])
        contest.entrants.exclude(pk__in=play.by_id).update(removed=True)
    contest.round += 1
    contest.save()
    matches = Match.objects.bulk_create(
        Match(
            contest=contest,
            round=contest.round,
            stage=each.stage,
            table=each.table,
            first_id=each.first,
            second_id=each.second,
            forfeit=each.forfeit,
            walkover=bool(each.forfeit),
            target=target or (before or contest).target,
            best_of=best_of or (before.best_of if before else 1),
        )
        for each in _seated_as_before(contest, drawn)
    )
    store_sheets(contest, [match for match in matches if match.table])


def _before_round_one(play: Play) -> Play:
    """Draw the lots. After an undo, the withdrawn are left out, unless too few would be left."""
    stayed = tuple(entrant for entrant in play.entrants if not entrant.left)
    if not misfit(play.plan, len(stayed)):
        play = replace(play, entrants=stayed)
    if reason := why_not(play.plan, len(play.entrants)):
        raise invalid({"format": [reason]})
    return with_lots(play, SystemRandom())


def start_round(
    key: str,
    number: int,
    through: Collection[int] = (),
    target: int | None = None,
    best_of: int | None = None,
) -> None:
    """Draw and store a round. A large draw is slow, so it runs unlocked and is retried if results change."""
    for _try in range(TRIES):
        with snapshot():
            seen = read_play(contest_to_organise(key))
        if number <= seen.round:
            return
        play = seen if seen.round else _before_round_one(seen)
        drawn = _draw(play, number, through)
        if best_of not in (None, 1) and not knockout_comes_next(play):
            raise invalid({"best_of": [_("Only a knockout’s matches can take several games.")]})
        with organising(key) as contest:
            lock_latest_round(contest)
            if read_play(contest) == seen:
                return _store(contest, play, drawn, target, best_of)
            rollback()
    raise Refusal("stale", _("Results kept changing during the draw. Look at them, and try again."))


def _has_a_score(contest: Contest) -> bool:
    """Whether undoing the latest round would lose a score. A walkover is none: a new draw repeats it."""
    for match in read_play(contest).of_round(contest.round):
        if match.hands or (match.entered and not match.walkover):
            return True
    matches = contest.matches.filter(round=contest.round)
    return Tap.objects.filter(sheet__match__in=matches, taken_back=False).exists()


def _note_undone(contest: Contest) -> None:
    ids = list(contest.matches.filter(round=contest.round).values_list("pk", flat=True))
    of_its_match = {"table": "match__table", "first_id": "match__first", "second_id": "match__second"}
    columns = {name: name for name in ("uid", "scoring_key", "viewing_key")} | of_its_match
    UndoneSheet.objects.bulk_create(
        UndoneSheet(contest=contest, round=contest.round, **dict(zip(columns, row, strict=True)))
        for row in Sheet.objects.filter(match__in=ids).values_list(*columns.values())
    )
    contest.undone.filter(pk__in=contest.undone.order_by("-pk")[UNDONE_KEPT:]).delete()


def undo_round(key: str, number: int, discarding: bool, seen: int | None = None) -> None:
    """`seen` is a match of the round that the organiser was shown, which may have been drawn anew since."""
    with organising(key) as contest:
        if not 0 < number <= contest.round or (seen and not contest.matches.filter(pk=seen).exists()):
            return rollback()
        if number < contest.round:
            raise Refusal("stale", _("Undo round %(number)d first.") % {"number": contest.round})
        lock_latest_round(contest)
        if not discarding and _has_a_score(contest):
            raise DiscardToConfirm(number)
        _note_undone(contest)
        delete_matches(contest.matches.filter(round=number))
        contest.round, contest.ended = number - 1, False
        contest.save()
        if not contest.round:
            contest.entrants.update(lot=F("lot") if contest.seeded else 0, pool=None)
        return lock_latest_round(contest)


def set_ended(key: str, ended: bool) -> None:
    """End the contest between two rounds, or take that back."""
    with organising(key) as contest:
        lock_latest_round(contest)
        if ended:
            if not contest.round:
                raise Refusal("not-next", _("The contest has not begun: there is nothing to end."))
            _require_round_over(read_play(contest))
        contest.ended = ended
        contest.save()
