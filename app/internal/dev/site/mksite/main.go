// Mksite writes the site, its zip and the one-file edition to dist/, and can
// then serve the site. build.sh runs it from the top of the repository.
package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"tictac/app/internal/dev/site"
)

func main() {
	address := flag.String("serve", "", "serve the site on this `address` once it is built")
	flag.Parse()
	if err := run(*address); err != nil {
		fmt.Fprintln(os.Stderr, "build.sh:", err)
		os.Exit(1)
	}
}

func run(address string) error {
	program, err := site.Compile(".", "./app")
	if err != nil {
		return err
	}
	if err := program.Shrink(); err != nil {
		return err
	}
	release, err := site.Assemble(os.DirFS("web"), program)
	if err != nil {
		return err
	}
	if err := write(release); err != nil {
		return err
	}
	fmt.Println("Built dist/site/, dist/tictac-site.zip, dist/tictac.html and dist/tictac")
	if address == "" {
		return nil
	}
	return serve(release.Site, address)
}

func write(release *site.Release) error {
	archive, err := release.Site.Zip()
	if err != nil {
		return err
	}
	if err := os.RemoveAll("dist/site"); err != nil {
		return err
	}
	if err := release.Site.Write("dist/site"); err != nil {
		return err
	}
	return site.Files{"tictac-site.zip": archive, "tictac.html": release.OneFile}.Write("dist")
}

func serve(files site.Files, address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w\nName another address, as in: ./build.sh serve 127.0.0.1:8080", err)
	}
	at := listener.Addr().(*net.TCPAddr)
	if at.IP.IsUnspecified() {
		at = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: at.Port}
	}
	fmt.Printf("Open http://%s/ (Ctrl+C stops the server)\n", at)
	server := http.Server{Handler: files, ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}
