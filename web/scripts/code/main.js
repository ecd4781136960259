// The Code view's script: the editor, and Python in a sandbox. Go does all the marking.
import "./editor.js";
import { download, run, start, stop, trace } from "./python.js";

window.tictacCode = { download, start, run, trace, stop };
