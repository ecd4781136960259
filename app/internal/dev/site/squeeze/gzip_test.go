package squeeze

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"testing"
)

func wantRoundTrip(t *testing.T, data []byte) (size int) {
	t.Helper()
	file := Gzip(data)
	reader, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, data) {
		t.Fatalf("%d bytes came back as %d others: %v", len(data), len(got), err)
	}
	return len(file)
}

func TestRunsAroundEachLimitComeBack(t *testing.T) {
	for _, limit := range []int{1, shortestRepeat, longestRepeat, window, blockSize, 2 * blockSize} {
		for size := limit - 1; size <= limit+2; size++ {
			wantRoundTrip(t, make([]byte, size))
		}
	}
}

func TestNoiseWithRepeatsComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		size, alphabet, longest := random.IntN(3*blockSize), 1+random.IntN(256), 1+random.IntN(300)
		var data []byte
		for len(data) < size {
			data = append(data, byte(random.IntN(alphabet)))
			distance := 1 + random.IntN(min(len(data), window+9))
			for range random.IntN(longest) {
				data = append(data, data[len(data)-distance])
			}
		}
		wantRoundTrip(t, data)
	}
}

func TestNoWordIsLongerThanItsLimit(t *testing.T) {
	const limit = 7
	room := 1 << limit
	for _, w := range huffman([]int{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024}, limit) {
		if w.length < 1 || w.length > limit {
			t.Fatalf("a word has %d bits", w.length)
		}
		room -= 1 << (limit - w.length)
	}
	if room != 0 {
		t.Errorf("the code leaves room for %d more words", room)
	}
}

func TestAProgramIsSmallerThanWithTheStandardLibrary(t *testing.T) {
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	program = program[:1<<20]
	var standard bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&standard, gzip.BestCompression)
	writer.Write(program)
	writer.Close()
	if size := wantRoundTrip(t, program); size >= standard.Len() {
		t.Errorf("%d bytes, against %d", size, standard.Len())
	}
}
