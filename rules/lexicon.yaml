# Every word list. The rules, the readers and the cleaners of records all read these, and each model stores them.
# A list becomes a feature of the network only where a rule file such as general.yaml includes it.
version: 1
include:
  - words/*.yaml
  - general/cue-words.yaml
