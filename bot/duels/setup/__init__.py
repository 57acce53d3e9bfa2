"""Getting a fight started: challenges, terms, joining and sparring."""
