# A short training for `make demo`. The defaults take longer and give a better model.
passes: 8
remix: 1
