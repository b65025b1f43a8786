# RUN: %python %s
"""Each error of the protocol, after which the server still answers."""

import subprocess

from client import HEADER, Server, refusal, same

PARSE_ERROR, INVALID_REQUEST, METHOD_NOT_FOUND, INVALID_PARAMS = -32700, -32600, -32601, -32602
NOT_INITIALIZED = -32002

server = Server("--stdio", initialize=False)
same(refusal(server.request, "textDocument/hover")[0], NOT_INITIALIZED)
greeting = server.request("initialize", {"capabilities": {}})
same(greeting["serverInfo"]["name"], "ptx-lsp")
same(greeting["capabilities"]["positionEncoding"], "utf-16")
same(refusal(server.request, "initialize", {"capabilities": {}})[0], INVALID_REQUEST)
server.open(HEADER + ".global .u32 ¦a;\n")


def still_answers():
    same(server.covered(server.ask("hover", 0)["range"]), "a")


def gets(code, identifier=None):
    reply = server.read_reply()
    same((reply["id"], reply["error"]["code"]), (identifier, code))
    still_answers()


for content in [b"", b"{", b"nonsense", b'{"a": "\xff"}', b"\0", b"[" * 1_000_000]:
    server.send(content)
    gets(PARSE_ERROR)
# A header with no length, with a wrong one, and with one that is too short.
for data in [b"Content-Type: text\r\n\r\n{}", b"Content-Length: many\r\n\r\n{}",
             b"Content-Length: -1\r\n\r\n", b"Content-Length: 99999999999999999\r\n\r\n",
             b'Content-Length: 3\r\n\r\n{"jsonrpc": "2.0"}']:
    server.write(data)
    gets(PARSE_ERROR)
for content in [[], 3, None, {}, {"jsonrpc": "2.0"}, {"jsonrpc": "2.0", "id": {}, "method": "a"},
                b'{"jsonrpc": "2.0", "id": 1e400, "method": "a"}']:
    server.send(content)
    gets(INVALID_REQUEST)
for content in [{"id": 7, "method": "shutdown"}, {"jsonrpc": "1.0", "id": 7, "method": "shutdown"},
                {"jsonrpc": "2.0", "id": 7}, {"jsonrpc": "2.0", "id": 7, "method": 1}]:
    server.send(content)
    gets(INVALID_REQUEST, 7)
for method in ["textDocument/bogus", "hover", "$/bogus", ""]:
    server.send({"jsonrpc": "2.0", "id": "text", "method": method})
    gets(METHOD_NOT_FOUND, "text")

# These get no reply. The next one read is that of the hover.
server.notify("bogus")
server.notify("$/cancelRequest", {"id": 1})
server.send({"jsonrpc": "2.0", "id": 1, "result": None})
content = b'{"jsonrpc": "2.0", "method": "bogus"}'
server.write(b"content-length:%d\r\nContent-Type: a/b\r\n\r\n%s\r\n" % (len(content), content))
still_answers()

for method in ["completion", "declaration", "definition", "documentHighlight", "hover",
               "prepareRename", "references", "rename", "signatureHelp"]:
    same(refusal(server.ask, method, position={"line": 5, "character": 0}, newName="b"),
         (INVALID_PARAMS, "line 5 is past the end of the document, whose last line is 4"))
for position in [None, {}, {"line": "1", "character": 0}, {"line": -1, "character": 0},
                 {"line": 0, "character": -1}, {"line": 0.5, "character": 0},
                 {"line": 2**32, "character": 0}]:
    same(refusal(server.ask, "hover", position=position)[0], INVALID_PARAMS)
same(refusal(server.ask, "hover"), (INVALID_PARAMS, "'position.line' is missing"))
same(refusal(server.ask, "rename", 0), (INVALID_PARAMS, "'newName' is missing"))
for params in [None, [], {"textDocument": {"uri": 1}}, {"textDocument": {"uri": "file:///b"}}]:
    same(refusal(server.request, "textDocument/foldingRange", params)[0], INVALID_PARAMS)
FIRST, FAR = {"line": 0, "character": 0}, {"line": 99, "character": 0}
for span in [{"start": FAR, "end": FAR}, {"start": server.marks[0], "end": FIRST}]:
    same(refusal(server.ask, "codeAction", range=span)[0], INVALID_PARAMS)

# A notification cannot be answered, so the user is told. None of its changes is made.
server.change({"range": {"start": FIRST, "end": FIRST}, "text": "\n"},
              {"range": {"start": FAR, "end": FAR}, "text": "a"})
assert "line 99 is past the end" in server.wait_for("window/showMessage")["message"]
WRAPS = {"line": 2**32, "character": 0}
for change in [{"range": {"start": WRAPS, "end": WRAPS}, "text": "\n"}, {"range": 1, "text": ""}]:
    server.change(change)
    server.wait_for("window/showMessage")
server.change({})
same(server.wait_for("window/showMessage")["message"],
     "ptx-lsp ignored textDocument/didChange: 'text' is missing")
server.notify("textDocument/didOpen", {"textDocument": {"uri": server.uri}})
assert "'textDocument.text' is missing" in server.wait_for("window/showMessage")["message"]
still_answers()

same(server.request("shutdown"), None)
same(refusal(server.ask, "hover", 0)[0], INVALID_REQUEST)
server.notify("exit")
same(server.process.wait(), 0)

# Without a shutdown the status is 1, also where the input ends within a message.
server = Server()
server.notify("exit")
same(server.process.wait(), 1)
for data in [b"", b"Content-Length: 9", b"Content-Length: 2000000000\r\n\r\n{"]:
    result = subprocess.run(["ptx-lsp"], input=data, capture_output=True)
    same((result.returncode, result.stdout, result.stderr), (1, b"", b""))

result = subprocess.run(["ptx-lsp", "-checks=bogus"], capture_output=True, text=True)
same(result.returncode, 1)
assert result.stderr.startswith("ptx-lsp: error: in -checks, "), result.stderr
