"""How Reader and its twin learn: their texts, the disguises that those are shown in, and the losses."""
