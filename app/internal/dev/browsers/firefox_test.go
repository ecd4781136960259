//go:build browsers && unix

package browsers

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// With no names looked up, nothing leaves this machine.
const preferences = `user_pref("marionette.port", %d);
user_pref("network.dns.disabled", true);
user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", %q);
user_pref("browser.download.alwaysOpenPanel", false);
// Without this the pages may not read the pinned fonts, and draw a box for each letter.
user_pref("security.sandbox.content.read_path_whitelist", %q);
`

// startFirefox speaks Marionette, Firefox's own form of WebDriver, since Debian has no geckodriver.
func startFirefox(t *testing.T) *session {
	t.Helper()
	profile, downloads, fontFolder, port := t.TempDir(), t.TempDir(), t.TempDir(), freePort(t)
	settings := fmt.Appendf(nil, preferences, port, downloads, fontFolder+"/")
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), settings, 0o644))
	launch(t, profile, fontFolder, nil, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)

	var m marionette
	eventually(t, func() (err error) {
		m.connection, err = net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))
		return err
	})
	t.Cleanup(func() { m.connection.Close() })
	m.reader = bufio.NewReader(m.connection)
	var greeting any
	must(t, m.receive(&greeting))
	s := &session{t: t, send: m.send, downloads: downloads}
	s.do(command{name: "WebDriver:NewSession"}, fields{})
	return s
}

// Each of Marionette's messages is its length, a colon and JSON.
type marionette struct {
	connection net.Conn
	reader     *bufio.Reader
	sent       int
}

func (m *marionette) send(c command, parameters fields) (json.RawMessage, error) {
	const isRequest = 0
	m.sent++
	request, err := json.Marshal([]any{isRequest, m.sent, c.name, parameters})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.connection, "%d:%s", len(request), request); err != nil {
		return nil, err
	}
	var failure *struct{ Message string }
	var result struct{ Value json.RawMessage }
	if err := m.receive(&[]any{nil, nil, &failure, &result}); err != nil {
		return nil, err
	}
	if failure != nil {
		return nil, fmt.Errorf("the answer from Firefox is: %s", failure.Message)
	}
	return result.Value, nil
}

func (m *marionette) receive(message any) error {
	if err := m.connection.SetReadDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	var length int
	if _, err := fmt.Fscanf(m.reader, "%d:", &length); err != nil {
		return err
	}
	text := make([]byte, length)
	if _, err := io.ReadFull(m.reader, text); err != nil {
		return err
	}
	return json.Unmarshal(text, message)
}
