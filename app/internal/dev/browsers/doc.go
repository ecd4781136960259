// Package browsers tries the site in WebKit and Firefox. Its tests need
// the build tag "browsers"; ./build.sh browsers runs them.
package browsers
