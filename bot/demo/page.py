"""Mends SimCord's page where it differs from Discord. This is all that the demo knows of the page's insides."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from simcord.preview import Preview
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._server import PreviewServer

#: What is added to the end of the page's own files.
_ADDED = {"/preview.css": Path(__file__).with_name("page.css"), "/app.js": Path(__file__).with_name("page.js")}


@contextmanager
def mended() -> Iterator[None]:
    static, interact = PreviewServer._static, Preview._run_interaction_action

    async def with_additions(server: PreviewServer, request: Any) -> Any:
        response = await static(server, request)
        if request.path in _ADDED:
            response.text += "\n" + _ADDED[request.path].read_text(encoding="utf-8")
        return response

    async def at_the_latest_messages(preview: Preview, page: Any, *args: Any, **kwargs: Any) -> Any:
        """The page holds a window of the history, which would otherwise end before the reply."""
        page.window_end_id = None
        return await interact(preview, page, *args, **kwargs)

    with (
        patch.object(PreviewServer, "_static", with_additions),
        patch.object(Preview, "_run_interaction_action", at_the_latest_messages),
        # In an embed, the page would show a mention of a person, a role or a channel as its id.
        patch.dict(_FIELD_POLICIES["embed_description"], mentions=True),
    ):
        yield
