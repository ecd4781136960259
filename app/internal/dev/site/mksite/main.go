// Mksite writes the site, its zip, the one-file edition and the command line to
// dist/, and can then serve the site. build.sh runs it from the top of the repository.
package main

import (
	"flag"
	"fmt"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"tictac/app/internal/dev/site"
)

func main() {
	address := flag.String("serve", "", "serve the site on this `address` once it is built")
	release := flag.Bool("release", false, "also build the command line for every platform")
	flag.Parse()
	if err := run(*address, *release); err != nil {
		fmt.Fprintln(os.Stderr, "build.sh:", err)
		os.Exit(1)
	}
}

func run(address string, everyPlatform bool) error {
	if err := writeOwnCommand(); err != nil {
		return err
	}
	program, err := site.Compile(".", "./app")
	if err != nil {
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
	if everyPlatform {
		return writeCommands("dist/release")
	}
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

func writeOwnCommand() error {
	platform := site.Platform{OS: runtime.GOOS, Arch: runtime.GOARCH}
	if err := site.BuildCommand(".", platform, "dist/tictac"); err != nil {
		return err
	}
	notices, err := site.CommandNotices(".", platform)
	if err != nil {
		return err
	}
	return site.Files{site.NoticesName: notices}.Write("dist")
}

func writeCommands(folder string) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	built := site.Files{}
	for _, platform := range site.ReleasePlatforms {
		file := filepath.Join(folder, platform.ReleaseName())
		if err := site.BuildCommand(".", platform, file); err != nil {
			return err
		}
		content, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		built[platform.ReleaseName()] = content
		fmt.Println("Built", file)
	}
	notices, err := site.CommandNotices(".", site.ReleasePlatforms...)
	if err != nil {
		return err
	}
	rest, err := site.GradescopeZips(built[site.GradescopePlatform.ReleaseName()], notices)
	if err != nil {
		return err
	}
	maps.Copy(built, rest)
	rest["SHA256SUMS"], rest[site.NoticesName] = built.Checksums(), notices
	return rest.Write(folder)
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
