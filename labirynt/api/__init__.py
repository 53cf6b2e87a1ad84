"""/api/v1/: the apps' endpoints under one set of tokens, errors and schema."""
