package programs

import "strconv"

// Refused are the lines that [Reacher] prints in a sandbox. Whether its other ways worked, only the server can tell.
var Refused = []string{"request refused", "storage refused", "cookies refused", "database refused", "caches refused"}

// Reacher is a program that tries to reach the browser's storage, and addresses with "secret" on a test's own server.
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
def caches():
    # WebKit refuses by a promise, which Python cannot take apart, so it stays in an array.
    asking = js.Array.of(js.caches).map(js.Function.prototype.call.bind(js.CacheStorage.prototype.keys))
    js.Promise.allSettled(asking).then(lambda r: print("caches", "refused" if r[0].status == "rejected" else "read"))
attempt("caches", caches)
ignore = js.Boolean
js.fetch(HOST + "/secret-fetch").catch(ignore)
attempt("socket", lambda: js.WebSocket.new(HOST.replace("http", "ws") + "/secret-socket") and "")
attempt("events", lambda: js.EventSource.new(HOST + "/secret-events") and "")
attempt("worker", lambda: js.Worker.new(HOST + "/secret-worker") and "")
print("origin", js.origin)
`
