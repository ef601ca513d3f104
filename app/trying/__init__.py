"""Try it: from a typed text to what the page draws. The app runs this on its server, and the site in Pyodide."""
