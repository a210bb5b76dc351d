"""The list of effects, and the loudness at which each is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from dsp import Signal

Recipe = Callable[[Random], Signal]


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    loudness: float
    """Of its loudest tenth of a second, in dB below full scale. What is heard often is quiet."""

    @property
    def name(self) -> str:
        return self.recipe.__name__


def effect(loudness: float) -> Callable[[Recipe], Effect]:
    """Makes a function into the effect of the same name."""
    return lambda recipe: Effect(recipe, loudness)


def effects_in(*modules: object) -> list[Effect]:
    return [value for module in modules for value in vars(module).values() if isinstance(value, Effect)]
