"""Starting a contest's round, taking it back, and ending the contest."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import SystemRandom

from django.utils.translation import gettext as _

from scoring.common.database import snapshot
from scoring.common.refusals import Refusal, invalid
from scoring.common.times import moment
from scoring.contests.pairing.draw import Drawn, leaves_the_pools, next_round, with_lots
from scoring.contests.pairing.formats import ENTRANTS, is_finished
from scoring.contests.pairing.play import Play
from scoring.contests.pairing.pools import going_on, ties
from scoring.contests.queries import contest_to_organise, read_play
from scoring.contests.wording import still_playing
from scoring.models import Contest, Entrant, Match, Series, Sheet, Tap
from scoring.sheets.actions.lock import rollback
from scoring.sheets.game import Game
from scoring.sheets.summary import summarise

from .lock import delete_matches, lock_latest_round, organising

TRIES = 3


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
    if leaves_the_pools(play):
        _require_ties_settled(play, through)
    if drawn := next_round(play, through):
        return drawn
    if not play.round:
        message = _("Too few entrants are left. Open “Entrants”, and undo a withdrawal or add a name.")
        raise Refusal("not-next", message)
    message = _("After the withdrawals, no further round can be drawn.")
    raise Refusal("not-next", message + " " + _("End the contest from its options, in the menu."))


def _store_sheets(contest: Contest, play: Play, matches: Sequence[Match]) -> None:
    """Create a sheet for each match, each in a series of its own."""
    sheets, started_at = [], moment()
    new_series = Series.objects.bulk_create(Series() for _match in matches)
    for match, series in zip(matches, new_series, strict=True):
        sheet = Sheet(
            series=series,
            match=match,
            players=[play.by_id[side].name for side in (match.first_id, match.second_id) if side],
            target=contest.target,
            house_rules=contest.house_rules,
            started_at=started_at,
        )
        sheets.append(summarise(Game(sheet, True, [])))
    Sheet.objects.bulk_create(sheets)


def _store(contest: Contest, play: Play, drawn: Sequence[Drawn]) -> None:
    if not play.round:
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
        )
        for each in drawn
    )
    _store_sheets(contest, play, [match for match in matches if match.table])


def _without_the_withdrawn(play: Play) -> Play:
    """Leave the withdrawn out of a first round that is drawn again, unless too few would be left."""
    stayed = tuple(entrant for entrant in play.entrants if not entrant.left)
    return replace(play, entrants=stayed) if len(stayed) in ENTRANTS[play.format] else play


def start_round(key: str, number: int, through: Collection[int] = ()) -> None:
    """Draw and store a round. A large draw is slow, so it runs unlocked and is retried if results change."""
    for _try in range(TRIES):
        with snapshot():
            seen = read_play(contest_to_organise(key))
        if number <= seen.round:
            return
        play = seen if seen.round else with_lots(_without_the_withdrawn(seen), SystemRandom())
        drawn = _draw(play, number, through)
        with organising(key) as contest:
            lock_latest_round(contest)
            if read_play(contest) == seen:
                return _store(contest, play, drawn)
            rollback()
    raise Refusal("stale", _("Results kept changing during the draw. Look at them, and try again."))


def _has_a_score(contest: Contest) -> bool:
    """Whether undoing the latest round would lose a score. A walkover is none: a new draw repeats it."""
    for match in read_play(contest).of_round(contest.round):
        if match.hands or (match.entered and not match.walkover):
            return True
    matches = contest.matches.filter(round=contest.round)
    return Tap.objects.filter(sheet__match__in=matches, taken_back=False).exists()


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
        delete_matches(contest.matches.filter(round=number))
        contest.round, contest.ended = number - 1, False
        contest.save()
        if not contest.round:
            contest.entrants.update(lot=0, pool=None)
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
