"""The missions of the people at this machine, in missions.json."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from ciaotui.base import small_files
from ciaotui.base.folders import config_folder
from ciaotui.base.language import tr
from ciaotui.bots.tells import Tendency
from ciaotui.coach.cases import Case
from ciaotui.coach.findings import CONDITIONS, Finding
from ciaotui.coach.missions import Mission, Missions
from ciaotui.rules.players import known_as, name_key

_Number = Literal[1, 2, 3, 4]
_Face = Literal[1, 2, 3, 4, "X"]
_Cases = list[tuple[_Face, bool, Annotated[float, Field(gt=0, le=1)]]]
_WHENS = {name: when for when, name in CONDITIONS.items()}


class _StoredMission(BaseModel):
    says: list[tuple[_Face, _Face]]
    doubts: list[tuple[_Number, bool]]
    when: Literal["behind", "ahead"] | None
    gain: Annotated[float, Field(allow_inf_nan=False)]
    before: _Cases
    since: _Cases
    given_at: str
    last_game_at: str
    counted: list[str]
    outcome: Literal["open", "mended", "set_aside"]

    def as_mission(self) -> Mission:
        tendency = Tendency(dict(self.says), dict(self.doubts))
        tell = Finding(
            tendency, _WHENS[self.when], [Case(*each) for each in self.before], self.gain
        )
        since = [Case(*each) for each in self.since]
        return Mission(tell, self.given_at, self.last_game_at, self.counted, since, self.outcome)


class _MissionFile(BaseModel):
    version: Literal[1] = 1
    people: dict[str, list[_StoredMission]] = {}
    """By `name_key`, as they were called when their missions last changed."""


def _cases_json(cases: Sequence[Case]) -> list[tuple[object, ...]]:
    return [(each.part, each.did, round(each.chance, 4)) for each in cases]


def _as_json(mission: Mission) -> dict[str, Any]:
    tell = mission.tell
    return {
        "says": list(tell.tendency.says.items()),
        "doubts": list(tell.tendency.doubts.items()),
        "when": CONDITIONS[tell.when],
        "gain": round(tell.gain, 4),
        "before": _cases_json(tell.cases),
        "since": _cases_json(mission.since),
        "given_at": mission.given_at,
        "last_game_at": mission.last_game_at,
        "counted": mission.counted,
        "outcome": mission.outcome,
    }


def _path() -> Path:
    return config_folder() / "missions.json"


def _checked(document: small_files.Document) -> _MissionFile:
    try:
        return _MissionFile.model_validate(document)
    except ValidationError:
        raise small_files.Unreadable(
            _path(), tr("it is damaged, or from a newer ciaotui")
        ) from None


def _key_for(name: str, stored: _MissionFile, aliases: Mapping[str, str]) -> str:
    """After a renaming, their missions are still under the old name."""
    own = name_key(known_as(name, aliases))
    keys = (key for key in stored.people if name_key(known_as(key, aliases)) == own)
    return own if own in stored.people else next(keys, own)


def load(name: str, aliases: Mapping[str, str]) -> Missions:
    """Raises Unreadable."""
    stored = _checked(small_files.read(_path()))
    own = stored.people.get(_key_for(name, stored, aliases), [])
    return Missions([each.as_mission() for each in own])


def keep(name: str, aliases: Mapping[str, str], missions: Missions) -> None:
    """Raises Unreadable or SaveError."""

    def updated(document: small_files.Document) -> small_files.Document:
        key = _key_for(name, _checked(document), aliases)
        people = document.get("people", {}) | {key: list(map(_as_json, missions.all))}
        return {"version": 1} | document | {"people": people}

    small_files.change(_path(), updated)
