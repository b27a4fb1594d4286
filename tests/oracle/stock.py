"""Texts, steps and outcomes that many cases use."""

from tests.oracle.table import attack

KILL = "Destroy target creature."
GAIN = "You gain 1 life."
PUMP = "Target creature gets +3/+3 until end of turn."
SHOCK = "~ deals 2 damage to any target."
BLINK = "Exile target creature, then return it to the battlefield under its owner's control."
COUNTERS = "Put two +1/+1 counters on target creature."
NOTHING = "Scry 0."
SOLDIER = "1/1 white Soldier creature token"

AT_B = attack(Hero="B")

LAND = "A taps a land"
HERO = "Hero under A"
