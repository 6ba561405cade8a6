"""Unlocked means ready now, and not ready before."""

from taskboard.board import Board, ready_ids


def unlocked_by(board: Board, candidate: Board) -> list[str]:
    """`board` is from before the completion, and `candidate` after."""
    before = ready_ids(board)
    after = ready_ids(candidate)
    return [task_id for task_id in after if task_id not in before]
