package notation

import "strings"

// The patterns see a line folded to ASCII, in which box-drawing characters are plus signs and arrows are ">".

// startsRun finds a prompt, a command, and what an editor writes when a program starts or has ended.
var startsRun = anyOf(
	// Shells. The name of a Python environment may come first.
	`(\(\w[\w.-]*\) +)?(PS |\[?[\w.-]+@[\w.-]+.*[$%#>~]|[\w.:~/-]*\pL\pL[\w.:~/-]*[$%#]( |$))`,
	`(\(\w[\w.-]*\) +)?([$%#>]|>>>?)$`,
	`(\(\w[\w.-]*\) +)?([$%]|>>>?) +(& +)?["']?([\w/~\\-]*[a-np-wyz]\w*[a-np-wyz][\w./\\-]*|\./\S+|[A-Z]:\\.*)( |$)`,
	`[#>] +\./`, `[$%] +(g|clang)\+\+ `, `> +(run|javac?|python3?|py|g\+\+|gradlew?|mvn|make|cat|type) `,
	`[\w.-]+:\S* [\w.-]+\$( |$)`,
	// Prompts of two lines: Kali, Oh My Zsh, Starship.
	`\++ ?(\(?\w.*[)\]~]|\S+@\S+.*|[$#>]( .*)?)$`, `~(/\S*)?( |$)`, `\S+ (on|via) .*\?`, `>  \S+ `,
	// A command with its path.
	`["']?([A-Za-z]:[\\/]|/\pL\pL[^\s,]*( |$))`, `cd .*;`, `\S+ .*-XX:`,
	// Editors.
	`In \[`, `\[(Running\]|Done\]|Finished in|Process |Program )`, `<terminated>`, `run:`,
	`(>>> )?(%(Run|Debug|cd) |%?runfile)`,
	`[-=.* ]*(RESTART|jGRASP|Code Execution|(Process|Program) (finished|exited|returned|ended))`,
	`\(gdb\)( |$)`, `Starting program: `, `\[Inferior \d`, `(real|user|sys)\s+\d+m[\d.,]+s$`,
	`(Script (started|done)|Transcript st|Press (any key|ENTER|Enter))`,
	`BUILD (SUCCESS|FAIL)`, `(\[INFO\] )?(BUILD |Scanning for projects)`, `[\d:]+( [AP]M)?: Execut`,
)

// isChatter finds what tools print at any time, even among a program's own lines.
var isChatter = anyOf(
	`(Connected to|Disconnected from) the target VM`, `(Connected to pydev|Listening for transport|Picked up )`,
	`(WARNING|SLF4J|Note): `, `(OpenJDK|Java HotSpot).* warning: `, `Debugger attached|Waiting for the debugger`,
	`To automatically close the console`, `Reading symbols from `,
	// A compiler's warnings, and the lines that GCC quotes under them.
	`\S+\.(c|cc|cpp|cxx|h|hpp|java):(\d+:)* (warning|note|In) ?`, `\d+ \| +\S.*[;(){}]$`, `\| +~*\^~*$`,
	// Gradle.
	`> (Task |Configure project|IDLE|:\w)`, `:\w[\w:]*( UP-TO-DATE| NO-SOURCE)?$`, `<[=-]+> \d+% `,
	`\d+ actionable task`, `(Starting a|Deprecated|Welcome to) Gradle`, `(For more on this|See).*gradle\.org/`,
	`You can use .--warning-mode`, `(Reusing c|C)onfiguration cache`, `Calculating task graph`,
	// Maven, also without its [INFO], as NetBeans shows it.
	`\[(INFO|WARN|WARNING|ERROR|DEBUG)\]`, `Download(ing|ed) from `, `-{72}$`, `-+[<\[] .* [>\]]-+$`, `--- .* @ .* ---$`,
	`(Building \S+ \d|Total time: +[\d.:]+ ?(s|min)$|Finished at: |Final Memory: |from pom\.xml)`,
	// Greetings.
	`(Windows PowerShell|Microsoft Windows|\(c\) Microsoft|Copyright \(C\) Microsoft|Install the latest PowerShell)`,
	`(Welcome to DrJava|Last login:|Python 3\.|Type "help"|(Start|End) time:|Host Application:|PSCompatibleVersions:)`,
)

// consoleStart returns as much of a line as shows whether it is a console's, or "" if it cannot be.
func consoleStart(text string) string {
	const enough, mavenRule = 300, 72
	text = strings.Trim(text[:min(len(text), enough)], spaces)
	cells := text[:len(text)-len(strings.TrimLeft(text, cellChars+"/,"))]
	switch {
	case len(cells) >= len("XO./.X.") && strings.ContainsAny(cells, "XO/,"):
		return ""
	case len(text) == mavenRule:
	case !strings.ContainsFunc(text, isNoLetter), !hasWord(text) && !strings.ContainsAny(text, "$%#>~^"):
		return ""
	case startsWithAny(text, ">I") && codeStart(text) >= 0:
		return "" // a board may be typed at Python's prompt
	}
	return text
}

func isConsole(text string) bool {
	text = consoleStart(text)
	return text != "" && (startsRun(text) || isChatter(text))
}

// PartsRuns reports whether a line is a prompt, a command or the like: one that cannot stand inside a program's output.
func (l Line) PartsRuns() bool {
	return l.Aside == Console && startsRun(consoleStart(l.Text))
}
