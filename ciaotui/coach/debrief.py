"""What the coach has for one person, and what is remembered once they have seen it."""

from collections.abc import Mapping, MutableMapping
from datetime import UTC, datetime

from ciaotui.base.errors import CiaoError
from ciaotui.coach import mission_file
from ciaotui.coach.findings import Assessment
from ciaotui.coach.histories import Histories
from ciaotui.coach.missions import Mission, Missions
from ciaotui.rules.players import name_key


class MissionStore:
    """One person's missions: in the file, or for a guest in their table's memory."""

    def __init__(
        self,
        name: str,
        aliases: Mapping[str, str],
        guests: MutableMapping[str, Missions] | None = None,
    ) -> None:
        self.name = name
        self.fault: CiaoError | None = None
        """Why the file could not be used. The coach goes on without it."""
        self._aliases = aliases
        self._guests = guests

    @classmethod
    def for_seat(cls, histories: Histories, seat: int) -> "MissionStore":
        guests = None if seat in histories.local_seats else histories.guests_missions
        return cls(histories.game.names[seat], histories.aliases, guests)

    def load(self) -> Missions:
        if self._guests is not None:
            return self._guests.get(name_key(self.name), Missions())
        try:
            return mission_file.load(self.name, self._aliases)
        except CiaoError as error:
            self.fault = error
            return Missions()

    def keep(self, missions: Missions) -> None:
        if self._guests is not None:
            self._guests[name_key(self.name)] = missions
            return
        try:
            mission_file.keep(self.name, self._aliases, missions)
        except CiaoError as error:
            self.fault = error


class Debrief:
    """It takes a moment to make, so screens make it in a thread."""

    def __init__(self, assessment: Assessment, store: MissionStore) -> None:
        self.assessment = assessment
        self.store = store
        self._stored = store.load()
        judged = self._stored.judged(assessment)
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        self.just_given = judged.next_mission(assessment, now)
        self.missions = Missions([*judged.all, self.just_given]) if self.just_given else judged
        self.just_mended = [each for each in judged.mended if each not in self._stored.mended]
        self.other_tells = self.missions.unheard_tells(assessment)

    @classmethod
    def in_full(cls, assessment: Assessment, store: MissionStore) -> "Debrief":
        """With the readability worked out too, so that no screen waits for it."""
        _ = assessment.readability
        return cls(assessment, store)

    def note_shown(self) -> None:
        """Only from now on is a new mission theirs, and a mended one praised."""
        if self.missions != self._stored:
            self.store.keep(self.missions)
            self._stored = self.missions

    def set_mission_aside(self) -> None:
        if self.missions.current is self.just_given:
            self.just_given = None
        self.missions = self.missions.setting_aside()
        self.note_shown()


def debriefs(histories: Histories) -> dict[int, Debrief]:
    found = {}
    for seat in histories.seats:
        assessment = Assessment(histories.games(seat))
        found[seat] = Debrief.in_full(assessment, MissionStore.for_seat(histories, seat))
    return found


def mission_at_the_start(histories: Histories, seat: int) -> Mission | None:
    """For a seat that is about to be shown it. Someone who has none may be given one."""
    store = MissionStore.for_seat(histories, seat)
    if mission := store.load().current:
        return mission
    debrief = Debrief(Assessment(histories.earlier_games(seat)), store)
    debrief.note_shown()
    return debrief.missions.current
