"""A client of ptx-lsp for the tests. In a text, `¦` marks a position and is not sent."""

import faulthandler
import json
import re
import subprocess

MARK = "¦"
HEADER = ".version 8.0\n.target sm_80\n.address_size 64\n"
URI = "file:///project/test.ptx"
ABILITIES = {"textDocument": {
    "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
    "signatureHelp": {"signatureInformation": {
        "parameterInformation": {"labelOffsetSupport": True}}}}}

# A message that never comes must not hang the suite.
faulthandler.dump_traceback_later(600, exit=True)


def same(actual, expected):
    assert actual == expected, f"\n  actual: {actual!r}\nexpected: {expected!r}"


def split_lines(text):
    """With their ends. The last line has none, and may be empty."""
    return re.split(r"(?<=\n)|(?<=\r)(?!\n)", text)


def to_position(text, offset):
    lines = split_lines(text[:offset])
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}


def to_offset(text, position):
    lines = split_lines(text)
    start = lines[position["line"]].encode("utf-16-le")[:2 * position["character"]]
    return sum(map(len, lines[:position["line"]])) + len(start.decode("utf-16-le"))


def apply_edits(text, edits):
    spans = [(to_offset(text, e["range"]["start"]), to_offset(text, e["range"]["end"]), i)
             for i, e in enumerate(edits)]
    for begin, end, i in sorted(spans, reverse=True):
        text = text[:begin] + edits[i]["newText"] + text[end:]
    return text


class Refusal(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


def refusal(action, *arguments, **members):
    """The code and message of the error that a request gets."""
    try:
        result = action(*arguments, **members)
    except Refusal as error:
        return error.code, str(error)
    raise AssertionError(f"no error, but {result!r}")


class Server:
    def __init__(self, *options, abilities=ABILITIES, initialize=True):
        self.process = subprocess.Popen(["ptx-lsp", *options], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE)
        self.notifications = []
        self.last_id = self.version = 0
        if initialize:
            self.greeting = self.request("initialize", {"capabilities": abilities})
            self.notify("initialized", {})

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, content):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(data), data))

    def read(self):
        header = self.process.stdout.readline()
        assert header, f"the server has ended with {self.process.wait()}"
        same(self.process.stdout.readline(), b"\r\n")
        return json.loads(self.process.stdout.read(int(header.split(b":")[1])))

    def read_reply(self):
        while "id" not in (message := self.read()):
            self.notifications.append(message)
        return message

    def notify(self, method, params=None):
        self.send({"jsonrpc": "2.0", "method": method, "params": params})

    def request(self, method, params=None):
        self.last_id += 1
        self.send({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params})
        reply = self.read_reply()
        same(reply["id"], self.last_id)
        if "error" in reply:
            raise Refusal(reply["error"])
        return reply["result"]

    def wait_for(self, method, accept=lambda params: True):
        """Drops the notifications before the one that is wanted."""
        while True:
            message = self.notifications.pop(0) if self.notifications else self.read()
            if message["method"] == method and accept(message["params"]):
                return message["params"]

    def diagnostics(self):
        """The next that are published for the latest version."""
        return self.wait_for("textDocument/publishDiagnostics",
                             lambda params: params.get("version") == self.version)["diagnostics"]

    def open(self, marked, uri=URI):
        """Returns the parser's diagnostics, and keeps the positions of the marks."""
        self.uri, self.text = uri, marked.replace(MARK, "")
        self.marks = [to_position(self.text, match.start() - i)
                      for i, match in enumerate(re.finditer(MARK, marked))]
        self.version += 1
        self.notify("textDocument/didOpen", {"textDocument": {
            "uri": uri, "languageId": "ptx", "version": self.version, "text": self.text}})
        return self.diagnostics()

    def change(self, *changes):
        self.version += 1
        self.notify("textDocument/didChange", {
            "textDocument": {"uri": self.uri, "version": self.version}, "contentChanges": changes})

    def ask(self, method, mark=None, **params):
        if mark is not None:
            params["position"] = self.marks[mark]
        return self.request("textDocument/" + method, {"textDocument": {"uri": self.uri}, **params})

    def covered(self, span):
        """The text of a range."""
        return self.text[to_offset(self.text, span["start"]):to_offset(self.text, span["end"])]

    def places(self, items):
        """The line, counted from 1, and the text of each item's range."""
        return [(item["range"]["start"]["line"] + 1, self.covered(item["range"])) for item in items]

    def finish(self):
        same(self.request("shutdown"), None)
        self.notify("exit")
        same(self.process.wait(), 0)
