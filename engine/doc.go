// Package engine knows the rules of tic-tac-toe and its larger relatives, the
// m,n,k games, and solves them exactly.
//
// A [Game] is a set of [Rules]. A [Board] is any filling of its cells, legal or
// not. [Game.Position] turns a board into a [Position], which some order of
// legal moves reaches, or says why none does. A [Solver] gives a position's
// [Value] under perfect play. [Game.Canonical] and [Game.Boards] deal with
// symmetry and enumeration, and [WhoWins] is the whole job in one call.
//
// Three kinds of failure stay apart: malformed text is an error, an unreachable
// board has the verdict [Invalid], and a search that was stopped is an error and
// never a [Draw].
package engine
