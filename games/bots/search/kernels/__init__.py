"""Sharp's compiled inner loops: whole numbers only, no recursion, and the rules as data."""
