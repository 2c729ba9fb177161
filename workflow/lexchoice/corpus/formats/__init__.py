"""The formats of users' text. Each is one module, and one row of `table.FORMATS`."""
