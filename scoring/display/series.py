"""A series' player, by name."""

from django.utils.translation import gettext as _

from scoring.series.standings import Player


def player_name(player: Player) -> str:
    name = player.name or _("Player %(seat)d") % {"seat": player.seat}
    return f"{name} ({player.namesake})" if player.namesake > 1 else name
