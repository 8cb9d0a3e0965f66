"""The owner opens and closes the ways in. Anyone may have a link drawn as a QR code."""

import segno
from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from fudaba.core.cards.card import Json
from fudaba.hosts.http.network.openings import Doors
from fudaba.hosts.http.owner import require_owner

router = APIRouter(prefix="/_api/hosting")
_OWNERS = [Depends(require_owner)]


class Link(BaseModel):
    link: str = Field(max_length=400, pattern=r"^https?://[!-~]+$")


def _doors(request: Request) -> Doors:
    doors: Doors = request.app.state.doors
    return doors


@router.get("", dependencies=_OWNERS)
def ways_in(request: Request) -> Json:
    return _doors(request).to_json()


@router.put("/network", dependencies=_OWNERS)
async def open_network(request: Request) -> None:
    _doors(request).open_network()


@router.delete("/network", dependencies=_OWNERS)
async def close_network(request: Request) -> None:
    await _doors(request).close_network()


@router.put("/tunnel", dependencies=_OWNERS)
async def open_tunnel(request: Request) -> None:
    await _doors(request).open_tunnel()


@router.delete("/tunnel", dependencies=_OWNERS)
async def close_tunnel(request: Request) -> None:
    await _doors(request).close_tunnel()


@router.post("/qr")
def qr_code(asked: Link) -> list[str]:
    """Rows of 1 for dark and 0 for light. A POST, so that no proxy logs a private link."""
    return ["".join(map(str, row)) for row in segno.make_qr(asked.link).matrix]
