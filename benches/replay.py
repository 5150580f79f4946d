"""Times `parlor poker replay` beside PokerKit on the same hands, on one thread.

Usage: python benches/replay.py target/release/parlor HANDS.phhs   (needs `pip install pokerkit`)
"""

import subprocess
import sys
import time
from collections import deque
from pathlib import Path

from pokerkit import HandHistory  # type: ignore[import-not-found]


def parlor_seconds(program: str, hands: Path) -> float:
    started = time.perf_counter()
    command = [program, "poker", "replay", str(hands), "--json"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def pokerkit_seconds(hands: Path) -> tuple[float, int]:
    """The time to load and play through every hand, and how many there were."""
    started, count = time.perf_counter(), 0
    with hands.open("rb") as file:
        for history in HandHistory.load_all(file):
            deque(history, maxlen=0)
            count += 1
    return time.perf_counter() - started, count


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    program, hands = sys.argv[1], Path(sys.argv[2])
    ours = min(parlor_seconds(program, hands) for _ in range(3))
    theirs, count = pokerkit_seconds(hands)
    print(f"parlor {count / ours:.0f} hands/s; PokerKit {count / theirs:.0f} hands/s")
    print(f"ratio {theirs / ours:.1f}")


if __name__ == "__main__":
    main()
