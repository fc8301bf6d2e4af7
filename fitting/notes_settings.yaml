# The settings of models/notes.safetensors: a small network, since every footnote of a document goes through it.
passes: 2
search_every: 1
guide_weight: 1.5
batch_words: 1200
learning_rate: 0.008
remix: 0
architecture: {embedding: 46, hidden: 54, quick_hidden: 22, global_energy: none, dropout: 0.15, feature_dropout: 0.4}
rank: {steps: 1}
