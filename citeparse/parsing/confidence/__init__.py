"""How far a parsed reference can be trusted, and why not. A reference has doubts if its confidence is below DOUBTFUL.

`features` describes each span, `calibration` turns that into the odds of an error, and `reasons` says what to look at.
`checks` and `title_cues` find what is plainly amiss. `assessor` puts them together.
"""
