"""Only views, and none imports another. Each reads the request, calls a service and renders."""
