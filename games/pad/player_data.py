"""This package's part in merging, downloading, clearing out and deleting a player's data."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.engine.options import options_of
from games.models import Player
from games.pad import services
from games.pad.models import Pad
from games.services import batches, cleanup
from games.services.player_signals import clearing_out, data_wanted, guest_merging


@receiver(guest_merging)
def merge(sender: object, guest: Player, player: Player, **signal: Any) -> None:
    player.pads.add(*guest.pads.values_list("pk", flat=True))
    guest.pads.clear()
    Pad.objects.filter(scorer=guest).update(scorer=player)


@receiver(data_wanted)
def export(sender: object, player: Player, **signal: Any) -> dict[str, Any]:
    pads = player.pads.order_by("pk").prefetch_related("lines").iterator(100)
    return {"score_pads": [_exported(pad) for pad in pads]}


def _exported(pad: Pad) -> dict[str, Any]:
    return {
        "begun": pad.created_at,
        "rules": pad.rules.preset,
        "options": options_of(pad.rules.usual),
        "trick_total": pad.rules.trick_total,
        "sides": pad.names,
        "dealers": pad.dealers,
        "standing": pad.tally.standing.as_stored(),
        "winners": pad.tally.winners,
        "lines": [{"versions": line.versions, "removed": line.is_removed} for line in pad.written],
        "hand_being_played": pad.stored_draft,
    }


@receiver(pre_delete, sender=Player)
def give_up_pads(sender: object, instance: Player, **signal: Any) -> None:
    for pad in instance.pads.order_by("pk"):
        services.give_up(pad=pad, player=instance)


@receiver(clearing_out)
def clear_out(sender: object, since: datetime, dry_run: bool, **signal: Any) -> dict[str, int]:
    keepers = Player.objects.filter(pads=OuterRef("pk"))
    active = keepers.filter(~Exists(cleanup.inactive_guests(since).filter(pk=OuterRef("pk"))))
    abandoned = Pad.objects.filter(~Exists(active), written_at__lt=since, part_of="")
    ids = list(abandoned.values_list("pk", flat=True))
    if not dry_run:
        batches.run(lambda batch: abandoned.filter(pk__in=batch).delete(), ids)
    return {"score pads": len(ids)}
