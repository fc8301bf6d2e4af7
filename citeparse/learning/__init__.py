"""All that needs torch: the energy, the objectives, the trainer and the baselines."""
