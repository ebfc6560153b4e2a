"""Solo Five Dice from the scoring rules alone, for testing the bots apart from the engine."""

from dicehall.bots.five_dice import Hold
from dicehall.rules.five_dice import BOXES, options, upper_bonus, yacht_bonus


def dice(faces):
    return [int(face) for face in faces]


def card_with_open(*boxes, **written):
    """A card with zeros everywhere else."""
    return {box: written.get(box, 0) for box in BOXES if box not in boxes}


def play(choose, roll):
    """Play `choose(card, dice, rolls_made)` with faces from `roll()`.

    Returns the total and the turns, each as ([(held positions, dice), ...], box).
    """
    card, bonuses, turns = {}, 0, []
    while len(card) < len(BOXES):
        move, faces, rolls = Hold(()), [0] * 5, []
        while isinstance(move, Hold):
            faces = [face if at in move.positions else roll() for at, face in enumerate(faces)]
            rolls.append((move.positions, faces))
            move = choose(card, faces, len(rolls))
        bonuses += yacht_bonus(card, faces)
        card[move.box] = options(card, faces)[move.box]
        turns.append((rolls, move.box))
    return sum(card.values()) + upper_bonus(card) + bonuses, turns
