"""`python -m citeparse`."""

from citeparse.cli.main import main

if __name__ == "__main__":
    main()
