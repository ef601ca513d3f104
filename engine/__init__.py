"""The engine. Its public names are in `entityscope.engine.api`; the rest is internal."""

import os

# By default PyTorch's threads spin while they wait for each other. When another program has one of the cores, the
# spinner takes the time that its partner needs, at each of a model's many small steps. OpenMP reads this once, as torch
# is imported.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
