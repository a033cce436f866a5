"""`python -m bunco`."""

from bunco.cli import main

main()
