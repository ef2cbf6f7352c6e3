from http.server import HTTPServer, SimpleHTTPRequestHandler


def serve(port):
    HTTPServer(("localhost", port), SimpleHTTPRequestHandler).serve_forever()


def start():
    port = 80
    serve(port)
