# Over general.yaml, for the last passes. With less dropout, the network learns the rarer patterns that it blurred.
passes: 3
learning_rate: 0.0015
warm_up: 0.08
remix: 0.45
easy: 0.35
rehearse: 0
library: {renderings: 12000, each_pass: 50000, derived: 0.5, italic: 0.33}
architecture: {hidden: 94, quick_hidden: 38, dropout: 0.1, feature_dropout: 0.33}
