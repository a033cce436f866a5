"""`python -m bunco`."""

from bunco.cli import main

# Worker processes load this file again, under another name.
if __name__ == "__main__":
    main()
