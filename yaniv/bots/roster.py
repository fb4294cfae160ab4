"""The bots by name, and the three that the table offers."""

from yaniv.bots.counter import counter
from yaniv.bots.play import Bot
from yaniv.bots.search import search
from yaniv.bots.simple import greedy, pairs, random

BOTS: dict[str, Bot] = {
    "random": random,
    "greedy": greedy,
    "pairs": pairs,
    "counter": counter,
    "search": search,
}
LEVELS = {"easy": "greedy", "normal": "counter", "hard": "search"}
