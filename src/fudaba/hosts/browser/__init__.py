"""The application in a browser's worker, on Pyodide. Its other half is web/src/site/worker/."""
