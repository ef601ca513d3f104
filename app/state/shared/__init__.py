"""What all visitors share: the models, the scenes and cached results."""
