"""Rulings on commands.

Each decider is a generator. The night takes in each event as it is yielded, so the next line sees its
effect. A refusal must therefore come before the first event.
"""
