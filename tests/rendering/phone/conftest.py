import pytest

from tests.rendering.phone.browser import UPRIGHT, Phone, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def phones(browser):
    """Makes phones, and fails if the script of any of them did."""
    made = []

    def phone(table, size=UPRIGHT, quiet=True):
        made.append(Phone(browser, table, size, quiet))
        return made[-1]

    yield phone
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors] == []
