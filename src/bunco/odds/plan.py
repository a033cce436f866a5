"""What the planner is told about the evening, and what it answers. Loading this does not load NumPy."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

Clock = Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", examples=["19:30"])]


class PlanRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    options: dict[str, Any] = Field(default={}, max_length=100, description="As in a rules file.")
    players: int
    start: Clock | None = None
    finish: Clock | None = Field(default=None, description="At or before `start` means the next day.")
    break_minutes: int = Field(default=0, ge=0, le=1440, description="All the breaks together.")


class PlayingTime(BaseModel):
    """Minutes, without breaks. Nine nights in ten fall between `low` and `high`."""

    median: int
    low: int
    high: int


class PlanFix(BaseModel):
    label: str
    options: dict[str, Any] = Field(description="The options to change, as in a rules file.")


class PlanWarning(BaseModel):
    code: str
    text: str
    fix: PlanFix


class PlanSuggestion(BaseModel):
    """What fits. `sets` is 0 where not even one set does, and `rounds` where not even one round does."""

    sets: int
    rounds: int
    text: str


class Plan(BaseModel):
    minutes: PlayingTime
    buncos: float = Field(description="The Buncos to expect in the whole room.")
    ends: Clock | None = Field(description="The likely finish, breaks included. Needs `start`.")
    suggestion: PlanSuggestion | None = Field(description="Needs `start` and `finish`.")
    warnings: list[PlanWarning]
