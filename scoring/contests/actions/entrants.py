"""Adding, renaming and withdrawing a contest's entrants."""

from collections.abc import Sequence

from django.db.models import Max, Q
from django.utils.translation import gettext as _

from scoring.common.names import in_text, player_id
from scoring.common.refusals import Refusal, invalid
from scoring.contests.pairing.draw import can_join_next_round, free_seat
from scoring.contests.pairing.formats import MAX_ENTRANTS
from scoring.contests.pairing.play import Format
from scoring.contests.queries import read_play
from scoring.contests.wording import too_many
from scoring.models import Contest, Entrant, Sheet
from scoring.sheets.actions.rebuild import rebuild

from .contest import create_cards
from .lock import lock_latest_round, lock_sheets, organising
from .results import walk_over
from .rounds import store_sheets


def no_entrant() -> Refusal:
    return Refusal("not-found", _("This contest has no such entrant."))


def _entrant(contest: Contest, pk: int) -> Entrant:
    if entrant := contest.entrants.filter(pk=pk).first():
        return entrant
    raise no_entrant()


def _named(contest: Contest, name: str) -> Entrant | None:
    listed = contest.entrants.filter(removed=False)
    return next((each for each in listed if player_id(each.name) == player_id(name)), None)


def _seat_latecomer(contest: Contest, name: str, lot: int) -> None:
    """Fill a bye, or else wait for the next round. No other pairing changes."""
    play = read_play(contest)
    bye = free_seat(play)
    if not bye and not can_join_next_round(play):
        if play.format is Format.ROUNDS and not (play.knockout or play.ended):
            message = _("No round is left for %(name)s to join. First add one, in the contest’s options.")
        else:
            message = _("The contest has begun, and has no free seat for %(name)s.")
        raise Refusal("stale", message % {"name": in_text(name)})
    entrant = contest.entrants.create(name=name, lot=lot, pool=play.by_id[bye.first].pool if bye else None)
    if bye:
        row = contest.matches.filter(pk=bye.id)
        row.update(second=entrant, table=1 + max(match.table or 0 for match in play.of_round(play.round)))
        store_sheets(contest, list(row))
        walk_over(contest, row)


def add_entrants(key: str, names: Sequence[str]) -> int:
    """Add all or none. Returns how many were not on the list already."""
    with organising(key) as contest:
        listed = list(contest.entrants.filter(removed=False))
        known = {player_id(each.name) for each in listed}
        new = list({player_id(name): name for name in names if player_id(name) not in known}.values())
        if (size := len(listed) + len(new)) > MAX_ENTRANTS:
            raise invalid({"entrants": [too_many(size)]})
        if new:
            contest.entrants.filter(removed=True).delete()
            lock_latest_round(contest)
        lots = enumerate(new, 1 + max((each.lot for each in listed), default=-1))
        if contest.round:
            for lot, name in lots:
                _seat_latecomer(contest, name, lot)
        else:
            Entrant.objects.bulk_create(Entrant(contest=contest, name=name, lot=lot) for lot, name in lots)
        create_cards(contest, size)
        return len(new)


def _move_on_the_list(contest: Contest, entrant: Entrant, seed: int) -> None:
    order = list(contest.entrants.filter(removed=False).exclude(pk=entrant.pk).order_by("lot", "pk"))
    order.insert(seed - 1, entrant)
    for lot, each in enumerate(order):
        each.lot = lot
    Entrant.objects.bulk_update(order, ["lot"])


def change_entrant(key: str, pk: int, name: str, seed: int | None) -> None:
    """Rename an entrant, on its sheets too. Before round 1, `seed` is its new place on the list."""
    with organising(key) as contest:
        entrant = _entrant(contest, pk)
        if _named(contest, name) not in (None, entrant):
            message = _("%(name)s is already on the list.") % {"name": in_text(name)}
            raise invalid({"name": [message]})
        entrant.name = name
        entrant.save()
        if seed and not contest.round:
            _move_on_the_list(contest, entrant, seed)
        matches = contest.matches.filter(Q(first=entrant) | Q(second=entrant))
        lock_sheets(matches)
        for match in matches.exclude(table=None).select_related("first", "second"):
            match.sheets.update(players=[side.name for side in (match.first, match.second) if side])
        rebuild(Sheet.objects.filter(match__in=list(matches.values_list("pk", flat=True))))


def withdraw_entrant(key: str, pk: int) -> None:
    """Withdraw an entrant, which forfeits its match in play. Before the first round, remove it."""
    with organising(key) as contest:
        entrant = _entrant(contest, pk)
        if entrant.removed or (entrant.left and contest.round):
            return
        if not contest.round:
            entrant.removed = True
        else:
            entrant.left = 1 + (contest.entrants.aggregate(last=Max("left"))["last"] or 0)
        entrant.save()
        _redo_walkover(contest, entrant)


def bring_back(key: str, pk: int) -> None:
    """Undo a withdrawal, and the forfeit that it caused in the latest round. Earlier results stay."""
    with organising(key) as contest:
        entrant = _entrant(contest, pk)
        if entrant.removed:
            raise no_entrant()
        entrant.left = None
        entrant.save()
        _redo_walkover(contest, entrant)


def _redo_walkover(contest: Contest, entrant: Entrant) -> None:
    row = contest.matches.filter(Q(first=entrant) | Q(second=entrant), round=contest.round)
    if not contest.ended:
        lock_sheets(row)
        row.filter(walkover=True).update(forfeit=None, walkover=False)
        walk_over(contest, row)
