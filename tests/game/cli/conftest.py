import pytest


@pytest.fixture
def solve(labyrint, home):
    def solve(content, *flags):
        (home / "grid").write_bytes(content if isinstance(content, bytes) else content.encode())
        return labyrint("solve", "grid", *flags)

    return solve
