"""A copy of Reader that needs only numpy and an ONNX runtime, and so runs in a browser. `export.py` makes it."""
