"""What a search without a full answer has proved, and what it has not."""

from gol.application.finding.find import Finding
from gol.domain.constraints.questions import Periodic, Predecessor

OUT_OF_TIME = "out of time, with no answer either way"
NOT_PROVED_SMALLEST = "this is the smallest so far, and there may be a smaller one"


def no_predecessor(question: Predecessor, finding: Finding) -> str:
    if finding.orphan:
        return "no predecessor of any size: this is a Garden of Eden"
    back = "" if question.generations == 1 else f" {question.generations} generations back"
    if grid := question.topology.suffix:
        return f"no predecessor{back} on the whole grid :{grid}"
    x, y, width, height = question.area
    return f"no predecessor{back} within the {width}x{height} cells from {x},{y}"


def no_periodic(question: Periodic) -> str:
    if any(question.move):
        kind = "spaceship of period {} that moves {},{}".format(question.period, *question.move)
    else:
        kind = "still life" if question.period == 1 else f"oscillator of period {question.period}"
    symmetry = f" with {question.symmetry} symmetry" if question.symmetry else ""
    width, height = question.size
    return f"no {kind}{symmetry} fits {width}x{height} in all its phases, in {question.rule}"
