package roster

import (
	"fmt"
	"strings"
	"testing"
)

const canvas = "\uFEFFStudent,ID,SIS User ID,SIS Login ID,Section,Notes,Lab 1 (7),Lab 10 (8),Current Score\r\n" +
	",,,,,,Manual Posting,,\r\n" +
	"    Points Possible,,,,,,10.00,20.00,(read only)\r\n" +
	"\"A, Student\",11,22,a,One,x,,5.00,50\r\n" +
	"=B(),22,11,b,One,,EX,6.00,60\r\n" +
	"\"C, Student\",33,,c,One,,,7.00,70\r\n"

func TestRosters(t *testing.T) {
	for name, c := range map[string]struct{ export, column, want string }{
		"Canvas": {canvas, "lab 1", "10\nStudent,ID,SIS User ID,SIS Login ID,Section,Lab 1 (7)\n,,,,,Manual Posting\n" +
			"\"    Points Possible\",,,,,10.00\n\"A, Student\",11,22,a,One,8.25\n'=B(),22,11,b,One,EX\n" +
			"\"C, Student\",33,,c,One,\n"},
		"Canvas, with two names and semicolons": {
			"LastName;FirstName;ID;Section;Lab (7)\nPoints Possible;;;;2,50\nA;Student;11;One;\n", "",
			"2.5\nLastName;FirstName;ID;Section;Lab (7)\nPoints Possible;;;;2,50\nA;Student;11;One;8.25\n"},
		"Moodle": {
			"Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Grade can be changed\",\"Last modified (grade)\"\n" +
				"\"Participant 11\",\"Student A\",,10.00,Yes,-\n\"Participant 111\",\"Student B\",,10.00,Yes,-\n", "",
			"10\nIdentifier,Full name,Grade,Maximum Grade,Grade can be changed,Last modified (grade)\n" +
				"Participant 11,Student A,8.25,10.00,Yes,-\nParticipant 111,Student B,,10.00,Yes,-\n"},
		"Moodle in German": {
			"ID,Name,Status,Bewertung,Bestwertung,Zuletzt\nTeilnehmer/in11,A,,\"1,00\",\"20,00\",-\n", "",
			"20\nID,Name,Status,Bewertung,Bestwertung,Zuletzt\nTeilnehmer/in11,A,,8.25,\"20,00\",-\n"},
		"no column":      {canvas, "", `give -column one of "Lab 1 (7)" or "Lab 10 (8)"`},
		"a vague column": {canvas, "Lab", `give -column one of "Lab 1 (7)" or "Lab 10 (8)"`},
		"not an assignment": {canvas, "Current",
			`no heading starts with "Current": give -column one of "Lab 1 (7)" or "Lab 10 (8)"`},
		"a short row": {canvas + "D,44\n", "Lab 1", "record on line 7: wrong number of fields"},
		"no roster": {"name,mail,mark\nA,a,1\n", "",
			"this is neither Canvas's exported gradebook nor Moodle's grading worksheet, as CSV in UTF-8"},
	} {
		var got strings.Builder
		if r, err := Read(strings.NewReader(c.export), c.column); err != nil {
			got.WriteString(err.Error())
		} else {
			if !r.Set("11", 8.25) || r.Set("1", 1) || r.Set("", 1) {
				t.Errorf("%s: the wrong students have rows", name)
			}
			fmt.Fprintln(&got, r.Points)
			r.Write(&got)
		}
		if got.String() != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, &got, c.want)
		}
	}
}
