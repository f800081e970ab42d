"""How a club, which this package never imports, follows the pads that are `part_of` it."""

from django.dispatch import Signal

# With `pad` and `player`. A receiver raises PermissionDenied to refuse.
club_pad_opened = Signal()
# With `pad`, in the transaction that changes it.
club_pad_changed = Signal()
# With `pad` and `again`, in the transaction that starts its rematch.
club_pad_repeated = Signal()
