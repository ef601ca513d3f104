"""The engine. Its public names are in `entityscope.engine.api`; the rest is internal."""
