"""Everything that is kept: one module of queries for each table."""
