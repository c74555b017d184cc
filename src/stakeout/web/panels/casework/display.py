"""What the Director puts up on the shared display, and the dialog for choosing it."""

from stakeout.rules.casework.casebook import casebook
from stakeout.rules.casework.dossier import Handout, held_in, scene_in_play
from stakeout.rules.casework.exhibits import as_given, on_display
from stakeout.rules.characters.stage import stage
from stakeout.rules.kernel.sight import Sight
from stakeout.views.casework.operations import finding_view
from stakeout.views.casework.recap import previously_view
from stakeout.views.characters.cast import dossier_view
from stakeout.web.panel import Data, Fragment, Panel, Region
from stakeout.web.panels.board.board import still
from stakeout.web.visit import Visit

LATELY_GIVEN, MOST_FACES = 6, 24


def exhibit(sight: Sight) -> Data | None:
    shown = on_display(sight)
    if shown is None:
        return None
    if shown.kind == "board":
        return still(sight, far=True)
    if shown.kind == "portrait":
        return {"who": dossier_view(sight, sight.by_id(shown.subject))}
    given = as_given(sight, shown.subject)
    return {"finding": finding_view(sight, given)} if given else None


def previously(sight: Sight) -> Data | None:
    """Apart from the other exhibits, since it reads a whole game session's log."""
    shown = on_display(sight)
    return {"previously": previously_view(sight, shown.session)} if shown and shown.kind == "recap" else None


def choose(visit: Visit) -> Data:
    """The handouts of this scene and those lately given, and whoever is on stage."""
    sight = visit.sight
    shown, scene = on_display(sight), scene_in_play(sight)
    given = [it for each in reversed(casebook(sight, None)) if (it := sight.get(Handout, each.original))]
    handouts = dict.fromkeys([*(held_in(sight, Handout, scene.id) if scene else ()), *given[:LATELY_GIVEN]])
    faces = sorted((dossier_view(sight, who) for who in stage(sight)), key=lambda who: not who["portrait"])
    return {
        "shown": shown and (shown.subject or shown.kind),
        "handouts": [{"id": each.id, "name": each.name, "given": each in given} for each in handouts],
        "people": [*faces[:MOST_FACES], *(dossier_view(sight, who) for who in sight.agents())],
    }


def tool(sight: Sight) -> Data:
    shown = on_display(sight)
    return {"kind": shown.kind if shown else ""}


PANEL = Panel(
    regions=[
        Region("exhibit", "display.play", "casework/display/exhibit.html", exhibit, order=5),
        Region("previously", "display.play", "casework/display/exhibit.html", previously, order=5, slow=True),
        Region("display-tool", "director.header", "casework/display/tool.html", tool, order=83),
    ],
    fragments=[Fragment("display", "casework/display/choose.html", choose)],
)
