"""Giving every opponent a true name that players have never heard, and gathering what they can be handed."""

from stakeout.rules.kernel.seat import DIRECTOR
from stakeout.web.network import Network
from stakeout.web.panels.campaign.exchange import sheet_file
from stakeout.web.panels.campaign.printing import SHEETS, print_sheet
from stakeout.web.panels.casework.recap import markdown
from stakeout.web.visit import Visit


class Disguiser:
    """Renames each new opponent to `mark` and its id. What players called it becomes its alias."""

    def __init__(self, table, mark):
        self.table, self.mark, self.renamed = table, mark, {}

    def disguise(self):
        for who in self.table.sight().known():
            if not who.is_agent and not (who.alias and who.name.startswith(self.mark)):
                name = self.renamed[who.name] = f"{self.mark} {who.id}"
                self.table.play("character.edit", who=who.name, name=name, alias=who.public_name, notes=self.mark)

    def reworded(self, command):
        """A script's command, with the true names of this campaign. Taking an alias off gives the script's name."""
        kept = ("do", "name") if command["do"] in ("npc.add", "mob.add") else ("do", "saved")
        reworded = {key: value if key in kept else self._swapped(value) for key, value in command.items()}
        if command["do"] == "character.edit" and command.get("alias") == "":
            reworded.setdefault("name", command["who"])
        return reworded

    def _swapped(self, value):
        if isinstance(value, dict):
            return {key: self._swapped(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self._swapped(each) for each in value]
        return self.renamed.get(value, value) if isinstance(value, str) else value


def handed_over(table):
    """Every print and download as the Director gets it, without asking for the secret version."""
    visit = Visit(table, DIRECTOR, "token", Network(0))
    sheets = [name for name, sheet in SHEETS.items() if sheet.needs(visit.sight.rules)]
    files = {name: print_sheet(name, visit).body for name in sheets}
    files |= {"recap": markdown(visit).body, "csv": sheet_file(visit, "csv")}
    return {name: content.decode() for name, content in files.items()}
