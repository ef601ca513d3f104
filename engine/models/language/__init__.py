"""A pretrained causal language model, which has no entity memory built in, and ways of looking for one inside it."""
