"""Hand histories: from cells to `lines`, by a site's patterns to a `record`, and through `betting` to a `table`."""
