// Package version names a build of Tictac, for the foot of the page and for the command line.
package version

const release = "Tictac 1.2"

// stamp is the digest of the source. build.sh has the linker set it in the command line.
var stamp string

// Name is the version of a build whose source has this digest.
func Name(sourceDigest string) string { return release + " (" + sourceDigest + ")" }

// Current is the version of this program. One built by go build alone has no digest.
func Current() string {
	if stamp == "" {
		return release
	}
	return Name(stamp)
}
