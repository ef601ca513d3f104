"""What do the models make of your own dialogue? `hosts/streamlit/views/playground.py` draws it."""

NEEDS_ENGINE = True
