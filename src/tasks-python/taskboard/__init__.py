"""The task board in Python. Start at `taskboard.store.Store`."""
