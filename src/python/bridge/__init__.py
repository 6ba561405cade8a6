"""Runs inside Pyodide: traces a program, and joins it to the simulated machine."""
