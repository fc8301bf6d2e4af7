"""The methods of a comparison, by name. Each is trained only when its turn comes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from citeparse.errors import CiteparseError
from citeparse.labelled.reading import Labelled
from citeparse.learning.baselines.expectation import train_ge
from citeparse.learning.baselines.searches import Labeller, beam_search, field_search, greedy_search
from citeparse.learning.session import fit
from citeparse.learning.settings import choose_settings
from citeparse.learning.supervision import Supervision
from citeparse.network.model_file import ModelFile
from citeparse.network.tagger import Inference, Tagger
from citeparse.rules.loading import restore_rules
from citeparse.rules.scoring import BEAM_WIDTH, CompiledRules
from citeparse.text.tokens import Tokens

OnProgress = Callable[[float], None]
Methods = dict[str, Callable[[OnProgress], Labeller]]
"""Each row's name, and what prepares its method while reporting the share of any training that is done."""

_PAPER_RESTARTS = (10, 100, 1000)
_PAPER_WIDTHS = (2, 5, 10)
_PAPER_BEAM_RESTARTS = 10


@dataclass
class Comparison:
    """What the methods draw on. They use the tags and the rules of the `model` that they are compared with."""

    model: ModelFile
    unlabeled: Sequence[Tokens]
    labelled: Sequence[Labelled]
    seed: int

    @cached_property
    def rules(self) -> CompiledRules:
        if self.model.rules is None:
            raise CiteparseError("baselines-need-rules")
        return CompiledRules(restore_rules(self.model.rules))

    def baseline(self, name: str, restarts: int, width: int) -> Methods:
        match name:
            case "greedy":
                return self._greedy(restarts)
            case "beam":
                return self._beam(width, restarts)
            case "rules":
                width = max(width, BEAM_WIDTH)
                return _ready(f"rules (k={width})", field_search(self.rules, width))
            case "ge":
                return self._ge()
            case _:  # mle and spen are presets of the trainer, given labels alone
                return {name: partial(self._train, name, [], Supervision(self.model.tags), self.labelled)}

    def paper(self) -> Methods:
        """Table 1 of the 2018 paper, in its order."""
        methods = self._ge()
        for restarts in _PAPER_RESTARTS:
            methods |= self._greedy(restarts)
        for width in _PAPER_WIDTHS:
            methods |= self._beam(width, _PAPER_BEAM_RESTARTS)
        return methods | {"r-spen": partial(self._train, "paper", self.unlabeled, Supervision.of_rules(self.rules), [])}

    def own(self) -> Methods:
        """The model, with each inference that it can use."""
        kinds: list[Inference] = ["gd", "infnet"] if self.model.rules is None else ["gd", "infnet", "guided"]
        methods: Methods = {}
        for kind in kinds:
            methods |= _ready(f"model-{kind}", Tagger(self.model, kind).label)
        return methods

    def _greedy(self, restarts: int) -> Methods:
        return _ready(f"greedy (restarts={restarts})", greedy_search(self.rules.definition, restarts, self.seed))

    def _beam(self, width: int, restarts: int) -> Methods:
        search = beam_search(self.rules.definition, width, restarts, self.seed)
        return _ready(f"beam (k={width}, restarts={restarts})", search)

    def _ge(self) -> Methods:
        return {"ge": partial(train_ge, self.rules.definition, self.unlabeled, self.seed)}

    def _train(
        self,
        preset: str,
        text: Sequence[Tokens],
        supervision: Supervision,
        labels: Sequence[Labelled],
        report: OnProgress,
    ) -> Labeller:
        model = fit(
            text,
            supervision,
            choose_settings(preset),
            labelled=labels,
            seed=self.seed,
            progress=lambda progress: report(progress.done / progress.passes),
        )
        return Tagger(model, "infnet" if preset == "mle" else "gd").label


def _ready(name: str, label: Labeller) -> Methods:
    return {name: lambda _: label}
