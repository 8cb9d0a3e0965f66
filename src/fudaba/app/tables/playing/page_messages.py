"""What a page may say over its WebSocket, as web/src/protocol.ts describes it."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter


class _Said(BaseModel):
    model_config = ConfigDict(strict=True)


class Action(_Said):
    """One with an `id` is answered with it, as done or as refused, and may be sent again."""

    id: str = Field("", max_length=40)
    seat: Literal[0, 1] | None = None  # who held a shared device then


class Play(Action):
    type: Literal["move"]
    step: int
    move: str = Field(max_length=100)


class Shown(_Said):
    type: Literal["shown"]
    step: int


class Ask(Action):
    type: Literal["ask"]
    step: int
    kind: Literal["take-back", "adjust", "rematch"]
    adjustment: dict[str, Any] | None = None
    new_decks: bool = False


class Answer(Action):
    type: Literal["answer"]
    request: int
    accept: bool


class Look(_Said):
    type: Literal["look"]
    seat: Literal[0, 1] | None


class Name(Action):
    type: Literal["name"]
    name: str


class Ready(Action):
    type: Literal["ready"]
    version: int
    ready: bool


class Unseat(Action):
    type: Literal["unseat"]
    freed: int | None = None


class Bare(Action):
    type: Literal["concede", "retry", "ping"]


Said = Play | Shown | Ask | Answer | Look | Name | Ready | Unseat | Bare
SAID: TypeAdapter[Said] = TypeAdapter(Annotated[Said, Field(discriminator="type")])
