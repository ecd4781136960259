package e2e

import "testing"

func TestEmbeddedArgumentsFitTheirFrames(t *testing.T) {
	t.Parallel()
	proof := []string{hook("claim"), hook("proof-board"), ".stepping", ".proof .words"}
	draw := []string{hook("summary"), ".defence .button", ".defence .picture", ".defence .picture + :is(p, .stack)"}
	win := []string{hook("summary"), ".story li"}
	review := []string{".surface", hook("play-status"), hook("restart"), hook("mistake"), hook("retry")}
	const lostOn8x8 = "?mode=play&opponent=person&k=3&moves=0-63-1-62-3-61" +
		"&board=OO.O..../......../......../......../......../......../......../.....XXX"
	for _, screen := range []struct {
		name, query string
		inView      []string
	}{
		{"proof", "?board=OX./.../...&show=proof&line=4-8&step=3", append(proof, hook("tries"))},
		{"proof-draw", "?show=proof&line=0-4-1&step=4", append(proof, hook("attack-O"))},
		{"proof-8x8", "?size=8x8&k=8&misere=1&hints=0&show=proof&line=0&step=2", append(proof, hook("attack-O"))},
		{"proof-in-play", "?board=O../.X./...&mode=play&show=proof", proof},
		{"why-win", "?board=OX./.../...&show=why", win},
		{"why-long", "?board=O../.../...&show=why", []string{hook("summary"), hook("full-app")}},
		{"why-draw", "?show=why", draw},
		{"why-pairs", "?size=5x5&show=why", draw},
		{"why-8x8", "?size=8x8&k=8&misere=1&hints=0&show=why", draw},
		{"review", lostGame, review},
		{"review-long", "?mode=play&opponent=person&board=OXXOXOX.O&moves=0-1-3-4-8-2-5-6", append(review, hook("review"))},
		{"review-8x8", lostOn8x8, review},
	} {
		t.Run(screen.name, func(t *testing.T) {
			t.Parallel()
			wantFitsItsFrame(t, screen.name, screen.query, screen.inView...)
		})
	}
}
