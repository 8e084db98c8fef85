"""The front end in a browser, under Pyodide. Its other half is in assets/web.

Each JavaScript object is handed in, so all of this also runs on CPython with fakes.
"""
