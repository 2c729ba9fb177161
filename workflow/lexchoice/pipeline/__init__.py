"""What the rules need: the config, the plan of work, and the runner of a job."""
