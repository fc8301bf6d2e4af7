"""The two kinds of inference that need the energy, and so torch: `gd` and `guided`."""

from collections.abc import Sequence

import numpy as np
import torch

from citeparse.errors import CiteparseError
from citeparse.learning.energy.architecture import Descent
from citeparse.learning.energy.descent import minimize
from citeparse.learning.energy.inputs import Featurizer, collate
from citeparse.learning.energy.networks import Context, Networks, one_thread
from citeparse.network.batches import by_length
from citeparse.network.model_file import ModelFile
from citeparse.reference import Labels
from citeparse.text.tokens import Tokens

_BATCH_WORDS = 4000


class DescentTagger:
    """Tags by gradient descent on the energy."""

    def __init__(self, model: ModelFile) -> None:
        self._networks, self._featurize = Networks.load(model), Featurizer(model.vocabulary)
        self._settings = model.settings

    def label(self, references: Sequence[Tokens]) -> list[Labels]:
        labels = [np.zeros(0, dtype=np.int64)] * len(references)
        with torch.no_grad(), one_thread():
            for group in by_length([len(tokens) for tokens in references], _BATCH_WORDS):
                batch = [references[index] for index in group]
                context = self._networks(collate([*map(self._featurize, batch)], torch.device("cpu"))).context
                for index, row in zip(group, self._minimize(batch, context), strict=True):
                    labels[index] = row[: len(references[index])]
        return labels

    def _minimize(self, batch: Sequence[Tokens], context: Context) -> Sequence[Labels]:
        return list(minimize(self._networks.energy, context, Descent(**self._settings["descent"])).numpy())


class GuidedSearchTagger(DescentTagger):
    """Tags by beam search on the energy and the rules together."""

    def __init__(self, model: ModelFile) -> None:
        # Imported here so that `gd` does not wait for numba.
        from citeparse.rules.loading import restore_rules
        from citeparse.rules.scoring import CompiledRules

        if model.rules is None:
            raise CiteparseError("guided-needs-rules")
        super().__init__(model)
        self._rules = CompiledRules(restore_rules(model.rules))

    def _minimize(self, batch: Sequence[Tokens], context: Context) -> Sequence[Labels]:
        from citeparse.learning.energy.guided import guides

        found = guides(self._networks.energy, context, self._settings["guide_weight"])
        return [score.best(guide) for score, guide in zip(self._rules.bind(batch), found, strict=True)]
