"""A player that picks uniformly among the legal options."""

from random import Random

from bot.engine.prompts import Answer, Prompt


def random_answer(prompt: Prompt, rng: Random) -> Answer:
    """Where options limit one another it may be refused: then `prompt.default_answer()` stands."""
    if prompt.kind == "number":
        return prompt.answer(rng.randint(prompt.least, prompt.most))
    if prompt.kind == "text":
        return Answer(prompt.seat, prompt.id, text=rng.choice(("Zombie", "2G", "charge")))
    if prompt.kind in ("attack", "block"):
        by_creature: dict[int | None, list[int | None]] = {}
        for place, option in enumerate(prompt.options):
            for creature in option.things or (option.thing,):
                by_creature.setdefault(creature, [None]).append(place)
        picks = (rng.choice(places) for places in by_creature.values())
        return prompt.answer(*(pick for pick in picks if pick is not None))
    count = rng.randint(prompt.least, prompt.most)
    return prompt.answer(*rng.sample(range(len(prompt.options)), count))
