"""Starting a contest from another: the next of its season, or a consolation."""

from django.utils.translation import gettext as _

from scoring.common.database import snapshot
from scoring.common.limits import MAX_TITLE
from scoring.common.refusals import Refusal
from scoring.contests.pairing.play import Format, Plan
from scoring.contests.pairing.pools import knocked_out
from scoring.contests.pairing.ranking import standings
from scoring.contests.queries import contest_to_organise, read_play, season_of
from scoring.models import Contest

MAX_SEASON = 100
"""Contests. A season's page reads every match of them all."""


@snapshot()
def next_contest(key: str, consolation: bool, new_season: bool) -> tuple[Contest, list[str]]:
    """The contest to create, and the entrants that it starts with."""
    before = contest_to_organise(key)
    play, same = read_play(before), {"target": before.target, "house_rules": before.house_rules}
    if consolation:
        if not (out := knocked_out(play)):
            raise Refusal(
                "not-next", _("Nobody is out of the contest yet, so there is no consolation to play.")
            )
        title = " · ".join(filter(None, [_("Consolation"), before.title]))[:MAX_TITLE]
        contest = Contest(title=title, format=Format.KNOCKOUT, share_third=before.share_third, **same)
        return contest, [entrant.name for entrant in out]
    contest = Contest(title=before.title, **same, **{field: getattr(before, field) for field in Plan._fields})
    if new_season:
        return contest, [line.entrant.name for pool in standings(play) for line in pool]
    if season_of(before).count() >= MAX_SEASON:
        raise Refusal(
            "full", _("This season has %(most)d contests. Start a new season.") % {"most": MAX_SEASON}
        )
    contest.season = before.season or before.pk
    return contest, []
