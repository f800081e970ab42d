"""How a feature with models of its own, which the rest never imports, joins in a player's data."""

from django.dispatch import Signal

# With `guest` and `player`, in the transaction that moves the one's play to the other.
guest_merging = Signal()
# With `player`. Each receiver returns keys to add to the download of all their data.
data_wanted = Signal()
