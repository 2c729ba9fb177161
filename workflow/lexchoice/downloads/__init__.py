"""Files behind URLs. Only the process that starts a run fetches them, so no job sees a secret."""
