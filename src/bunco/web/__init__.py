"""HTTP and WebSocket routes, and the built front end."""
