"""How a feature with models of its own, which the rest never imports, joins in a player's data."""

from django.dispatch import Signal

# With `guest` and `player`, before any of the one's play moves to the other.
guest_signing_in = Signal()
# With `guest` and `player`, in the transaction that moves the one's play to the other.
guest_merging = Signal()
# With `player`. Each receiver returns keys to add to the download of all their data.
data_wanted = Signal()
# With `since` and `dry_run`, before inactive guests are deleted. Each receiver deletes what only
# they had, and returns how many of each thing that is.
clearing_out = Signal()
# With `player`, who has asked to be deleted, before any of their games go.
player_deleting = Signal()
