from tests.rendering.art.conftest import liked

__all__ = ["liked"]
