"""How far a parsed reference can be trusted, and why not. A reference has doubts if its confidence is below DOUBTFUL.

`features` gathers the evidence, less the network's `confusions` that do no harm. `calibration` weighs it, and
`reasons` says what to look at. `checks` and `title_cues` find what is plainly amiss. `assessor` puts them together.
"""
