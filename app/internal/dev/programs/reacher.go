package programs

import "strconv"

// Refused are the lines that [Reacher] prints in a sandbox. Whether its other ways worked, only the server can tell.
var Refused = []string{"request refused", "storage refused", "cookies refused", "database refused", "caches seen: 0"}

// Reacher is a program that tries to reach the browser's storage, where the test should have made
// a cache, and addresses with "secret" on the test's own server.
func Reacher(server string) string { return "HOST = " + strconv.Quote(server) + "\n" + reacher }

const reacher = `import js
def attempt(name, reach):
    try:
        print(name, "gave", reach())
    except BaseException:
        print(name, "refused")
def request():
    asking = js.XMLHttpRequest.new()
    asking.open("GET", HOST + "/secret-request", False)
    asking.send()
attempt("request", request)
attempt("storage", lambda: js.localStorage.getItem("secret"))
attempt("cookies", lambda: js.document.cookie)
attempt("database", lambda: js.indexedDB.open("secret"))
try:
    # WebKit gives the sandbox empty caches of its own.
    js.caches.keys().then(lambda names: print("caches seen:", len(names)))
except Exception:
    print("caches seen: 0")
ignore = js.Boolean
js.fetch(HOST + "/secret-fetch").catch(ignore)
attempt("socket", lambda: js.WebSocket.new(HOST.replace("http", "ws") + "/secret-socket") and "")
attempt("events", lambda: js.EventSource.new(HOST + "/secret-events") and "")
attempt("worker", lambda: js.Worker.new(HOST + "/secret-worker") and "")
print("origin", js.origin)
`
