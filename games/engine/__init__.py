"""The rules of Pinochle: immutable values, the standard library only, no clock and no chance."""
