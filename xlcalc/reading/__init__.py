"""From plain cells to typed values: what people type and paste, read as they meant it or refused."""
