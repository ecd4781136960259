//go:build browsers && unix

package browsers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"testing"
)

// startWebKit drives Debian's WebKitGTK, on a screen of its own.
func startWebKit(t *testing.T) *session {
	t.Helper()
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")
	if len(browsers) == 0 {
		t.Fatal("WebKitGTK's MiniBrowser is not installed")
	}
	home, port := t.TempDir(), freePort(t)
	launch(t, home, t.TempDir(), []string{"LIBGL_ALWAYS_SOFTWARE=1", "NO_AT_BRIDGE=1"},
		"xvfb-run", "-a", "dbus-run-session", "--", "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", port))

	address := fmt.Sprintf("http://127.0.0.1:%d/session", port)
	options := fields{"webkitgtk:browserOptions": fields{"binary": browsers[0], "args": []string{"--automation"}}}
	var opened struct{ SessionID string }
	eventually(t, func() error {
		value, err := request(http.MethodPost, address, fields{"capabilities": fields{"alwaysMatch": options}})
		if err != nil {
			return err
		}
		return json.Unmarshal(value, &opened)
	})
	send := func(c command, parameters fields) (json.RawMessage, error) {
		method := http.MethodPost
		if c == takePicture {
			method = http.MethodGet
		}
		return request(method, address+"/"+opened.SessionID+"/"+c.route, parameters)
	}
	return &session{t: t, send: send, downloads: home}
}

func request(method, address string, parameters fields) (json.RawMessage, error) {
	body, err := json.Marshal(parameters)
	if err != nil {
		return nil, err
	}
	if method == http.MethodGet {
		body = nil
	}
	call, err := http.NewRequest(method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	call.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: patience}).Do(call)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the answer from WebKit is %s", answer.Value)
	}
	return answer.Value, nil
}
