"""This reports tasks that the completion did not unlock."""

from taskboard.board import Board, ready_ids


def unlocked_by(board: Board, candidate: Board) -> list[str]:
    """`board` is from before the completion, and `candidate` after."""
    unlocked = ready_ids(candidate)
    return unlocked
