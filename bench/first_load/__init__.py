"""A guest's first visit, over a slow link."""
