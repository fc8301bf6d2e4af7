# The settings of the bundled general model.
passes: 13
batch_words: 1500
learning_rate: 0.005
warm_up: 0.01
search_every: 2
guide_weight: 1.2
remix: 0.35
easy: 0.25
rank: {steps: 2}
descent: {start: local}  # for `gd` alone; training does not use it
library: {renderings: 25000, each_pass: 64000, derived: 0.5, italic: 0.33}
architecture: {hidden: 94, quick_hidden: 38, dropout: 0.22, feature_dropout: 0.45}
