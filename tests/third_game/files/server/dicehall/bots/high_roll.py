from dicehall_protocol.high_roll import Toss


def move(level, table, turn, precomputed):
    return Toss(turn.step)
