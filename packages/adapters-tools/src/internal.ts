// For spanedit's own packages, which are released together. None of this is promised to others.

export { repairCall as repairEditCall } from "./edit-file/arguments.js";
export { inConversation, noteRead } from "./guest.js";
export { repair as repairWriteCall } from "./write-file.js";
