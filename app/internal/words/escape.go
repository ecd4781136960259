package words

import "strings"

var htmlEscaper = strings.NewReplacer("&", "&amp;", "'", "&#39;", "<", "&lt;", ">", "&gt;", `"`, "&#34;")

// EscapeHTML is html.EscapeString, whose package would add its table of entities to the download.
func EscapeHTML(text string) string { return htmlEscaper.Replace(text) }
