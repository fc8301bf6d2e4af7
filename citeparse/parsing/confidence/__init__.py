"""How far a parsed reference can be trusted, and why not. A reference has doubts if its confidence is below DOUBTFUL.

`features` gathers the evidence, which `rivals` tempers; `calibration` weighs it, and `reasons` says what weighed most.
`checks` finds what is plainly amiss in a record, and `title_cues` a cue word inside a title. `assessor` puts them
together.
"""
