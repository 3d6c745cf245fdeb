"""Adding, renaming and withdrawing a contest's entrants."""

from django.db.models import Max, Q
from django.utils.translation import gettext as _

from scoring.common.names import in_text, player_id
from scoring.common.refusals import Refusal, invalid
from scoring.contests.pairing.play import Format
from scoring.models import Contest, Entrant, Sheet
from scoring.sheets.actions.rebuild import rebuild

from .contest import create_cards, require_size
from .lock import lock_sheets, organising
from .results import walk_over


def no_entrant() -> Refusal:
    return Refusal("not-found", _("This contest has no such entrant."))


def _entrant(contest: Contest, pk: int) -> Entrant:
    if entrant := contest.entrants.filter(pk=pk).first():
        return entrant
    raise no_entrant()


def _named(contest: Contest, name: str) -> Entrant | None:
    listed = contest.entrants.filter(removed=False)
    return next((each for each in listed if player_id(each.name) == player_id(name)), None)


def add_entrant(key: str, name: str) -> bool:
    """Returns False if the name is on the list already."""
    with organising(key) as contest:
        if _named(contest, name):
            return False
        if contest.round:
            raise Refusal("stale", _("The contest has begun. To change that, undo its rounds first."))
        contest.entrants.filter(removed=True).delete()
        size = contest.entrants.count() + 1
        require_size(Format(contest.format), size, "name")
        contest.entrants.create(name=name)
        create_cards(contest, size)
        return True


def rename_entrant(key: str, pk: int, name: str) -> None:
    """Rename an entrant, on its sheets too."""
    with organising(key) as contest:
        entrant = _entrant(contest, pk)
        if _named(contest, name) not in (None, entrant):
            message = _("%(name)s is already on the list.") % {"name": in_text(name)}
            raise invalid({"name": [message]})
        entrant.name = name
        entrant.save()
        matches = contest.matches.filter(Q(first=entrant) | Q(second=entrant))
        lock_sheets(matches)
        for match in matches.exclude(table=None).select_related("first", "second", "sheet"):
            match.sheet.players = [side.name for side in (match.first, match.second) if side]
            match.sheet.save(update_fields=["players"])
            rebuild(Sheet.objects.filter(match=match))


def withdraw_entrant(key: str, pk: int) -> None:
    """Withdraw an entrant, which forfeits its match in play. Before the first round, remove it."""
    with organising(key) as contest:
        entrant = _entrant(contest, pk)
        if entrant.removed or (entrant.left and contest.round):
            return
        if not contest.round:
            others = contest.entrants.filter(removed=False).count() - 1
            require_size(Format(contest.format), others, "entrants")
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
