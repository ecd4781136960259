/** The subject of a frame's message that gives its height. */
export const HEIGHT_REPORT = "lti.frameResize";

/** The subject of a host's message that asks for the height again. */
export const HEIGHT_QUESTION = "tictac.height";
