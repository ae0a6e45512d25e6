import sys

import pytest
from stand_ins import wine_in

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    with wine_in(tmp_path_factory.mktemp("wine")) as wine:
        yield wine
