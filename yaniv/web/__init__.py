"""What the published book runs round a host, in a Web Worker: saved games and shared links."""
