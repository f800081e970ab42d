"""Short functions: read the request, call a service, render."""
