"""Telling the reader of a dead link what became of its game."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from scoring.common.links import key_in, key_under, keyed_url, sheet_path, url
from scoring.common.refusals import LinkReplaced, Refusal, Undone
from scoring.contests.ways_back import undone_sheet
from scoring.sheets.actions.starts import was_undone

from .replaced_links import successor


def explained(request: HttpRequest, refusal: Refusal) -> Refusal:
    """An old link is refused on every route. The refusal says what became of it, as far as it may."""
    if refusal.cause != "no-sheet":
        return refusal
    if (key := key_in(request.path)) and (old := undone_sheet(key)):
        message = _("The organiser undid round %(number)d, and its sheets went with it.")
        return Undone(message % {"number": old.round}, keyed_url("undone", key))
    if key and was_undone(key):
        return Undone(_("That game was undone before its first hand."), f"{url('home')}?deleted=empty")
    # A posted form does not lead on by itself: its reader must see that it was not saved.
    leads_on = request.method == "GET"
    if key and (new := successor(request, key)):
        message = _("This link was replaced. The sheet is safe, at its new address.")
        onward = request.get_full_path().replace(key, new, 1) if leads_on else ""
        return LinkReplaced(message, sheet=sheet_path(new), onward=onward)
    if new := successor(request, key_under("own-series", request.path)):
        message = _("This link was replaced. The games are safe, at their new address.")
        return LinkReplaced(message, onward=keyed_url("own-series", new))
    if new := successor(request, key_under("contest", request.path)):
        message = _("This link was replaced. The contest is safe, at its new address.")
        desk = keyed_url("contest", new)
        return LinkReplaced(message, contest=desk, onward=desk if leads_on else "")
    return refusal
